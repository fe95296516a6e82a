import { parseSync, Visitor, type Plugin } from 'vite';

const PROGRAM = /\/lib\/games\/\w+\/program\.ts$/;
const COMPARISON = / ([=!<>]=|[<>]) /;

/**
 * A game's program spells out each C++ condition, for notes such as "8 == 7 is false".
 * This takes that text out of the site, and the notes read "the condition is false".
 */
export function withoutConditions(): Plugin {
  return {
    name: 'dicestep-without-conditions',
    enforce: 'pre',
    transform(code: string, id: string): string | undefined {
      if (!PROGRAM.test(id)) return undefined;
      const spans: { start: number; end: number }[] = [];
      const hide = (span: { start: number; end: number }): void => {
        if (!spans.some(({ start, end }) => start <= span.start && span.end <= end)) spans.push(span);
      };
      new Visitor({
        CallExpression({ callee, arguments: [, condition] }): void {
          if (code.slice(callee.start, callee.end) === 'recorder.test') hide(condition);
        },
        TemplateLiteral(literal): void {
          if (literal.quasis.some(({ value }) => COMPARISON.test(value.raw))) hide(literal);
        },
      }).visit(parseSync(id, code).program);
      return spans
        .sort((a, b) => b.start - a.start)
        .reduce((text, { start, end }) => `${text.slice(0, start)}'the condition'${text.slice(end)}`, code);
    },
  };
}
