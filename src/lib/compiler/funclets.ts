// In WebAssembly's exception model, a call inside a handler or a cleanup must name the pad that it is in.

export interface Block {
  readonly label: string;
  /** One instruction each. */
  readonly instructions: string[];
}

/** For each block inside a handler or cleanup, the token of its pad. */
export function padsOf(blocks: readonly Block[]): Map<string, string> {
  const byLabel = new Map(blocks.map((block) => [block.label, block]));
  const parents = new Map<string, string>();
  const pads = new Map<string, string>();
  const queue: (readonly [label: string, pad: string])[] = [[blocks[0].label, 'none']];
  for (const { label, instructions } of blocks)
    for (const instruction of instructions) {
      const [, token, kind, parent] =
        /^\s*(%\S+) = (catchswitch|catchpad|cleanuppad) within (\S+)/.exec(instruction) ?? [];
      if (token) parents.set(token, parent);
      if (token && kind !== 'catchswitch') queue.push([label, token]);
    }

  for (const [label, pad] of queue) {
    if (pads.has(label)) continue;
    pads.set(label, pad);
    const last = byLabel.get(label)?.instructions.at(-1) ?? '';
    if (/\b(catchswitch|cleanupret)\b/.test(last)) continue;
    // Leaving a handler returns to whatever its catchswitch is in.
    const left = /catchret from (\S+)/.exec(last)?.[1];
    const onward = left ? (parents.get(parents.get(left) ?? '') ?? 'none') : pad;
    for (const [, next] of last.matchAll(/(?<!unwind )label %([\w.$-]+)/g)) queue.push([next, onward]);
  }
  for (const [label, pad] of pads) if (pad === 'none') pads.delete(label);
  return pads;
}
