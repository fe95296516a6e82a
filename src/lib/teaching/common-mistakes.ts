// What a class got wrong most, and what to show for it in the next lecture.
import { groupBy } from '../base/collections.ts';
import { writeQuery } from '../base/query.ts';
import { mainFailure } from '../code-check/conclusion.ts';
import type { Check, CodeReport } from '../code-check/report.ts';
import type { Game } from '../engine/game.ts';
import { MISTAKES, type MistakeId } from '../output-check/mistakes.ts';
import { LESSONS } from './lessons/lessons.ts';

/** A lesson, or a rule or scenario of the student's game, for which its page finds a seed. */
type Remedy = { readonly lesson: string } | { readonly rule: string } | { readonly scenario: string };
/** The first that the game has is taken. */
type Remedies = readonly Remedy[];

const FOR_MISTAKE: Readonly<Record<MistakeId, Remedies>> = {
  'craps-rules': [{ lesson: 'not-craps' }],
  'first-roll-rules-in-loop': [{ rule: 'late-eleven' }],
  'first-roll-made-key': [{ rule: 'first-lose' }],
  'key-overwritten': [{ rule: 'key-loses' }],
  'no-loop': [{ rule: 'seven-wins' }],
  'rolls-after-end': [{ rule: 'key-loses' }],
  'face-out-of-range': [{ scenario: 'bad-face' }],
  'wrong-sum': [{ rule: 'first-win' }, { rule: 'early-hit' }],
  'reseed-every-roll': [{ lesson: 'srand' }],
  'no-verdict': [{ rule: 'first-win' }],
  'wrong-rounds': [{ scenario: 'bad-round' }],
  'score-not-accumulated': [{ rule: 'one-wins' }],
  'score-on-miss': [{ rule: 'no-score' }],
  'scores-not-reset': [{ lesson: 'functions' }],
  'wrong-winner': [{ rule: 'two-wins' }],
  'win-totals-wrong': [{ lesson: 'functions' }],
  'one-keeps-turn-score': [{ rule: 'bust' }],
  'goal-off-by-one': [{ rule: 'one-turn' }],
};

/** A check that has a rule of its own name needs no entry. */
const FOR_CHECK: Readonly<Record<string, Remedy>> = {
  'set-key': { rule: 'seven-wins' },
  'roll-again': { rule: 'late-craps' },
  'try-throw-catch': { lesson: 'throw-and-catch' },
  'seeds-once': { lesson: 'srand' },
  'turn-hit': { rule: 'early-hit' },
  'turn-miss': { rule: 'no-score' },
  'game-one-wins': { rule: 'one-wins' },
  'game-two-wins': { rule: 'two-wins' },
  'game-tie': { lesson: 'forgotten-tie' },
  'unheld-goes-on': { rule: 'not-held' },
  'one-spares-bank': { rule: 'bank' },
  'hold-on-zero': { rule: 'hold-nothing' },
  'invalid-choice': { rule: 'invalid' },
};

/** For whatever has nothing nearer: the right program, played through. */
const FOR_GAME: Readonly<Record<string, Remedy>> = {
  dra: { lesson: 'rules' },
  chicago: { lesson: 'functions' },
  pig: { rule: 'bank' },
};

export interface Link {
  readonly label: string;
  /** From the site's root. */
  readonly path: string;
}

export interface CommonMistake {
  readonly title: string;
  /** Indexes into the reports. */
  readonly madeBy: readonly number[];
  readonly link?: Link;
}

function linkTo(remedy: Remedy | undefined, { id: game, showcases, scenarios }: Game): Link | undefined {
  if (!remedy) return undefined;
  if ('lesson' in remedy) {
    const lesson = LESSONS.find(({ id }) => id === remedy.lesson);
    return lesson && { label: `Lesson: ${lesson.title}`, path: `lessons/${writeQuery(remedy)}` };
  }
  const shown =
    'rule' in remedy
      ? showcases.find(({ id }) => id === remedy.rule)
      : scenarios.find(({ id }) => id === remedy.scenario);
  return shown && { label: `Seed: ${shown.label}`, path: `${game}/${writeQuery(remedy)}` };
}

interface Made {
  readonly title: string;
  readonly remedies: Remedies;
}

const sentence = (text: string): string =>
  text.startsWith('srand') ? text : text[0].toUpperCase() + text.slice(1);

function failureOf({ id, title }: Check): Made {
  return {
    title: `Fails the check “${title}”`,
    remedies: [FOR_CHECK[id] ?? { rule: id }],
  };
}

/** One slip can fail many rules, so a student counts once for the rules, by what is named, and once for each demand of the handout. */
function mistakesIn({ verdict, mistakes, causes, checks }: CodeReport): Made[] {
  if (verdict === 'compile-error') return [{ title: 'It does not build', remedies: [] }];
  const failed = checks.filter(({ passed }) => passed === false);
  const handout = failed.filter(({ group, mistake }) => group === 'handout' && !mistake).map(failureOf);
  if (causes.at(0)?.isAboutCopy)
    return [
      { title: 'A copy is changed, and not the original', remedies: [{ lesson: 'copies' }] },
      ...handout,
    ];
  const named = mistakes.map((id) => ({ title: sentence(MISTAKES[id]), remedies: FOR_MISTAKE[id] }));
  const rule = mainFailure(failed.filter(({ group }) => group === 'rules'));
  return [...named, ...(rule && !rule.mistake ? [failureOf(rule)] : []), ...handout];
}

/** The commonest first. A student who has no report yet is undefined. */
export function commonMistakes(
  reports: readonly (CodeReport | undefined)[],
  games: readonly Game[],
): CommonMistake[] {
  const all = reports.flatMap((report, index) => {
    const game = games.find(({ id }) => id === report?.game);
    return report && game ? mistakesIn(report).map((made) => ({ ...made, index, game })) : [];
  });
  return [...groupBy(all, ({ title }) => title)]
    .map(([title, made]) => {
      const [{ remedies, game }] = made;
      const links = [...remedies, ...(remedies.length > 0 ? [FOR_GAME[game.id]] : [])].map((one) =>
        linkTo(one, game),
      );
      return { title, madeBy: made.map(({ index }) => index), link: links.find(Boolean) };
    })
    .sort((a, b) => b.madeBy.length - a.madeBy.length);
}
