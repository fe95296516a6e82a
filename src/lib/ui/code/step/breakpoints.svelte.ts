import type { Place } from '$lib/cpp/listing.ts';

export class Breakpoints {
  all: readonly Place[] = $state.raw([]);

  linesOf(file: string): number[] {
    return this.all.flatMap((place) => (place.file === file ? place.line : []));
  }

  set(file: string, lines: readonly number[]): void {
    this.all = [...this.all.filter((place) => place.file !== file), ...lines.map((line) => ({ file, line }))];
  }

  toggle({ file, line }: Place): void {
    const lines = this.linesOf(file);
    this.set(file, lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line]);
  }

  clear(): void {
    this.all = [];
  }
}
