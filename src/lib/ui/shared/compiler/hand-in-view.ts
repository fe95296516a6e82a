import type { GameId } from '$lib/catalogue.ts';
import type { CodeReport } from '$lib/code-check/report.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import type { Snippet } from 'svelte';
import type { Compiler } from './compiler.svelte.ts';

/** What the page for a class gives the workspace, to show one student's work. */
export interface HandInView {
  readonly submission: Submission;
  readonly result?: CodeReport;
  /** What the class is being tested as. */
  readonly game?: GameId;
  /** It stays warm from one student to the next. */
  readonly compiler: Compiler;
  readonly header: Snippet;
  /** The files as they were handed in have been checked again, perhaps with answers or as another game. */
  readonly onchecked: (submission: Submission, result: CodeReport) => void;
}
