// What `dicestep trace` does and prints.
import type { ExplainedDiagnostic } from '../../lib/code-check/report.ts';
import type { RunOutcome, StudentRun } from '../../lib/code-check/stepping/student-run.ts';
import type { SourceText } from '../../lib/cpp/syntax.ts';
import { nameOf, ON_SCREEN } from '../../lib/debugger/frames.ts';
import { changesSince, testText, textOf } from '../../lib/debugger/narration.ts';
import { Timeline } from '../../lib/debugger/timeline.ts';
import { traceSteps } from '../../lib/debugger/trace.ts';
import type { RngId } from '../../lib/dice/platforms.ts';
import { freshSeed } from '../../lib/engine/setup.ts';
import { FOUND_FAULT, linesText, print, safeJson } from '../output.ts';
import { diagnosticLines } from './report-text.ts';
import { submissionAt } from './submissions.ts';
import { compilerThread } from './compiler-thread.ts';

export interface TraceSettings {
  readonly seed?: number;
  readonly rng: RngId;
  readonly input: string;
  readonly json: boolean;
  readonly globals: boolean;
  readonly seconds: number;
}

const BATCH = 65_536;
const EVENTS_OF_AN_ENDLESS_RUN = 10_000;

/** A run whose end was left out has none, and more of it would only be the same again. */
function shortened(run: StudentRun): StudentRun {
  const { recording } = run;
  if (recording.gap?.event !== recording.events.length) return run;
  const events = recording.events.slice(0, EVENTS_OF_AN_ENDLESS_RUN);
  const gap = {
    event: events.length,
    lines: recording.lines - events.filter(({ kind }) => kind === 'line').length,
  };
  const console = recording.console.filter(({ event = Infinity }) => event < events.length);
  return { ...run, recording: { ...recording, events, gap, console } };
}

function* asText(run: StudentRun, files: readonly SourceText[]): Generator<string> {
  const timeline = new Timeline(run);
  const lines = new Map(files.map(({ name, text }) => [name, text.split('\n')]));
  const { console, gap } = run.recording;
  for (const [index, { event, file, line, call, back, caption }] of timeline.steps.entries()) {
    const before = timeline.steps[index - 1];
    const isAfterGap = event === gap?.event;
    const { test } = timeline.lineAt(index - 1) ?? {};
    const changes =
      before && !isAfterGap ? changesSince(timeline.variablesAt(index, ON_SCREEN), before.event) : [];
    const texts = console
      .slice(index && timeline.printedBy(index - 1), timeline.printedBy(index))
      .filter((text) => text.event !== undefined);
    const effects = [
      ...(test ? [testText(test)] : []),
      ...texts.map(({ stream, text }) => `${stream === 'input' ? 'reads' : 'prints'} ${safeJson(text)}`),
      ...changes.map((change) => `${change.name} ${change.kind === 'link' ? '' : '= '}${textOf(change)}`),
    ];
    const code = back
      ? `(back from ${nameOf({ function: back.from })})`
      : lines.get(file)?.[line - 1]?.trim();
    yield linesText([
      ...effects.map((effect) => `    ${effect}`),
      ...(isAfterGap ? ['…'] : []),
      `${file}:${line}  ${caption ? caption.headline : `${call && nameOf(call)}  ${code}`}`,
    ]);
  }
}

function* asJson(
  { stdout, stderr, ending, lastCaption, recording }: StudentRun,
  globals: boolean,
): Generator<string> {
  const exitCode = ending.kind === 'exited' ? ending.code : null;
  const head = {
    stdout,
    stderr,
    ending: ending.kind === 'error' ? 'crashed' : ending.kind,
    exitCode,
    message: lastCaption.headline,
    linesLeftOut: recording.gap?.lines ?? 0,
  };
  yield `${safeJson(head).slice(0, -1)},"steps":[`;
  let separator = '\n';
  for (const step of traceSteps(recording, { globals })) {
    yield separator + safeJson(step);
    separator = ',\n';
  }
  yield ']}\n';
}

async function refuse(
  message: string,
  diagnostics: readonly ExplainedDiagnostic[],
  json: boolean,
): Promise<void> {
  process.exitCode = FOUND_FAULT;
  process.stderr.write(linesText([message, ...diagnostics.flatMap(diagnosticLines)]));
  if (json) await print(`${safeJson({ stdout: '', steps: [], message, diagnostics })}\n`);
}

export async function traceProgram(
  path: string,
  { seed, rng, input, json, globals, seconds }: TraceSettings,
): Promise<void> {
  const submission = await submissionAt(path);
  const time = seed ?? freshSeed();
  const spec = { seed, rng, time, input: input === '' ? [] : [input.replace(/\n?$/, '\n')], inputEnds: true };
  const watchdog = compilerThread(seconds);
  const outcome = await watchdog.check<RunOutcome>({ submission, spec }).finally(() => watchdog.stop());
  if ('failure' in outcome) return refuse(outcome.failure, [], json);
  const { run, diagnostics } = outcome.result;
  if (!run) return refuse('It does not build.', diagnostics, json);

  if (seed === undefined && run.seededWith === time)
    console.error(`Seed ${time}. Add --seed ${time} to get this run again.`);
  const shown = shortened(run);
  const { gap } = shown.recording;
  if (gap) console.error(`This run is long, so ${gap.lines.toLocaleString('en')} of its lines are left out.`);
  let batch = '';
  for (const text of json ? asJson(shown, globals) : asText(shown, submission.files)) {
    batch += text;
    if (batch.length < BATCH) continue;
    await print(batch);
    batch = '';
  }
  await print(batch);
}
