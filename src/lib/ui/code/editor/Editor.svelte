<script lang="ts">
  import type { SourceText } from '$lib/cpp/syntax.ts';
  import { setDiagnostics } from '@codemirror/lint';
  import { EditorState, type StateEffect } from '@codemirror/state';
  import { EditorView, type ViewUpdate } from '@codemirror/view';
  import { onDestroy } from 'svelte';
  import type { Breakpoints } from '../step/breakpoints.svelte.ts';
  import { editorSetup, marksIn, type Findings } from './editor-setup.ts';
  import { setMarks, stepMarks, type EditorMarks } from './step-marks.ts';

  interface Props {
    file: SourceText;
    /** Only if they are of this very text. Those already on show move with its edits. */
    findings?: Findings;
    marksOn: EditorMarks['on'];
    /** The line to keep in view. */
    current?: { readonly line: number };
    breakpoints: Breakpoints;
    /** A change of it moves the lines, and resizes nothing. */
    textSize: number;
    /** The cursor's line, or the step's. */
    cursor: number;
    onedit: (name: string, text: string) => void;
  }
  let {
    file,
    findings,
    marksOn,
    current,
    breakpoints,
    textSize,
    cursor = $bindable(),
    onedit,
  }: Props = $props();

  interface Sheet {
    readonly view: EditorView;
    /** An element that leaves the page forgets this. */
    scrollTop: number;
    markedFor?: Findings;
  }

  const MARGIN_PIXELS = 60;
  let parent: HTMLElement;
  let view: EditorView;
  let height = $state(0);
  /** Each file keeps its own view, with its cursor, undo history and marks. Drawing one afresh would take a step past its frame. */
  const sheets: Record<string, Sheet> = Object.create(null);
  let shown: Sheet | undefined;

  onDestroy(() => Object.values(sheets).forEach((sheet) => sheet.view.destroy()));

  function noteCursor({ state, selectionSet }: ViewUpdate): void {
    if (selectionSet) cursor = state.doc.lineAt(state.selection.main.head).number;
  }

  function stateFor({ name, text }: SourceText): EditorState {
    const events = {
      ontoggle: (line: number): void => breakpoints.toggle({ file: name, line }),
      onmove: (lines: number[]): void => breakpoints.set(name, lines),
    };
    const extensions = [
      stepMarks(events),
      editorSetup(name, (typed) => onedit(name, typed)),
      EditorView.updateListener.of(noteCursor),
    ];
    return EditorState.create({ doc: text, extensions });
  }

  $effect(() => {
    const { name, text } = file;
    const sheet = (sheets[name] ??= { view: new EditorView({ state: stateFor(file) }), scrollTop: 0 });
    view = sheet.view;
    const isReplaced = view.state.doc.toString() !== text;
    if (isReplaced) {
      view.setState(stateFor(file));
      [sheet.markedFor, sheet.scrollTop] = [undefined, 0];
    }
    if (isReplaced || sheet !== shown) {
      if (shown && shown !== sheet) shown.scrollTop = shown.view.scrollDOM.scrollTop;
      // eslint-disable-next-line svelte/no-dom-manipulating -- Svelte puts nothing in it.
      parent.replaceChildren(view.dom);
      view.scrollDOM.scrollTop = sheet.scrollTop;
      cursor = view.state.doc.lineAt(view.state.selection.main.head).number;
    }
    shown = sheet;
    if (!findings || sheet.markedFor === findings) return;
    sheet.markedFor = findings;
    view.dispatch(setDiagnostics(view.state, marksIn(name, view.state.doc, findings)));
  });

  $effect(() => {
    const effects: StateEffect<unknown>[] = [
      setMarks.of({ on: marksOn, breakpoints: breakpoints.linesOf(file.name) }),
    ];
    // It scrolls only when the line nears an edge, so that the code holds still between most steps.
    if (current && height > 0 && current.line <= view.state.doc.lines) {
      const yMargin = Math.min(MARGIN_PIXELS * textSize, height / 4);
      effects.push(EditorView.scrollIntoView(view.state.doc.line(current.line).from, { yMargin }));
      cursor = current.line;
    }
    view.dispatch({ effects });
  });

  export function goToLine(line: number, takesCursor: boolean): void {
    const { doc } = view.state;
    const { from } = doc.line(Math.min(line, doc.lines));
    view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    if (!takesCursor) return;
    parent.scrollIntoView({ block: 'nearest' });
    view.dispatch({ selection: { anchor: from } });
    if (!current) view.focus();
  }
</script>

<div bind:this={parent} bind:clientHeight={height}></div>

<style>
  div {
    flex: 1;
    min-height: 0;
    contain: strict;
  }
  div:focus-within {
    outline: 2px solid var(--now);
    outline-offset: -2px;
  }
</style>
