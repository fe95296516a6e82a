<script lang="ts">
  import type { SourceText } from '$lib/cpp/syntax.ts';
  import { setDiagnostics } from '@codemirror/lint';
  import { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { onMount } from 'svelte';
  import type { Checked } from '../state.svelte.ts';
  import { editorSetup, marksIn } from './editor-setup.ts';

  type Props = { file: SourceText; checked?: Checked; onedit: (name: string, text: string) => void };
  const { file, checked, onedit }: Props = $props();

  let parent: HTMLElement;
  let view: EditorView;
  let shown = '';
  /** Each file keeps its cursor, its undo history and its marks, which move with its edits. */
  const states: Record<string, EditorState | undefined> = Object.create(null);
  const markedFor: Record<string, Checked | undefined> = Object.create(null);

  onMount(() => {
    view = new EditorView({ parent });
    return (): void => view.destroy();
  });

  $effect(() => {
    const { name, text } = file;
    states[shown] = view.state;
    let state = states[name];
    if (state?.doc.toString() !== text) {
      state = EditorState.create({
        doc: text,
        extensions: editorSetup(name, (typed) => onedit(name, typed)),
      });
      markedFor[name] = undefined;
    }
    if (state !== view.state) {
      view.setState(state);
      view.scrollDOM.scrollTo(0, view.lineBlockAt(state.selection.main.head).top - 100);
    }
    shown = name;
    if (markedFor[name] === checked) return;
    markedFor[name] = checked;
    const isAsChecked = checked?.submission.files.some((one) => one.name === name && one.text === text);
    view.dispatch(
      setDiagnostics(state, checked && isAsChecked ? marksIn(name, state.doc, checked.result) : []),
    );
  });

  export function goToLine(line: number): void {
    const { doc } = view.state;
    const { from } = doc.line(Math.min(line, doc.lines));
    parent.scrollIntoView({ block: 'nearest' });
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
    view.focus();
  }
</script>

<div bind:this={parent}></div>

<style>
  div {
    height: max(16rem, 100vh - 18.5rem);
    overflow: hidden;
    border: 1px solid var(--outline);
    border-radius: 0.5rem;
  }
  div:focus-within {
    outline: 2px solid var(--now);
  }
</style>
