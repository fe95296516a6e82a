import type { Attachment } from 'svelte/attachments';

export interface Shortcut {
  /** Values of `KeyboardEvent.key`, with letters in lower case. */
  readonly keys: readonly string[];
  readonly does: string;
  readonly run: (key: string) => void;
}

/** A clicker's "blank the screen" button sends one of these. */
export const BLANK_KEYS: readonly string[] = ['b', '.'];
/** A clicker's keys that edit nothing in a one-line field. */
const NEVER_FOR_A_FIELD = ['PageDown', 'PageUp', 'ArrowDown', 'ArrowUp'];
/** Even a menu that is being worked from the keyboard gives these up. */
const NEVER_FOR_A_MENU = /^(ArrowRight|ArrowLeft|PageDown|PageUp|[?.\d])$/;
const OPENS_A_MENU = ['Enter', ' ', 'F4'];

/** Whether a key pressed in a field means "I have finished typing" rather than an edit. */
export function leavesField(field: HTMLInputElement, key: string): boolean {
  const { value, selectionStart } = field;
  const atEnd = selectionStart === value.length;
  if (key === 'Enter' || NEVER_FOR_A_FIELD.includes(key)) return true;
  if (key === 'ArrowLeft') return value === '';
  // A space ends a seed, unless the seed itself was begun with one. In a list of dice it separates.
  if (key === ' ') return atEnd && field.dataset.spaces === undefined && /^\S+$/.test(value);
  return key === 'ArrowRight' && atEnd;
}

/** Leaving a field applies it. One that is refused keeps the focus. */
async function leave(field: HTMLInputElement): Promise<boolean> {
  field.blur();
  // The field is marked invalid by the update that the blur has queued.
  await Promise.resolve();
  const refused = field.ariaInvalid === 'true';
  if (refused) field.focus();
  return !refused;
}

function onKeyInField(event: KeyboardEvent, field: HTMLInputElement, key: string, shortcut?: Shortcut): void {
  const isForDigits = field.inputMode === 'numeric';
  const isBlankButton = BLANK_KEYS.includes(key) && !/0x/i.test(field.value);
  if (shortcut && (key === 'Escape' || (isForDigits && field.value === '' && !/\d/.test(key)))) {
    event.preventDefault();
    shortcut.run(key);
  } else if (leavesField(field, key) ? shortcut || key === 'Enter' : isBlankButton && shortcut) {
    event.preventDefault();
    void leave(field).then((accepted) => accepted && shortcut?.run(key));
  } else if (isBlankButton && isForDigits) event.preventDefault();
}

/** Listens on the whole window, so that a clicker works wherever the focus was left. Use one to a page. */
export function shortcuts(list: () => readonly Shortcut[]): Attachment<Window> {
  // A control keeps the focus after a click or a finished choice, though nobody is working it any more.
  // Keys are then the page's. Reached with Tab, it has its usual keys.
  let focusIsLeftOver = false;
  /** The key that is down is moving through a closed menu's options. */
  let isBrowsingMenu = false;

  function onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Tab') focusIsLeftOver = false;
    // These belong to a pop-up menu while it is open.
    if (/^(Escape|ArrowDown|ArrowUp)$/.test(event.key) && document.querySelector(':popover-open')) return;
    const { target } = event;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const shortcut = list().find(({ keys }) => keys.includes(key));

    // Wherever the focus is, F5 would reload.
    if (key !== 'F5' && target instanceof HTMLElement) {
      if (target.closest('dialog, textarea, option, [contenteditable]')) return;
      if (target instanceof HTMLInputElement && target.type === 'text')
        return onKeyInField(event, target, key, shortcut);
      if (target instanceof HTMLSelectElement && !focusIsLeftOver) {
        isBrowsingMenu = !OPENS_A_MENU.includes(key);
        if (!NEVER_FOR_A_MENU.test(key)) return;
      } else if (target instanceof HTMLSelectElement && /^(.|Arrow.*|Page.*|Home|End)$/.test(key)) {
        // Left with the focus, the menu would pick another option on this key.
        target.blur();
        event.preventDefault();
      }
      if (key === ' ' && !focusIsLeftOver && target.matches('button, input, summary')) return;
      // Firefox presses a focused button on the key's release whatever its press did.
      if (key === ' ' && shortcut) target.blur();
    }
    if (!shortcut) return;
    event.preventDefault();
    shortcut.run(key);
  }

  function onChange({ target }: Event): void {
    if (target instanceof HTMLSelectElement) focusIsLeftOver = !isBrowsingMenu;
  }

  return (window) => {
    const stop = new AbortController();
    const { signal } = stop;
    window.addEventListener('keydown', onKey, { signal });
    window.addEventListener('keyup', () => (isBrowsingMenu = false), { signal });
    window.addEventListener('pointerdown', () => (focusIsLeftOver = true), { signal });
    window.addEventListener('change', onChange, { signal });
    return () => stop.abort();
  };
}
