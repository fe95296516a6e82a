import type { Page } from '@playwright/test';

/** Runs in the page. Sizes are in pixels, and `faults` names whatever is cut off or covered. */
async function measureInPage() {
  // The panels measure themselves in the first frame.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const all = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll<HTMLElement>(selector)].filter((one) => one.checkVisibility());
  const box = (element: Element) => element.getBoundingClientRect();
  const textBoxes = (element: Element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  };
  const holds = (outer: DOMRect, { left, top, right, bottom }: DOMRect) =>
    left >= outer.left - 1 && top >= outer.top - 1 && right <= outer.right + 1 && bottom <= outer.bottom + 1;
  const meets = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const [listing] = all('[aria-label="C++ code"] [tabindex]');
  const [stack] = all('[aria-label="Call stack"]');
  const [diagram] = all('[aria-label^="State diagram"]');
  const lines = all('[data-line]', listing);
  const inView = lines.filter((line) => holds(box(listing), box(line)));
  const sentence = all('[role="status"] > p', document.querySelector('main')!);
  const panels = [
    ...all('[aria-label="C++ code"], [aria-label="Output"], [aria-label="Controls"], table'),
    diagram,
    ...(stack ? [stack] : []),
  ];
  const { scrollWidth, scrollHeight } = document.documentElement;

  const faults = [
    (scrollWidth > innerWidth || scrollHeight > innerHeight) && 'The page scrolls',
    stack &&
      (stack.scrollHeight > stack.clientHeight + 1 || stack.scrollWidth > stack.clientWidth + 1) &&
      'The stack is cut off',
    ...[
      ...panels,
      ...sentence,
      ...all('header, main [role="group"] > button:not(.screen-reader-only *)'),
    ].map((one) => !holds(screen, box(one)) && `Off the screen: ${one.ariaLabel ?? one.textContent}`),
    ...panels.flatMap((panel) =>
      [...sentence.flatMap(textBoxes), ...panels.filter((other) => other !== panel).map(box)].map(
        (other) => meets(box(panel), other) && `Something covers ${panel.ariaLabel}`,
      ),
    ),
    ...all('li li', stack ?? listing).map(
      (variable) =>
        !holds(box(variable.closest('ol > li')!), box(variable)) && `Cut off: ${variable.textContent}`,
    ),
    ...inView.flatMap((line) => {
      const code = textBoxes(line.querySelector('code')!);
      return [
        code.some(({ right }) => right > box(listing).right) && `Line ${line.dataset.line} is cut off`,
        all('.pill', listing).some((label) => code.some((text) => meets(box(label), text))) &&
          `A label covers line ${line.dataset.line}`,
      ];
    }),
  ];
  return {
    faults: [...new Set(faults.filter(Boolean))],
    codeSize: parseFloat(getComputedStyle(lines[0].querySelector('code')!).fontSize),
    lines: inView.map((line) => line.querySelector('code')!.textContent!.trim()),
    showsCurrentLine: inView.some((line) => line.ariaCurrent),
    showsStack: !!stack,
    isException: !!stack?.textContent!.match(/“|char/),
    diagramWidth: box(diagram).width,
    codeWidth: box(listing).width,
    sentence: sentence.map(({ textContent }) => textContent).join(' '),
  };
}

export const measure = (page: Page) => page.evaluate(measureInPage);

export const SIZES = [
  { width: 1920, height: 1080, codeSize: 30, lines: 9 },
  { width: 1280, height: 720, codeSize: 20, lines: 9 },
  { width: 1024, height: 768, codeSize: 20, lines: 7 },
  { width: 800, height: 600, codeSize: 16, lines: 7 },
  { width: 820, height: 720, codeSize: 16, lines: 7 },
];
