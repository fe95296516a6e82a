export const allowsMotion = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A held key steps faster than this, and no animation would be seen. */
const STEADY_MS = 60;

/** Starting an animation is slow, so it waits until the step is on screen and has stayed there. It returns a way to stop. */
export function animateStep(
  element: Element,
  keyframes: PropertyIndexedKeyframes,
  duration: number,
): () => void {
  let animation: Animation | undefined;
  const timer = setTimeout(() => {
    if (allowsMotion()) animation = element.animate(keyframes, { duration, easing: 'ease-in-out' });
  }, STEADY_MS);
  return () => {
    clearTimeout(timer);
    animation?.cancel();
  };
}
