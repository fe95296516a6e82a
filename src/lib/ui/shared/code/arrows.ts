export interface Arrow {
  /** For SVG, from the board's corner. */
  readonly path: string;
  /** It starts in the function that is running. */
  readonly isCurrent: boolean;
}

/** More would be a tangle. Each link also names its target. */
const MOST_ARROWS = 10;
/** In ems: how far a line keeps from a variable, the lanes' spacing, and the head's size. */
const SPACING = 0.26;
const LANES = 3;

/** An arrow from each link's dot to its target. It runs between the rows of variables and down the left margin, so it crosses no text. */
export function arrowsIn(board: HTMLElement): Arrow[] {
  const dots = [...board.querySelectorAll<HTMLElement>('[data-target]')].slice(0, MOST_ARROWS);
  if (dots.length === 0) return [];
  const space = SPACING * parseFloat(getComputedStyle(board).fontSize);
  const corner = board.getBoundingClientRect();
  const boxOf = (element: Element): DOMRect => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return new DOMRect(x - corner.x, y - corner.y, width, height);
  };
  /** The edges of the row of variables that an element is in. */
  function rowOf(element: Element): { top: number; bottom: number; left: number } {
    const item = element.closest('.boxes > li') ?? element;
    const own = boxOf(item);
    const row = [...(item.parentElement?.children ?? [])]
      .map(boxOf)
      .filter(({ top, bottom }) => top < own.bottom && bottom > own.top);
    return {
      left: Math.min(...row.map(({ left }) => left)),
      top: Math.min(...row.map(({ top }) => top)),
      bottom: Math.max(...row.map(({ bottom }) => bottom)),
    };
  }

  const lanes: Element[] = [];
  const arrows = dots.flatMap((dot) => {
    const target = board.querySelector(`[data-id="${CSS.escape(dot.dataset.target ?? '')}"] > b`);
    if (!target) return [];
    if (!lanes.includes(target)) lanes.push(target);
    const [from, to, fromRow, toRow] = [boxOf(dot), boxOf(target), rowOf(dot), rowOf(target)];
    const [start, end] = [from.x + from.width / 2, to.x + Math.min(to.width / 2, 4 * space)];
    const lane = Math.min(fromRow.left, toRow.left) - space * (1 + (lanes.indexOf(target) % LANES));
    // Arrows to different parts of one row keep apart.
    const neighbours = lanes.filter((other) => rowOf(other).top === toRow.top);
    const above = toRow.top - space * (1.2 + 0.7 * (neighbours.indexOf(target) % 2));
    const isBeside = Math.abs(fromRow.top - toRow.top) < 1;
    const isJustAbove = !isBeside && above > fromRow.bottom - 1 && above - fromRow.bottom < 6 * space;
    const route = isBeside || isJustAbove ? `V${above}` : `V${fromRow.bottom + space}H${lane}V${above}`;
    const head = `l${-space} ${-space}m${space} ${space}l${space} ${-space}`;
    return {
      path: `M${start} ${from.y + from.height / 2}${route}H${end}V${to.y}${head}`,
      isCurrent: !!dot.closest('.top'),
    };
  });
  // Where arrows share a lane, the running function's are drawn on top.
  return arrows.reverse();
}
