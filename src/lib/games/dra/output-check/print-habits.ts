// What only the whole text can tell about a number: the same statement prints it the same way each time.
import { isDice, type DiceMention, type Mention } from './mention.ts';

const isLoneSum = (mention: Mention | undefined): mention is DiceMention =>
  isDice(mention) && mention.faces.length === 0;

/** "Roll 1", "Roll 2" … count the rolls if they go up by one and something else gives the dice. */
function withoutCounters(mentions: readonly Mention[]): readonly Mention[] {
  const candidates = mentions.filter((mention) => isDice(mention) && mention.mayCount) as DiceMention[];
  const values = candidates.map(({ sum }) => sum?.value ?? 0);
  const counts = values.every((value, i) => value <= 2 || value === values[i - 1] + 1);
  if (candidates.length === 0 || !counts || !mentions.some((mention) => isDice(mention) && !mention.mayCount))
    return mentions;
  let counter: number | undefined;
  return mentions.flatMap((mention) => {
    if (!isDice(mention)) return mention;
    const counted = mention.mayCount
      ? []
      : {
          ...mention,
          counter: mention.counter ?? counter,
          cue: mention.cue === 'none' && counter !== undefined ? ('roll' as const) : mention.cue,
        };
    counter = mention.mayCount ? mention.sum?.value : undefined;
    return counted;
  });
}

/** "Adding die 1", "Adding die 2" name the dice if they always go so, and something else gives the rolls. */
function withoutDieNames(mentions: readonly Mention[]): readonly Mention[] {
  const said = new Map<string, number[]>();
  const mayName = (mention: Mention | undefined): mention is DiceMention =>
    isDice(mention) && mention.mayName === true;
  for (const { label, faces } of mentions.filter(mayName)) {
    const values = said.get(label) ?? [];
    values.push(faces[0].value);
    said.set(label, values);
  }
  for (const [label, values] of said)
    if (values[0] > 1 || values.some((value, i) => value !== values[0] + (i % 2))) said.delete(label);
  const isName = (mention: Mention | undefined): boolean => mayName(mention) && said.has(mention.label);
  if (said.size === 0 || mentions.filter(isDice).every(isName)) return mentions;
  const givesFace = (name: number): boolean => isName(mentions[name]) && isLoneSum(mentions[name + 1]);
  return mentions.flatMap((mention, i) => {
    if (isName(mention)) return [];
    // Each die's name may have its face on the next line.
    const isFace = givesFace(i - 1) && (givesFace(i - 3) || givesFace(i + 1));
    return isFace && isDice(mention) && mention.sum
      ? { ...mention, faces: [mention.sum], sum: undefined, cue: 'roll' }
      : mention;
  });
}

/** A statement that lists "8 10 10 8" also lists sums when it prints "5 7". */
function withShortListsAsSums(mentions: readonly Mention[]): readonly Mention[] {
  const lists = mentions.filter(isDice).filter(({ list }) => list === 'sums');
  if (lists.length === 0) return mentions;
  const surestLast = lists.sort((a, b) => Number(!a.shaky) - Number(!b.shaky));
  const doubtAbout = new Map(surestLast.map(({ label, shaky }) => [label, shaky]));
  return mentions.flatMap((mention) => {
    if (!isDice(mention) || !mention.list || !doubtAbout.has(mention.label)) return mention;
    return [...mention.faces, ...(mention.sum ? [mention.sum] : [])].map((sum, i) => ({
      ...mention,
      faces: [],
      sum,
      first: mention.first && i === 0,
      shaky: doubtAbout.get(mention.label),
    }));
  });
}

/** Where the rolls are in digits, "lucky seven" is only a remark. */
function withoutSpelledRemarks(mentions: readonly Mention[]): readonly Mention[] {
  const inDigits = mentions.some((mention) => isDice(mention) && !mention.spelled && mention.cue !== 'none');
  const isPair = (mention: DiceMention): boolean => mention.faces.length > 0;
  return mentions.filter(
    (mention) =>
      !isDice(mention) || !mention.spelled || isPair(mention) || (!inDigits && mention.cue !== 'none'),
  );
}

/** Two unlabelled numbers before every total are its dice. */
function withFacesBeforeTotals(mentions: readonly Mention[]): readonly Mention[] {
  const couldBeFace = (mention: Mention | undefined): boolean =>
    isLoneSum(mention) && mention.cue !== 'sum' && (mention.sum?.value ?? 0) <= 7;
  const totals = mentions.flatMap((mention, i) => (isLoneSum(mention) && mention.cue === 'sum' ? i : []));
  const followsPair = totals.filter((i) => couldBeFace(mentions[i - 1]) && couldBeFace(mentions[i - 2]));
  if (followsPair.length * 2 <= totals.length) return mentions;
  const faces = new Set(followsPair.flatMap((i) => [i - 2, i - 1]));
  return mentions.map((mention, i) =>
    faces.has(i) && isDice(mention) && mention.sum
      ? { ...mention, faces: [mention.sum], sum: undefined, counter: undefined, first: false }
      : mention,
  );
}

/** "Die roll: 9" is a sum, whatever it is called, if such numbers do not come in pairs. */
function withUnpairedFacesAsSums(mentions: readonly Mention[]): readonly Mention[] {
  const isUnnumberedFace = (mention: Mention): mention is DiceMention =>
    isDice(mention) && mention.faces.length === 1 && mention.dieNumber === undefined && !mention.corrected;
  let waiting = 0;
  let unpaired = false;
  for (const mention of mentions) {
    if (isDice(mention) && mention.faces.length === 1) waiting++;
    if (isUnnumberedFace(mention) && mention.faces[0].value > 7) unpaired = true;
    if ((mention.kind === 'key' || mention.kind === 'result') && waiting % 2 === 1) unpaired = true;
  }
  if (!unpaired || mentions.some((mention) => isLoneSum(mention) && mention.cue === 'sum')) return mentions;
  return mentions.map((mention) =>
    isUnnumberedFace(mention) ? { ...mention, faces: [], sum: mention.faces[0] } : mention,
  );
}

/** A banner's "7 -> you win" looks like a game. It stands among rules, in words that no later roll uses. */
function withoutBanner(mentions: readonly Mention[]): readonly Mention[] {
  const resultLines = new Set(mentions.filter(({ kind }) => kind === 'result').map(({ line }) => line));
  const isPlainRoll = (mention: Mention): boolean =>
    isDice(mention) &&
    mention.cue !== 'none' &&
    (mention.faces.length > 0 || mention.corrected === true || !resultLines.has(mention.line));
  const firstRoll = mentions.findIndex(isPlainRoll);
  const opening = mentions.slice(0, Math.max(firstRoll, 0));
  const laterLabels = new Set(
    mentions.slice(firstRoll).flatMap((mention) => (isDice(mention) ? mention.label : [])),
  );
  const ruleLines = new Set<number>();
  // A result with no roll beside it, before any roll, is a rule too.
  const rollLines = new Set(opening.filter(isDice).map(({ line }) => line));
  for (const { kind, line } of opening)
    if (kind === 'rule' || (kind === 'result' && !rollLines.has(line))) ruleLines.add(line);
  const lastRule = opening.findLastIndex(({ line }) => ruleLines.has(line));
  const inBanner = (mention: Mention, i: number): boolean =>
    i < firstRoll &&
    isDice(mention) &&
    resultLines.has(mention.line) &&
    lastRule >= 0 &&
    (i < lastRule ||
      ((mention.label === '' || !laterLabels.has(mention.label)) &&
        mention.line - opening[lastRule].line <= 2 &&
        !/rolled|threw|got/.test(mention.label)));
  return mentions.filter((mention, i) => !inBanner(mention, i));
}

/** Lone numbers in words of their own, before the dice begin or after the last result, are titles and statistics. */
function withoutOutliers(mentions: readonly Mention[]): readonly Mention[] {
  const firstFaces = mentions.findIndex((mention) => isDice(mention) && mention.faces.length > 0);
  const lastResult = mentions.findLastIndex(({ kind }) => kind === 'result');
  const opening = mentions.slice(0, Math.max(firstFaces, 0));
  const playedEarly = opening.some((mention, i) => mention.kind === 'key' && isDice(mentions[i - 1]));
  const labels = new Set(
    mentions
      .slice(playedEarly ? 0 : opening.length, lastResult + 1)
      .flatMap((mention) => (isDice(mention) ? mention.label : [])),
  );
  const labelsBefore = new Set(
    mentions.slice(0, lastResult + 1).flatMap((mention) => (isDice(mention) ? mention.label : [])),
  );
  const resultLines = new Set(mentions.filter(({ kind }) => kind === 'result').map(({ line }) => line));
  return mentions.filter((mention, i) => {
    if (!isLoneSum(mention) || mention.corrected || mention.first || mention.counter !== undefined)
      return true;
    if (i < firstFaces)
      return (
        playedEarly ||
        mention.cue === 'sum' ||
        labels.has(mention.label) ||
        mention.line === mentions[firstFaces].line ||
        /rolled|threw|got/.test(mention.label)
      );
    const isAfterGames = i > lastResult && labelsBefore.size > 0 && !resultLines.has(mention.line);
    return (
      !isAfterGames ||
      (firstFaces < 0 ? labelsBefore : labels).has(mention.label) ||
      isDice(mentions[i - 1]) ||
      isDice(mentions[i + 1])
    );
  });
}

/** Beside rolls in other words, "Key roll: 8" is the key. Alone, it is the roll. */
function withKeyRollsAsKeys(mentions: readonly Mention[]): readonly Mention[] {
  const namesKey = (mention: Mention): mention is DiceMention =>
    isLoneSum(mention) && /\b(key|point) roll/.test(mention.label);
  const restatesKey = mentions.some(
    (mention, i) => namesKey(mention) && isDice(mentions[i + 1]) && !namesKey(mentions[i + 1]),
  );
  const opener = mentions.find(isDice);
  return mentions.map((mention) =>
    restatesKey && namesKey(mention) && mention.label !== opener?.label
      ? { kind: 'key', line: mention.line, key: mention.sum }
      : mention,
  );
}

/** "Rolls: 3" counts or repeats the rolls above it, unless a game's later rolls are printed in no other way. */
function withoutRollCounts(mentions: readonly Mention[]): readonly Mention[] {
  const opener = mentions.find(isDice);
  let game: DiceMention[] = [];
  let keyed = false;
  let list: { line: number; isRolls: boolean; shaky?: string } | undefined;
  return mentions.flatMap((mention, i) => {
    if (mention.kind === 'result' && mention.strength === 'firm') [game, keyed] = [[], false];
    keyed ||= mention.kind === 'key';
    if (!isDice(mention)) return mention;
    if (!isLoneSum(mention) || !/^\W*rolls\W*$/.test(mention.label) || mention.label === opener?.label) {
      game.push(mention);
      return mention;
    }
    if (list?.line !== mention.line) {
      const { line, sum } = mention;
      const isAlone = !isDice(mentions[i + 1]) || mentions[i + 1].line !== line;
      const repeatsFirst = sum?.value === game[0]?.sum?.value;
      const doubt = repeatsFirst
        ? 'its first number could be a new roll, or the first roll again.'
        : undefined;
      list = {
        line,
        isRolls: game.length === 1 && (!isAlone || (sum?.value !== 1 && (keyed || !repeatsFirst))),
        shaky: isAlone ? 'its number could be a roll, or a count of rolls.' : doubt,
      };
    }
    return list.isRolls ? { ...mention, shaky: list.shaky ?? mention.shaky } : [];
  });
}

/** Every game opens in the same words, so a bare number between games is an answer that was typed. */
function withoutTypedAnswers(mentions: readonly Mention[]): readonly Mention[] {
  const isWorded = ({ label }: DiceMention): boolean => /[a-z]/.test(label);
  const opener = mentions.find(isDice);
  if (!opener || !isWorded(opener)) return mentions;
  return mentions.filter(
    (mention, i) =>
      !isLoneSum(mention) || isWorded(mention) || mention.corrected || mentions[i - 1]?.kind !== 'newGame',
  );
}

/**
 * "You win! You rolled a 7." gives the deciding roll after the result. The last result shows that habit,
 * since no next game follows it.
 */
function withReasonsFirst(mentions: readonly Mention[]): readonly Mention[] {
  function hasReason(index: number): boolean {
    const [before, result, reason] = [index - 1, index, index + 1].map(
      (i): Mention | undefined => mentions[i],
    );
    if (result?.kind !== 'result' || !isDice(reason) || reason.faces.length === 1) return false;
    if (isDice(before) && before.line === result.line) return false;
    const awaitsRoll = before?.kind === 'again' || before?.kind === 'key';
    return reason.line === result.line || (awaitsRoll && reason.line === result.line + 1);
  }
  const last = mentions.findLastIndex(({ kind }) => kind === 'result');
  const goesOn = mentions.slice(last + 2).some(({ kind }) => kind === 'dice' || kind === 'key');
  if (goesOn || !hasReason(last)) return mentions;
  return mentions.map((mention, i) => {
    if (hasReason(i)) return mentions[i + 1];
    return hasReason(i - 1) ? mentions[i - 1] : mention;
  });
}

export function settleLayout(mentions: readonly Mention[]): readonly Mention[] {
  const passes = [
    withoutSpelledRemarks,
    withoutCounters,
    withoutDieNames,
    withShortListsAsSums,
    withFacesBeforeTotals,
    withUnpairedFacesAsSums,
    withKeyRollsAsKeys,
    withoutRollCounts,
    withoutBanner,
    withoutTypedAnswers,
    withReasonsFirst,
    withoutOutliers,
  ];
  return passes.reduce((settled, pass) => pass(settled), mentions);
}
