// Telling "if you roll a 7 you win" from "you rolled a 7, you win".

const CONDITION =
  /\b(if|when|whenever|unless|untill?|till?|whether|either|otherwise|in order|remember|reminder|rules?|instructions?|objective|how to|chances?|odds|probability|anything else|any other)\b/;

/** "Roll a 7 and you win", "Rolling the key loses" */
const INSTRUCTION =
  /^\W*((now|then|so|but|and|just|next|after that|try to)\W+)*((roll|get|hit|throw|match|make|land|avoid|shoot) (an?|the|another|your|it|that|for)\b(?! (dice|bones|enter))|(roll|get|hit|throw|match|avoid) (\d+|seven|key)( again| first| before[^,:]{0,20})?\W*(and you|to |you (?!g[eo]t|roll|thr[eo]w)|for a |wins|loses|= ?(win|lose))|(rolling|getting|hitting|matching|throwing) (an?|the|another|your|\d+)\b[^:]{0,30}\b(wins|loses|means|is a|results|will|ends|makes))/;

/** "7 or 11", "2, 3, 12", "4 5 6 8 9 10" */
export const RULE_LIST =
  /\b(?<!# ?)(7|seven)[^\w=:]{1,4}((or|and) )?(an? )?(11|eleven)\b|\b(2|two)[^\w+]{1,3}(or )?(an? )?(3|three)[^\w=]{1,4}((or|and) )?(an? )?(12|twelve)\b|\b4\W{1,3}5\W{1,3}6\W{1,3}8\W{1,3}9\W{1,4}((or|and) )?10\b|\b4-6\W{1,3}((or|and) )?8-10\b/g;

const CLAUSE_BREAK = /[,;()[\]|]|\s-+\s|\.\.\.|\b(so|but)\b/g;

/** The words of a clause on each side of a stretch of its sentence. */
export function clauseAround(text: string, start: number, end: number): { lead: string; rest: string } {
  const lead = text.slice(0, start).split(CLAUSE_BREAK).at(-1) ?? '';
  const rest = text.slice(end).split(CLAUSE_BREAK, 1)[0];
  return { lead, rest };
}

/** Whether what stands at an offset is a condition or an instruction, not a report. */
export function isSupposed(text: string, offset: number): boolean {
  const lead = text.slice(0, offset);
  // "Hit enter to roll: you rolled 8" goes on to report, whatever came before.
  const report = [...lead.matchAll(/\b(rolled|threw|got)\b/g)].at(-1);
  const reportLead =
    report &&
    (lead
      .slice(0, report.index)
      .split(/\.\.\.|[:;)>]/)
      .at(-1) ??
      '');
  const from = report && !CONDITION.test(reportLead ?? '') ? report.index : 0;
  if (CONDITION.test(lead.slice(from))) return true;
  const clauseStart = lead.length - clauseAround(text, offset, offset).lead.length;
  return (
    (clauseStart >= from && INSTRUCTION.test(text.slice(clauseStart))) || (!report && INSTRUCTION.test(text))
  );
}
