// A function's body in textual LLVM IR, as basic blocks.

export interface Block {
  readonly label: string;
  /** One instruction each. */
  readonly instructions: string[];
}

export function blocksOf(body: string): Block[] {
  const blocks: Block[] = [];
  // An invoke or a switch goes on over lines that are indented further.
  for (const line of body.split(/\n(?! {4}(?!#dbg_)| {2}\])/)) {
    const label = /^([\w.$-]+):/.exec(line)?.[1];
    if (label) blocks.push({ label, instructions: [] });
    else if (line.trim() !== '') blocks.at(-1)?.instructions.push(line);
  }
  return blocks;
}

/** For each block inside a handler or cleanup, the token of its pad, which WebAssembly has every call there name. */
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
