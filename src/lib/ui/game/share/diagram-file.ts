import fontAddress from '@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-wght-normal.woff2?url';
import { download } from '../../shared/download.ts';

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 16;
const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'stroke-linecap', 'opacity'];
const TYPE = ['font-family', 'font-size', 'font-weight', 'text-anchor', 'dominant-baseline'];

/** The theme's variables outside any media query, which are the light ones. */
function lightTheme(): string {
  return [...document.styleSheets]
    .filter(({ href }) => !href || href.startsWith(location.origin))
    .flatMap((sheet) => [...sheet.cssRules])
    .flatMap((rule) =>
      rule instanceof CSSStyleRule && rule.selectorText === ':root' ? rule.style.cssText : [],
    )
    .join('');
}

/** Attributes, unlike CSS variables and classes, are understood by slide and drawing programs. */
function inlineStyles(shapes: readonly SVGElement[]): void {
  for (const shape of shapes) {
    const style = getComputedStyle(shape);
    if (style.opacity === '0' || style.display === 'none') shape.remove();
    else if (shape.tagName !== 'g')
      for (const name of shape.tagName === 'text' ? [...PAINT, ...TYPE] : PAINT)
        shape.setAttribute(name, style.getPropertyValue(name).replace('rgba(0, 0, 0, 0)', 'none'));
  }
  for (const shape of shapes) for (const name of ['class', 'style', 'tabindex']) shape.removeAttribute(name);
}

/** Labels are placed for this font. If it cannot be fetched, the viewer's own stands in. */
async function fontFace(): Promise<string> {
  const response = await fetch(fontAddress).catch(() => undefined);
  if (!response?.ok) return '';
  const bytes = new Uint8Array(await response.arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `@font-face{font-family:"Atkinson Hyperlegible Next Variable";font-weight:200 800;src:url(data:font/woff2;base64,${data})}`;
}

/** The diagram as now shown, in light colours, as a file that needs nothing else. */
async function standalone(diagram: SVGSVGElement): Promise<string> {
  const copy = diagram.cloneNode(true) as SVGSVGElement;
  const shapes = [...copy.querySelectorAll<SVGElement>('*')];
  copy.style.cssText = lightTheme();
  for (const shape of shapes) shape.style.animation = shape.style.transition = 'none';
  // Styles are computed only inside the document. The copy is gone again before the next paint.
  diagram.after(copy);
  inlineStyles(shapes);
  copy.remove();

  const { x, y, width, height } = diagram.viewBox.baseVal;
  const box = { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const paper = document.createElementNS(SVG, 'rect');
  for (const [name, value] of Object.entries({ ...box, fill: 'white' })) paper.setAttribute(name, `${value}`);
  const font = document.createElementNS(SVG, 'style');
  font.textContent = await fontFace();
  copy.prepend(font, paper);
  for (const name of ['class', 'style']) copy.removeAttribute(name);
  copy.setAttribute('viewBox', Object.values(box).join(' '));
  copy.setAttribute('width', `${box.width}`);
  copy.setAttribute('height', `${box.height}`);
  return new XMLSerializer().serializeToString(copy);
}

export async function downloadDiagram(diagram: SVGSVGElement, name: string): Promise<void> {
  download(name, new Blob([await standalone(diagram)], { type: 'image/svg+xml' }));
}
