import { Halt, type Recorder } from './recorder.ts';

/** What `cin >>` passes over. */
const WHITE_SPACE = /[ \t\n\v\f\r]/;

/** Each byte that `cin >> a_char` would read, with the index in the text of the character that it is part of. */
function bytesOf(text: string): { byte: number; index: number }[] {
  const encoder = new TextEncoder();
  return [...text.matchAll(/./gsu)]
    .filter(([character]) => !WHITE_SPACE.test(character))
    .flatMap(({ 0: character, index }) => [...encoder.encode(character)].map((byte) => ({ byte, index })));
}

/** A program's standard input: the choices of its setup. */
export class ChoiceReader {
  readonly #bytes: ReturnType<typeof bytesOf>;
  #used = 0;

  constructor(
    private readonly recorder: Recorder,
    private readonly choices: string = '',
  ) {
    this.#bytes = bytesOf(choices);
  }

  /** Reads one char. If there is none yet, the run ends here, waiting for a choice. */
  read(anchor: string): number {
    const next = this.#bytes.at(this.#used++);
    this.recorder.line(anchor, 'waits for input');
    this.recorder.pause(next?.index ?? this.choices.length);
    if (!next) throw new Halt({ kind: 'waiting', needs: 'choice' });
    return next.byte;
  }
}
