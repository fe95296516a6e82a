import type { Attachment } from 'svelte/attachments';

/**
 * Calls `measure` when the element is resized, and when anything that `inputs` reads has changed.
 * It waits for the frame, so that the page is laid out once for all who measure it and for painting.
 */
export function beforePaint(measure: (isResized: boolean) => void, inputs: () => unknown): Attachment {
  return (element) => {
    const observer = new ResizeObserver(() => measure(true));
    observer.observe(element);
    $effect(() => {
      inputs();
      const frame = requestAnimationFrame(() => measure(false));
      return (): void => cancelAnimationFrame(frame);
    });
    return () => observer.disconnect();
  };
}
