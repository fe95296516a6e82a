// Joins the compiled code's hooks to what the source says around them.
import { conditionsIn, type Condition } from '../cpp/conditions.ts';
import { loopsIn } from '../cpp/loops.ts';
import { triesIn, type CatchClause, type TryBlock } from '../cpp/source-facts.ts';
import { contains, syntaxOf, type SourceText } from '../cpp/syntax.ts';
import type { Branch, Hooks, Site } from './instrument.ts';

export interface MappedSite extends Site {
  /** Innermost first. */
  readonly tries: readonly TryBlock[];
  readonly handler?: CatchClause;
  /** The nearest loop around it does more than count, so it may never end. */
  readonly isInOpenLoop: boolean;
}

export interface MappedUnit extends Omit<Hooks, 'sites' | 'branches' | 'throws' | 'bases'> {
  readonly sites: readonly MappedSite[];
  /** A macro's statement has no `condition`. */
  readonly branches: readonly (Branch & { readonly condition?: Condition })[];
}

/** These compile to a bare jump, as do the ends of blocks, but they are lines to stop on. */
const JUMP = /^(break|continue|goto|return|while|for)\b/;

export function mapToSource(units: readonly Hooks[], files: readonly SourceText[]): MappedUnit[] {
  const [tries, loops] = [files.flatMap(triesIn), files.flatMap(loopsIn)];
  const handlers = tries.flatMap((block) => block.handlers);
  const conditions = files.flatMap(conditionsIn);
  const lines = new Map(files.map((file) => [file.name, syntaxOf(file).code.split('\n')]));
  const codeAt = ({ file, line, column }: Site): string =>
    lines.get(file)?.[line - 1]?.slice(column - 1) ?? '';
  return units.map(({ functions, sites, branches, globals, types, guards, points }) => ({
    functions,
    globals,
    types,
    guards,
    points,
    branches: branches.map((branch) => ({
      ...branch,
      condition: conditions.findLast(
        ({ statement, extent }) => statement === branch.statement && contains(extent, branch),
      ),
    })),
    sites: sites.map((site) => {
      const loop = loops.findLast(({ extent }) => contains(extent, site));
      return {
        ...site,
        quiet: site.quiet && !JUMP.test(codeAt(site)),
        variables: site.variables.filter(({ caughtAt }) => {
          const own =
            caughtAt && handlers.findLast(({ extent }) => contains(extent, { ...caughtAt, file: site.file }));
          return !own || contains(own.extent, site);
        }),
        tries: tries.filter(({ body }) => contains(body, site)).reverse(),
        handler: handlers.findLast(({ extent }) => contains(extent, site)),
        isInOpenLoop: loop !== undefined && !loop.count,
      };
    }),
  }));
}
