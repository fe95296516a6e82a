// Weighs each slot's clues, to find the roles that it may have.
import type { Slot, Statement } from '../text/statements.ts';
import { is, isWord } from '../text/tokens.ts';
import { numberClues } from './number-clues.ts';
import { amidRules, type Clues } from './phrases.ts';
import type { Role, Roles, Sign } from './roles.ts';
import { wordClues } from './word-clues.ts';

/** A role that a slot may have, or none. */
export interface Option {
  readonly role?: string;
  readonly evidence: number;
}

export interface Choice {
  readonly slot: Slot;
  readonly clues: Clues<Sign>;
  readonly options: readonly Option[];
}

/** A role with less evidence than this is not tried. */
const FAINTEST = -4.5;
/** With this much, the words are plain. */
export const FIRM = 4.5;
/** What ends this many statements before the first plain roll is the program's opening. */
const LEAD_IN = 4;

function evidenceFor({ cues }: Role, clues: Clues): number {
  let evidence = 0;
  for (const cue of cues)
    for (const part of ['before', 'near', 'after', 'later', 'granted', 'refused', 'signs'] as const)
      for (const clue of clues[part] ?? [])
        evidence += (cue[part] as Record<string, number> | undefined)?.[clue] ?? 0;
  return evidence;
}

function optionsFor({ at, values }: Slot, clues: Clues, roles: Roles): Option[] {
  return Object.entries(roles).flatMap(([id, role]) => {
    if ((role.most === undefined) !== (at === undefined)) return [];
    const evidence = evidenceFor(role, clues);
    const mostlyFits = values.filter((value) => value <= (role.most ?? 0)).length * 2 > values.length;
    return evidence >= FIRM || (evidence > FAINTEST && mostlyFits) ? { role: id, evidence } : [];
  });
}

/** For each statement, those of each slot. */
function cluesFor(statements: readonly Statement[], roles: Roles): Clues<Sign>[][] {
  const cues = Object.values(roles).flatMap((role) => role.cues);
  const telling = new Set(cues.flatMap(({ before = {} }) => Object.keys(before)));
  const rollers = new Set(
    statements.flatMap(({ tokens }) =>
      tokens.flatMap((token, i) => (isWord(token) && is(tokens[i + 1], 'roll', 'rolled') ? token.text : [])),
    ),
  );
  const found = statements.map((statement): Clues<Sign>[] => [
    ...numberClues(statement, telling),
    wordClues(statement, telling, rollers),
  ]);

  const showsRoll = (clues: Clues): boolean =>
    ['die', 'roll'].some((id) => id in roles && evidenceFor(roles[id], clues) >= FIRM);
  const isRule = amidRules(statements);
  const firstRoll = found.findIndex((clues, index) => !isRule[index] && clues.slice(0, -1).some(showsRoll));
  const opening = statements[firstRoll - LEAD_IN]?.line ?? 0;
  const hasFreshDice = statements.some(({ slots }, index) =>
    slots.some(({ values }, i) => new Set(values).size > 1 && showsRoll(found[index][i])),
  );
  const isResult = ({ signs }: Clues): boolean =>
    (signs.includes('won') || signs.includes('lost')) && !signs.includes('hedged');
  const hasResults = found.flat().some(isResult);
  return statements.map(({ slots }, index) =>
    found[index].map((clues, i) => {
      const signs = [...clues.signs];
      if (slots[i].lastLine <= opening) signs.push('opening');
      if (isRule[index]) signs.push('rule');
      if (hasResults && signs.includes('foreign')) signs.push('needless');
      if (hasFreshDice && signs.includes('fixed')) signs.push('literal');
      return { ...clues, signs };
    }),
  );
}

export function choicesFor(statements: readonly Statement[], roles: Roles): Choice[] {
  return cluesFor(statements, roles).flatMap((ofStatement, index) =>
    ofStatement.flatMap((clues, i): Choice | [] => {
      const slot = statements[index].slots[i];
      const options = slot.values.length > 0 ? optionsFor(slot, clues, roles) : [];
      return options.length > 0 ? { slot, clues, options: [{ evidence: 0 }, ...options] } : [];
    }),
  );
}
