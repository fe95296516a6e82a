import { allOf } from '../base/words.ts';
import type { OutputCheckers } from './checker.ts';
import type { Combined, Finding, OutputReport, Verdict } from './report.ts';
import { MAYBE_RESEEDED, RESEEDED } from './reseeding.ts';

const WORST_FIRST: readonly Verdict[] = ['violation', 'unreadable', 'incomplete', 'consistent'];

/** One answer for several runs of a program. Takes at least one report. */
export function combine(checkers: OutputCheckers, reports: readonly OutputReport[]): Combined {
  const rank = ({ verdict, mistake }: OutputReport): number =>
    WORST_FIRST.indexOf(verdict) * 2 + Number(mistake === undefined);
  const worst = reports.reduce((best, report) => (rank(report) < rank(best) ? report : best));
  const game = worst.game ?? reports.find((report) => report.game)?.game ?? null;
  const runs = reports.filter((report) => report.game === game);
  const covered = [...new Set(runs.flatMap((report) => report.covered))];
  // The same paste twice is one run, and no evidence of anything.
  const distinct = new Map(runs.map((report) => [report.lines.slice(0, 2000).join('\n').trim(), report]));
  const checker = checkers.get(game ?? '');
  const reseeding = checker?.reseeding([...distinct.values()].flatMap((report) => report.games)) ?? 'none';

  const { verdict, mistake, line, message, hint, code } = worst;
  let finding: Finding = { verdict, mistake, line, message, hint, code };
  if (verdict === 'consistent' && reseeding === 'plain') finding = RESEEDED;
  else if (verdict === 'consistent' && !mistake && reports.length > 1)
    finding = { verdict, message: `${allOf(reports.length, 'runs')} follow the rules.` };
  if (verdict === 'consistent' && !finding.mistake && reseeding === 'possible')
    finding = { ...finding, hint: MAYBE_RESEEDED.message };

  return {
    ...finding,
    game,
    question: worst.question,
    run: reports.indexOf(worst),
    covered,
    uncovered: checker?.edges.filter((edge) => !covered.includes(edge)) ?? [],
    allClear: verdict === 'consistent' && !finding.mistake && reseeding === 'none',
  };
}
