import { buildSubmission } from '../../src/lib/code-check/check-code.ts';
import { record } from '../../src/lib/code-check/stepping/record.ts';
import { traceSteps } from '../../src/lib/debugger/trace.ts';
import { sharedToolchain } from './toolchain.ts';

type Files = { name: string; text: string }[];

export async function recorded(
  files: Files,
  { seed, input, force }: { seed?: number; input?: string; force? } = {},
) {
  const { program, diagnostics } = await buildSubmission(await sharedToolchain(), {
    name: '',
    files,
    notes: [],
  });
  if (!program) throw new Error(JSON.stringify(diagnostics));
  return record(program, { seed, time: seed, input: input ? [input] : [], inputEnds: true }, force);
}

/** What `dicestep trace --json` gives. */
export async function trace(files: Files, options?: { seed?: number; input?: string }) {
  const { stdout, recording } = await recorded(files, options);
  return { stdout, steps: [...traceSteps(recording, { globals: true })] };
}
