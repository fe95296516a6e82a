const waiting = new Set<() => void>();
let observer: IntersectionObserver | undefined;

/** Calls back once the next frame has been painted, and returns a way to call that off. */
export function afterPaint(callback: () => void): () => void {
  // An observer first reports just after a frame.
  observer ??= new IntersectionObserver(() => {
    observer?.disconnect();
    for (const one of [...waiting]) if (waiting.delete(one)) one();
  });
  observer.observe(document.documentElement);
  waiting.add(callback);
  return () => void waiting.delete(callback);
}

export const allowsMotion = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Starting an animation is slow, so it waits until the step itself is on screen. */
export function animateAfterPaint(
  element: Element,
  keyframes: PropertyIndexedKeyframes,
  duration: number,
): () => void {
  let animation: Animation | undefined;
  const callOff = afterPaint(() => {
    if (allowsMotion()) animation = element.animate(keyframes, { duration, easing: 'ease-in-out' });
  });
  return () => {
    callOff();
    animation?.cancel();
  };
}
