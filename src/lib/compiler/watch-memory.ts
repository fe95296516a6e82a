// Rewrites a linked WebAssembly program so that every use of memory is seen, the library's as well as the student's.
// Each load and store becomes a call to its twin in runtime/twins.c, which is exported under its opcode.

const [EXPORTS, CODE] = [7, 10];
const [CALL, BRANCH_TABLE, TYPED_SELECT, I32_CONST, F32_CONST, F64_CONST, PREFIX] = [
  0x10, 0x0e, 0x1c, 0x41, 0x43, 0x44, 0xfc,
];

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, i) => from + i);

/** How many numbers follow each opcode. */
const OPERANDS = new Uint8Array(256);
for (const opcode of [2, 3, 4, 6, 7, 8, 9, 0x0c, 0x0d, CALL, 0x12, 0x18, 0xd0, 0xd2]) OPERANDS[opcode] = 1;
for (const opcode of [...range(0x20, 0x26), ...range(0x3f, 0x42)]) OPERANDS[opcode] = 1;
for (const opcode of [0x11, 0x13, ...range(0x28, 0x3e)]) OPERANDS[opcode] = 2;
/** The same for the opcodes after `PREFIX`. */
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  /** In LEB128. One of more than 32 bits is only skipped. */
  number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value;
    }
  }

  /** A length, and that many bytes. */
  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

class Writer {
  readonly bytes: Uint8Array<ArrayBuffer>;
  at = 0;

  constructor(room: number) {
    this.bytes = new Uint8Array(room);
  }

  add(bytes: ArrayLike<number>): void {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** Writes what `fill` writes, after its length. */
  sized(fill: () => void): void {
    const start = (this.at += 5);
    fill();
    this.bytes.set(padded(this.at - start), start - 5);
  }
}

/** LEB128 in five bytes, which reads the same signed and unsigned. */
const padded = (value: number): number[] =>
  [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

/** The index of each twin, by opcode. */
function twinsIn(section: Uint8Array): Map<number, number> {
  const reader = new Reader(section);
  const exports = range(1, reader.number()).map(() => {
    const [name, , index] = [new TextDecoder().decode(reader.sized()), reader.number(), reader.number()];
    return [Number(/^twin:(\w+)$/.exec(name)?.[1]), index] as const;
  });
  return new Map(exports.filter(([opcode]) => opcode > 0));
}

function rewriteBody(body: Uint8Array, twins: ReadonlyMap<number, number>, out: Writer): void {
  const reader = new Reader(body);
  const skip = (count: number): number => {
    let last = 0;
    while (count-- > 0) last = reader.number();
    return last;
  };
  skip(reader.number() * 2);
  let copied = 0;
  while (reader.at < body.length) {
    const start = reader.at;
    let opcode = body[reader.at++];
    const offset = skip(OPERANDS[opcode]);
    if (opcode === F32_CONST || opcode === F64_CONST) reader.at += opcode === F32_CONST ? 4 : 8;
    else if (opcode === BRANCH_TABLE) skip(reader.number() + 1);
    else if (opcode === TYPED_SELECT) skip(reader.number());
    else if (opcode === PREFIX) skip(PREFIXED_OPERANDS[(opcode = (PREFIX << 8) | reader.number()) & 0xff]);
    const twin = twins.get(opcode);
    if (twin === undefined) continue;
    out.add(body.subarray(copied, start));
    if (opcode < PREFIX) out.add([I32_CONST, ...padded(offset)]);
    out.add([CALL, ...padded(twin)]);
    copied = reader.at;
  }
  out.add(body.subarray(copied));
}

/** `importedFunctions` come first in the numbering of functions. */
export function watchMemory(binary: Uint8Array, importedFunctions: number): Uint8Array<ArrayBuffer> {
  const reader = new Reader(binary);
  // At worst, three bytes become twelve.
  const out = new Writer(binary.length * 4);
  out.add(binary.subarray(0, (reader.at = 8)));
  let twins = new Map<number, number>();
  while (reader.at < binary.length) {
    const [id, section] = [reader.number(), reader.sized()];
    if (id === EXPORTS) twins = twinsIn(section);
    out.add([id]);
    out.sized(() => {
      if (id !== CODE) return out.add(section);
      const code = new Reader(section);
      const [count, untouched] = [code.number(), new Set(twins.values())];
      out.add(padded(count));
      for (let index = importedFunctions; index < importedFunctions + count; index++)
        out.sized(() =>
          untouched.has(index) ? out.add(code.sized()) : rewriteBody(code.sized(), twins, out),
        );
    });
  }
  return out.bytes.subarray(0, out.at);
}
