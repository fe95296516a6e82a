import { shortType, StdException, type Thrown, type ThrownClass } from '../dice/exceptions.ts';
import { withArticle } from '../base/input-error.ts';
import type { Caption } from './step.ts';

function nameOf(type: ThrownClass): string {
  return shortType(new type().cppType);
}

function whyHandler(error: Thrown, type: ThrownClass): string {
  const [thrown, wanted] = [shortType(error.cppType), nameOf(type)];
  if (thrown === wanted) return `The handler asks for ${wanted}, the very type that was thrown.`;
  if (type.prototype instanceof error.constructor)
    return `Every ${wanted} is ${withArticle(thrown)}, but not the other way round.`;
  if (error instanceof type) return `The handler asks for ${wanted}, and ${thrown} is a kind of ${wanted}.`;
  return `The type ${thrown} is not a kind of ${wanted}, and catch does not convert it into one.`;
}

export function throwCaption(
  error: Pick<Thrown, 'cppType' | 'message'>,
  thrower: string,
  again: boolean,
): Caption {
  const type = shortType(error.cppType);
  return again
    ? {
        headline: `${thrower} gives up and throws again.`,
        detail: `With nothing after it, throw passes on the same ${type}. A try does not guard its own handlers.`,
      }
    : {
        headline: `${thrower} throws ${type}.`,
        detail: `${error.message && `It carries the message “${error.message}”. `}C++ now looks through the callers for a handler.`,
      };
}

export function mismatchCaption(error: Thrown, type: ThrownClass): Caption {
  return { headline: `The handler for ${nameOf(type)} does not match.`, detail: whyHandler(error, type) };
}

export function unwindCaption(name: string, hadHandlers: boolean): Caption {
  return {
    headline: `${hadHandlers ? 'No handler here matches' : 'No try guards this line'}: ${name} is unwound.`,
    detail: 'The rest of the function is skipped. It never returns in the normal way.',
  };
}

export function destroyCaption(name: string, type: string, owner: string): Caption {
  return {
    headline: `On the way out, ${name} is destroyed.`,
    detail: `Leaving ${owner} by an exception still runs ~${type}(), which the compiler wrote, so nothing leaks.`,
  };
}

export function catchCaption(error: Thrown, type: ThrownClass, catcher: string, untried: number): Caption {
  const order = untried > 0 ? ' The first match wins, so the next handler is never tried.' : '';
  return {
    headline: `${catcher} catches the ${shortType(error.cppType)}.`,
    detail: whyHandler(error, type) + order,
  };
}

export const TERMINATE_CAPTION: Caption = {
  headline: 'Nothing catches it: std::terminate.',
  detail: 'Under g++ no frame is unwound and no destructor runs. C++ leaves that to each compiler.',
};

/** What g++'s library writes to standard error. */
export function terminateMessage(error: Thrown): string {
  const opening = `terminate called after throwing an instance of '${error.cppType.replace('const char', 'char const')}'\n`;
  return error instanceof StdException ? `${opening}  what():  ${error.message}\n` : opening;
}
