/** Runs in the page. Lists what collides in a rendered diagram, measured in the SVG's own units. */
export function diagramFaults(svg: SVGSVGElement) {
  type Box = { x: number; y: number; width: number; height: number };
  const inset = ({ x, y, width, height }: Box, by: number) => ({
    x: x + by,
    y: y + by,
    width: width - 2 * by,
    height: height - 2 * by,
  });
  const holds = (box: Box, { x, y }: { x: number; y: number }) =>
    x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  const encloses = (outer: Box, inner: Box) =>
    holds(outer, inner) && holds(outer, { x: inner.x + inner.width, y: inner.y + inner.height });
  const overlap = (a: Box, b: Box) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

  // A text's own box includes the font's leading, so its height is taken from the ink.
  const pen = document.createElement('canvas').getContext('2d')!;
  function ink(text: SVGTextElement) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = pen.measureText(text.textContent);
    const { x, width } = text.getBBox();
    return { name: text.textContent, x, width, y: text.getStartPositionOfChar(0).y - up, height: up + down };
  }
  const textsOf = (group: Element) => [...group.querySelectorAll('text')].map(ink);

  const states = [...svg.querySelectorAll<SVGGElement>('[data-state]')].map((group) => {
    const borders = [...group.querySelectorAll('rect')].map((rect) => inset(rect.getBBox(), 0));
    return { ...borders[0], name: group.dataset.state, inside: borders.at(-1)!, texts: textsOf(group) };
  });
  const edges = [...svg.querySelectorAll<SVGGElement>('[data-edge]')].map((group) => {
    const path = group.querySelector('path')!;
    const points = Array.from({ length: path.getTotalLength() / 3 + 1 }, (_, i) =>
      path.getPointAtLength(i * 3),
    );
    return {
      ...group.dataset,
      points,
      head: group.querySelector('polygon')!.getBBox(),
      labels: textsOf(group),
    };
  }) as {
    edge?: string;
    from?: string;
    to?: string;
    points: DOMPoint[];
    head: Box;
    labels: ReturnType<typeof ink>[];
  }[];
  const labels = edges.flatMap((edge) => edge.labels);

  const faults: string[] = [];
  if (states.length === 0 || labels.length === 0) faults.push('nothing is drawn');
  for (const { edge, from, to, points, head } of edges) {
    for (const state of states) {
      if (points.some((point) => holds(inset(state, 2), point))) faults.push(`${edge} crosses ${state.name}`);
      if (state.name === from && !holds(inset(state, -3), points[0])) faults.push(`${edge} misses ${from}`);
      if (state.name === to && !overlap(inset(state, -3), head)) faults.push(`${edge} misses ${to}`);
    }
    for (const label of labels)
      if (overlap(head, label) || points.some((point) => holds(inset(label, -1), point)))
        faults.push(`${edge} crosses "${label.name}"`);
  }
  for (const boxes of [[...states, ...labels], states.flatMap(({ texts }) => texts)])
    boxes.forEach((box, index) => {
      if (!encloses(svg.viewBox.baseVal, box)) faults.push(`"${box.name}" is outside the picture`);
      for (const other of boxes.slice(index + 1))
        if (overlap(box, other)) faults.push(`"${box.name}" overlaps "${other.name}"`);
    });
  for (const { name, inside, texts } of states)
    for (const text of texts) if (!encloses(inside, text)) faults.push(`"${text.name}" does not fit ${name}`);
  return faults;
}
