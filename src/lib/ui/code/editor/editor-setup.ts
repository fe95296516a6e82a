import type { CodeReport } from '$lib/code-check/report.ts';
import { cpp } from '@codemirror/lang-cpp';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, type Diagnostic } from '@codemirror/lint';
import { Prec, type Extension, type Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';

/** The site's variables follow light and dark, so one theme serves both. */
const THEME = EditorView.theme({
  '&': { height: '100%', background: 'var(--panel)', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.45' },
  '.cm-gutters': { background: 'var(--panel)', color: 'var(--muted)', border: 'none' },
  '.cm-cursor': { borderLeftColor: 'var(--ink)' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--now) 8%, transparent)' },
  '.cm-selectionBackground': { background: 'color-mix(in srgb, var(--now) 28%, transparent) !important' },
  '.cm-tooltip': {
    background: 'var(--panel)',
    border: '1px solid var(--outline)',
    maxWidth: 'min(30rem, 90vw)',
  },
  '.cm-lintRange-error': { backgroundColor: 'var(--thrown-wash)' },
  // The stock red dot reads as a breakpoint.
  '.cm-lint-marker-error': { content: 'normal', color: 'var(--thrown)', fontWeight: '700' },
  '.cm-lint-marker-error::before': { content: '"!"' },
  '.cm-lintRange-warning': { backgroundColor: 'var(--edited-wash)' },
});

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction, tags.standard(tags.typeName)], color: 'var(--keyword)' },
  { tag: [tags.string, tags.character], color: 'var(--string)' },
  { tag: [tags.number, tags.bool], color: 'var(--number)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

export function editorSetup(name: string, onedit: (text: string) => void): Extension {
  return [
    minimalSetup,
    EditorView.lineWrapping,
    lintGutter(),
    highlightActiveLine(),
    cpp(),
    indentUnit.of('    '),
    THEME,
    syntaxHighlighting(COLOURS),
    // The page runs or checks again on these keys, so they must not also add a line.
    Prec.highest(keymap.of(['Ctrl-Enter', 'Meta-Enter'].map((key) => ({ key, run: (): boolean => true })))),
    EditorView.contentAttributes.of({ 'aria-label': `Code of ${name}`, tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onedit(state.doc.toString())),
  ];
}

export type Findings = Pick<CodeReport, 'diagnostics'> & Partial<CodeReport>;

/** What a result says about the lines of one file. */
export function marksIn(
  name: string,
  doc: Text,
  { diagnostics, checks = [], notes = [], causes = [] }: Findings,
): Diagnostic[] {
  const findings = [
    ...diagnostics.map((one) => ({
      ...one,
      severity: one.isOurLimit ? 'warning' : one.severity,
      message: one.plain ? `${one.plain}\n${one.message}` : one.message,
    })),
    ...checks
      .filter(
        ({ passed, isUnwritten, group }) =>
          passed === false && !isUnwritten && !(group === 'rules' && causes.length > 0),
      )
      .map(({ place, message }) => ({ ...place, message, severity: 'error' as const })),
    // The cause of a failed build is its first error.
    ...(checks.length > 0 ? causes : []).map((cause, index) => ({
      ...cause,
      severity: index === 0 ? ('error' as const) : ('info' as const),
    })),
    ...notes.map((note) => ({ ...note, severity: note.stopsGcc ? ('warning' as const) : ('info' as const) })),
  ];
  return findings.flatMap(({ file, line, severity, message }) => {
    if (file !== name || !line) return [];
    const { from, to, text } = doc.line(Math.min(line, doc.lines));
    return [
      { from: from + Math.max(text.search(/\S/), 0), to, severity, message: message.replaceAll('`', '') },
    ];
  });
}
