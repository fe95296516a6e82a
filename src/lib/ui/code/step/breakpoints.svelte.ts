import type { Place } from '$lib/cpp/listing.ts';
import type { Project } from '../files/project.svelte.ts';

const NONE: readonly Place[] = [];

/** They are kept with the code, so they last as long as it does. */
export class Breakpoints {
  constructor(private readonly project: Project) {}

  readonly all: readonly Place[] = $derived.by(() => this.project.code.breakpoints ?? NONE);

  linesOf(file: string): number[] {
    return this.all.flatMap((place) => (place.file === file ? place.line : []));
  }

  /** `file` is the one on show. */
  set(file: string, lines: readonly number[]): void {
    const others = this.all.filter((place) => place.file !== file);
    this.project.change({ open: file, breakpoints: [...others, ...lines.map((line) => ({ file, line }))] });
  }

  toggle({ file, line }: Place): void {
    const lines = this.linesOf(file);
    this.set(file, lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line]);
  }
}
