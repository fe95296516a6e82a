import { allowsMotion } from '../motion.ts';

const TIMING = { duration: 280, easing: 'ease-out' };

/**
 * Call it just before the layout changes. The diagram then glides from where it was, and the panels fade in.
 * It returns a way to call that off.
 */
export function glide(screen: HTMLElement): (() => void) | undefined {
  const diagram = screen.querySelector('.diagram');
  if (!diagram || !allowsMotion()) return undefined;
  const from = diagram.getBoundingClientRect();
  const frame = requestAnimationFrame(() => {
    const to = diagram.getBoundingClientRect();
    const scale = Math.min(from.width / to.width, from.height / to.height);
    const [x, y] = [from.left + from.right - to.left - to.right, from.top + from.bottom - to.top - to.bottom];
    diagram.animate({ transform: [`translate(${x / 2}px, ${y / 2}px) scale(${scale})`, 'none'] }, TIMING);
    for (const panel of screen.querySelectorAll('.program > *')) panel.animate({ opacity: [0.2, 1] }, TIMING);
  });
  return () => cancelAnimationFrame(frame);
}
