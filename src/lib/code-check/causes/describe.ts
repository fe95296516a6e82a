// Says what one line did in a recorded run.
import { listOf, quote } from '../../base/words.ts';
import type { LineEvent, Recording } from '../../compiler/recording.ts';
import { codeOnLine, quotedLine } from '../../cpp/expressions.ts';
import type { Place } from '../../cpp/listing.ts';
import type { SourceText } from '../../cpp/syntax.ts';
import { ON_SCREEN, variablesAt } from '../../debugger/frames.ts';
import { scalarOf } from '../../debugger/scalars.ts';
import type { Value } from '../../debugger/value-reader.ts';

const MOST_NAMED = 3;

/** Each number that the innermost frame can name, with its value. */
function valuesAt(
  recording: Recording,
  event: number,
  { call, site }: LineEvent,
): Map<string, string | undefined> {
  const { frames, globals } = variablesAt(recording, { event, call, site }, Infinity, {
    ...ON_SCREEN,
    elements: 12,
    frames: [1, 0],
  });
  function flat(
    { kind, text, parts = [], referent }: Value,
    name: string,
    levels: number,
  ): (readonly [string, string | undefined])[] {
    if (kind === 'plain' || kind === 'unset') return [[name, kind === 'plain' ? text : undefined]];
    if (levels === 0) return [];
    if (referent) return flat(referent, name, levels - 1);
    return parts.flatMap((part) =>
      flat(
        part,
        kind === 'list' ? `${name}[${part.name}]` : `${name}.${part.name}`.replace(/^this\./, ''),
        levels - 1,
      ),
    );
  }
  return new Map(
    [...globals, ...frames[0].variables].flatMap((variable) => flat(variable, variable.name, 3)),
  );
}

/** The event at which the line that is running at `event` started. A call that the line has made is passed over. */
export function startOf({ events }: Recording, event: number, { file, line }: Place): number | undefined {
  const index = events.findLastIndex(
    (one, at) =>
      at < event && one.kind === 'line' && !one.back && one.site.line === line && one.site.file === file,
  );
  return index < 0 ? undefined : index;
}

export function firstStartOf({ events }: Recording, { file, line }: Place): number | undefined {
  const index = events.findIndex(
    (one) => one.kind === 'line' && one.site.line === line && one.site.file === file,
  );
  return index < 0 ? undefined : index;
}

/** A declaration with no value has no step. The next line that ran shows its variable, or else the last of the run does. */
export function startAfter(recording: Recording, { file, line }: Place): number | undefined {
  const { events } = recording;
  const later = events.flatMap((one) =>
    one.kind === 'line' && one.site.file === file && one.site.line > line && one.call.function.line <= line
      ? one.site.line
      : [],
  );
  return later.length > 0
    ? startOf(recording, Infinity, { file, line: later.reduce((a, b) => Math.min(a, b)) })
    : events.findLastIndex(({ kind }) => kind === 'line');
}

export function whatItDid(
  files: readonly SourceText[],
  recording: Recording,
  stdout: string,
  start: number,
): string {
  const { events, types } = recording;
  const first = events[start] as LineEvent;
  const { call, site } = first;
  const isAfter = (one: (typeof events)[number]): boolean =>
    (one.call?.depth ?? 0) < call.depth ||
    (one.kind === 'line' && !one.back && one.call.depth === call.depth);
  const next = events.findIndex((one, at) => at > start && isAfter(one));
  const end = next < 0 ? events.length - 1 : next;
  const during = events.slice(start, end);
  const [before, after] = [start, end].map((event) => valuesAt(recording, event, first));

  const words = codeOnLine(files, site).match(/\w+/g) ?? ([] as string[]);
  const isNamed = (name: string): boolean =>
    name
      .replace(/\[\d+\]/g, '')
      .split('.')
      .every((part) => words.includes(part));
  const changes = [...after].flatMap(([name, value]) => {
    const old = before.get(name);
    if (value === undefined || value === old || !isNamed(name)) return [];
    return old === undefined ? `set \`${name}\` to ${value}` : `changed \`${name}\` from ${old} to ${value}`;
  });
  const read = [...before].flatMap(([name, value]) =>
    value !== undefined && isNamed(name) && after.get(name) === value ? `\`${name}\` was ${value}` : [],
  );
  const given = read.length > 0 ? `, when ${listOf(read.slice(0, MOST_NAMED), 'and')}` : '';

  const test = during.flatMap((one) => (one.kind === 'line' && one.call === call && one.test) || []).at(-1);
  if (test?.condition.text !== undefined) {
    const counted =
      changes.length === 1 && test.condition.statement === 'for' ? `, after the loop ${changes[0]}` : '';
    return `\`${test.condition.text.replaceAll('`', '’')}\` was ${test.outcome}${counted || given}.`;
  }
  const last = events[end];
  const { from, bits } = (last.kind === 'line' && last.back) || {};
  const type = from === call.function ? types.get(from.returns) : undefined;
  const returned =
    type && bits !== undefined && words.includes('return') ? scalarOf(type, bits)?.text : undefined;
  const printed = during.every((one) => one.call === call)
    ? stdout.slice(first.outputLength, last.outputLength).trim()
    : '';
  const did = [
    ...changes.slice(0, MOST_NAMED),
    ...(printed ? [`printed ${quote(printed.replace(/\s+/g, ' '))}`] : []),
    ...(returned ? [`returned ${returned}`] : []),
  ];
  return `\`${quotedLine(files, site)}\` ${did.length > 0 ? listOf(did, 'and') : 'ran'}${printed ? '' : given}.`;
}
