import type { EdgeLayout, Point } from './diagram.ts';

export type Box = Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;

export const LABEL_LINE_HEIGHT = 21;
const CORNER_RADIUS = 12;
const ARROW_LENGTH = 14;
const ARROW_HALF_WIDTH = 7.5;

export function boxAround([x, y]: Point, [width, height]: Point): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Estimated from the letters, so that the diagram needs no browser to lay it out. */
export function labelBox(label: string, at: Point): Box {
  const lines = label.split('\n');
  const widthOf = (line: string): number =>
    [...line].reduce(
      (width, letter) => width + (/[ ,ilrtf1]/.test(letter) ? 6.8 : /[mwO]/.test(letter) ? 15 : 11.4),
      14,
    );
  return boxAround(at, [Math.max(...lines.map(widthOf)), lines.length * LABEL_LINE_HEIGHT + 5]);
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number): Point {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** Where a level or upright stretch enters and leaves a label that sits on it. */
function gapFor(from: Point, to: Point, at: Point, box: Box): readonly [Point, Point] | undefined {
  const along = from[1] === to[1] ? 0 : 1;
  const sitsOnIt =
    at[1 - along] === from[1 - along] && (at[along] - from[along]) * (at[along] - to[along]) < 0;
  const half = (along === 0 ? box.width : box.height) / 2;
  return sitsOnIt ? [towards(at, from, half), towards(at, to, half)] : undefined;
}

/** An SVG path with rounded corners that stops at the arrowhead, and is broken for the label if there is one. */
export function edgePath({ route, labelAt }: EdgeLayout, label?: string): string {
  let path = `M${route[0]}`;
  for (let i = 1; i < route.length; i++) {
    const [from, to, next] = [route[i - 1], route[i], route.at(i + 1)];
    const gap = label && labelAt && gapFor(from, to, labelAt, labelBox(label, labelAt));
    if (gap) path += `L${gap[0]}M${gap[1]}`;
    const radius = (other: Point): number =>
      Math.min(CORNER_RADIUS, Math.hypot(other[0] - to[0], other[1] - to[1]) / 2);
    path += next
      ? `L${towards(to, from, radius(from))}Q${to} ${towards(to, next, radius(next))}`
      : `L${towards(to, from, ARROW_LENGTH - 1)}`;
  }
  return path;
}

/** The `points` of the arrowhead's polygon. */
export function arrowhead({ route }: EdgeLayout): string {
  const tip = route[route.length - 1];
  const [x, y] = towards(tip, route[route.length - 2], ARROW_LENGTH);
  const scale = ARROW_HALF_WIDTH / ARROW_LENGTH;
  const [dx, dy] = [(tip[1] - y) * scale, (x - tip[0]) * scale];
  return `${tip} ${x + dx},${y + dy} ${x - dx},${y - dy}`;
}
