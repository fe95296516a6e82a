import type { Attachment } from 'svelte/attachments';

const controlAt = ({ target }: Event): Element | null =>
  target instanceof Element ? target.closest('a, button, label, summary, tr, g') : null;

/** The first click of two may put another control under the mouse. The second was never meant for that one. */
export const dropStraySecondClicks: Attachment<Window> = (window) => {
  let first: Element | null = null;
  function onClick(event: MouseEvent): void {
    if (event.detail === 1) first = controlAt(event);
    if (event.detail < 2 || controlAt(event) === first) return;
    event.preventDefault();
    event.stopPropagation();
  }
  window.addEventListener('click', onClick, { capture: true });
  return () => window.removeEventListener('click', onClick, { capture: true });
};
