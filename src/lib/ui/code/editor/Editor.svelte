<script lang="ts">
  import type { SourceText } from '$lib/cpp/syntax.ts';
  import { setDiagnostics } from '@codemirror/lint';
  import { EditorState, type StateEffect } from '@codemirror/state';
  import { EditorView, type ViewUpdate } from '@codemirror/view';
  import { onMount, untrack } from 'svelte';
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
    /** The cursor's line, or the step's. */
    cursor: number;
    onedit: (name: string, text: string) => void;
  }
  let { file, findings, marksOn, current, breakpoints, cursor = $bindable(), onedit }: Props = $props();

  const MARGIN_PIXELS = 60;
  let parent: HTMLElement;
  let view: EditorView;
  let height = $state(0);
  let shown = '';
  /** Each file keeps its cursor, its undo history and its marks. */
  const states: Record<string, EditorState | undefined> = Object.create(null);
  const markedFor: Record<string, Findings | undefined> = Object.create(null);

  onMount(() => {
    view = new EditorView({ parent });
    return (): void => view.destroy();
  });

  function noteCursor({ state, selectionSet }: ViewUpdate): void {
    if (selectionSet) cursor = state.doc.lineAt(state.selection.main.head).number;
  }

  function centre(line: number): void {
    const { doc } = view.state;
    view.dispatch({
      effects: EditorView.scrollIntoView(doc.line(Math.min(line, doc.lines)).from, { y: 'center' }),
    });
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
    states[shown] = view.state;
    let state = states[name];
    if (state?.doc.toString() !== text) [state, markedFor[name]] = [stateFor(file), undefined];
    if (state !== view.state) {
      view.setState(state);
      cursor = state.doc.lineAt(state.selection.main.head).number;
      if (!untrack(() => current)) centre(untrack(() => cursor));
    }
    shown = name;
    if (!findings || markedFor[name] === findings) return;
    markedFor[name] = findings;
    view.dispatch(setDiagnostics(view.state, marksIn(name, state.doc, findings)));
  });

  $effect(() => {
    const effects: StateEffect<unknown>[] = [
      setMarks.of({ on: marksOn, breakpoints: breakpoints.linesOf(file.name) }),
    ];
    // It scrolls only when the line nears an edge, so that the code holds still between most steps.
    if (current && height > 0 && current.line <= view.state.doc.lines) {
      const yMargin = Math.min(MARGIN_PIXELS, height / 4);
      effects.push(EditorView.scrollIntoView(view.state.doc.line(current.line).from, { yMargin }));
      cursor = current.line;
    }
    view.dispatch({ effects });
  });

  export function goToLine(line: number): void {
    const { doc } = view.state;
    parent.scrollIntoView({ block: 'nearest' });
    view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).from } });
    centre(line);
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
