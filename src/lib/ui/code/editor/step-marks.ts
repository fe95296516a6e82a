// Shows a step and the breakpoints in the editor.
import { RangeSet, StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  lineNumbers,
  ViewPlugin,
  WidgetType,
} from '@codemirror/view';
import type { DecorationSet, ViewUpdate } from '@codemirror/view';
import type { LineMarks, Pill } from '../../shared/code/line-marks.ts';

export interface EditorMarks {
  readonly on: (line: number) => LineMarks | undefined;
  readonly breakpoints: readonly number[];
}

export const setMarks = StateEffect.define<EditorMarks>();
const MARKS = StateField.define<EditorMarks>({
  create: () => ({ on: (): undefined => undefined, breakpoints: [] }),
  update: (marks, { effects }) => effects.find((effect) => effect.is(setMarks))?.value ?? marks,
});

class PillWidget extends WidgetType {
  constructor(private readonly pill: Pill) {
    super();
  }

  override eq({ pill }: PillWidget): boolean {
    return pill.text === this.pill.text && pill.tone === this.pill.tone && pill.pick === this.pill.pick;
  }

  toDOM(): HTMLElement {
    const { text, tone, pick, isSentence } = this.pill;
    const element = document.createElement(pick ? 'button' : 'span');
    return Object.assign(element, {
      textContent: text,
      className: `cm-pill ${tone}${isSentence ? ' sentence' : ''}`,
      onclick: pick,
    });
  }
}

const DEEPEST_HANG = 16;

function decorationsOf({ state, viewport }: EditorView): DecorationSet {
  const [first, last] = [viewport.from, viewport.to].map((offset) => state.doc.lineAt(offset).number);
  const decorations = [];
  for (let number = first; number <= last; number++) {
    const [{ from, to, text }, { tone, pill, skipped } = {}] = [
      state.doc.line(number),
      state.field(MARKS).on(number),
    ];
    // The rest of a long line hangs under its start, by whole tabs so that their stops stay put.
    const indent = text.slice(0, text.search(/\S|$/)).replaceAll('\t', '    ').length;
    const hang = Math.min(indent - (indent % 4) + 4, DEEPEST_HANG);
    const style = `padding-left: calc(${hang}ch + 6px); text-indent: -${hang}ch`;
    const attributes = { style, 'data-line': String(number), ...(tone && { 'aria-current': 'location' }) };
    decorations.push(
      Decoration.line({ attributes, class: tone ?? (skipped ? 'cm-skipped' : undefined) }).range(from),
    );
    if (pill) decorations.push(Decoration.widget({ widget: new PillWidget(pill), side: 1 }).range(to));
  }
  return Decoration.set(decorations, true);
}

const BREAKPOINT = new (class extends GutterMarker {
  override elementClass = 'cm-breakpoint';
})();

const startsOf = ({ doc }: EditorState, lines: readonly number[]): number[] =>
  lines.filter((line) => line <= doc.lines).map((line) => doc.line(line).from);

const THEME = EditorView.theme({
  '.cm-line[aria-current]': { background: 'var(--wash)', boxShadow: 'inset 0.25em 0 var(--accent)' },
  // While a step's line is marked, no other line may look like it.
  '&:not(.cm-focused) .cm-activeLine:not([aria-current], .cm-skipped)': { background: 'none' },
  '.cm-skipped': {
    background: 'repeating-linear-gradient(135deg, transparent 0 7px, var(--thrown-wash) 7px 11px)',
  },
  '.cm-pill': {
    display: 'inline-block',
    minHeight: 0,
    textIndent: 0,
    marginLeft: '0.8em',
    padding: '0 0.55em',
    border: 'none',
    borderRadius: '1em',
    background: 'var(--accent)',
    color: 'var(--on-accent)',
    font: '700 0.88em/1.35 var(--sans)',
    whiteSpace: 'nowrap',
  },
  '.cm-pill.sentence': {
    width: 'fit-content',
    margin: '0.15em 0.5em 0.25em 0.8em',
    padding: '0.1em 0.55em',
    borderRadius: '0.5em',
    whiteSpace: 'normal',
  },
  '.cm-pill.quiet': {
    outline: '1px solid var(--outline)',
    background: 'var(--panel)',
    color: 'var(--muted)',
  },
  'button.cm-pill.quiet': { color: 'var(--now)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.4em', cursor: 'pointer' },
  '.cm-lineNumbers .cm-breakpoint': {
    borderRadius: '0 1em 1em 0',
    background: 'var(--thrown)',
    color: 'var(--on-accent)',
    fontWeight: 700,
  },
  '.cm-gutter-lint': { width: '1em' },
});

export function stepMarks(events: {
  ontoggle(line: number): void;
  onmove(lines: number[]): void;
}): Extension {
  function followEdit({ docChanged, startState, state, changes }: ViewUpdate): void {
    const starts = docChanged ? startsOf(startState, startState.field(MARKS).breakpoints) : [];
    if (starts.length > 0)
      events.onmove([...new Set(starts.map((start) => state.doc.lineAt(changes.mapPos(start, 1)).number))]);
  }
  const lines = ViewPlugin.define(
    (view) => ({
      decorations: decorationsOf(view),
      update(): void {
        this.decorations = decorationsOf(view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
  return [
    MARKS,
    lines,
    THEME,
    lineNumbers({
      domEventHandlers: {
        click: ({ state }, { from }) => (events.ontoggle(state.doc.lineAt(from).number), true),
      },
    }),
    gutterLineClass.compute([MARKS, 'doc'], (state) =>
      RangeSet.of(
        startsOf(state, state.field(MARKS).breakpoints).map((start) => BREAKPOINT.range(start)),
        true,
      ),
    ),
    EditorView.updateListener.of(followEdit),
  ];
}
