// Joins the compiled code's hooks to what the source says around them.
import { loopsIn } from '../cpp/loops.ts';
import { triesIn, type CatchClause, type TryBlock } from '../cpp/source-facts.ts';
import { contains, type SourceText } from '../cpp/syntax.ts';
import type { Hooks, Site } from './instrument.ts';
import type { FunctionInfo } from './types.ts';

export interface MappedSite extends Site {
  /** Innermost first. */
  readonly tries: readonly TryBlock[];
  readonly handler?: CatchClause;
  /** The nearest loop around it does more than count, so it may never end. */
  readonly isInOpenLoop: boolean;
}

export interface MappedUnit {
  readonly functions: readonly FunctionInfo[];
  readonly sites: readonly MappedSite[];
}

export function mapToSource(units: readonly Hooks[], files: readonly SourceText[]): MappedUnit[] {
  const [tries, loops] = [files.flatMap(triesIn), files.flatMap(loopsIn)];
  const handlers = tries.flatMap((block) => block.handlers);
  return units.map(({ functions, sites }) => ({
    functions,
    sites: sites.map((site) => {
      const loop = loops.findLast(({ extent }) => contains(extent, site));
      return {
        ...site,
        tries: tries.filter(({ body }) => contains(body, site)).reverse(),
        handler: handlers.findLast(({ extent }) => contains(extent, site)),
        isInOpenLoop: loop !== undefined && !loop.count,
      };
    }),
  }));
}
