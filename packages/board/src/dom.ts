/** `undefined` leaves an attribute out. */
type Attributes = Readonly<Record<string, string | number | undefined>>;
type Child = Node | string | false | null | undefined;

function fill<Made extends Element>(
  element: Made,
  attributes: Attributes,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export const path = (className: string, d = ''): SVGPathElement =>
  svg('path', { class: className, d });

/** Writes an attribute only if it differs, since even an equal write makes a browser look again. */
export function setAttribute(element: Element, name: string, value: string | null): void {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/** The same for text, which a screen reader would otherwise read out again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Sets private CSS variables: `{ row: 2 }` is `--_row: 2`. A strict policy forbids a `style` attribute. */
export function withVariables<Styled extends ElementCSSInlineStyle>(
  element: Styled,
  variables: Attributes,
): Styled {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--_${name}`, value === undefined ? null : String(value));
  return element;
}

const awaitingPaint: (() => void)[] = [];

function runAwaiting(): void {
  for (const work of awaitingPaint.splice(0)) work();
}

/** Calls back once the next frame is painted, for work that the frame need not wait for. */
export function afterPaint(work: () => void): void {
  if (awaitingPaint.push(work) === 1) requestAnimationFrame(() => setTimeout(runAwaiting));
  // A hidden page has no frames.
  if (document.hidden) runAwaiting();
}

export type Home = typeof window;

/** The window that a node is in, which in an iframe is not the script's own. */
export const homeOf = (node: Element): Home => node.ownerDocument.defaultView ?? window;

const sheets = new WeakMap<Document, Record<string, CSSStyleSheet | undefined>>();

/** Styles an element's shadow root, as must be done again in each document that it moves to. */
export function adopt(host: Element, ...texts: string[]): void {
  const { document, CSSStyleSheet } = homeOf(host);
  const parsed = sheets.get(document) ?? {};
  sheets.set(document, parsed);
  if (!host.shadowRoot || host.ownerDocument !== document) return;
  host.shadowRoot.adoptedStyleSheets = texts.map((css) => {
    if (!parsed[css]) (parsed[css] = new CSSStyleSheet()).replaceSync(css);
    return parsed[css];
  });
}

/** Leaves the children alone if they are these already, since one that is moved loses the focus. */
export function setChildren(
  parent: Element,
  ...wanted: (Element | false | null | undefined)[]
): void {
  const children = wanted.filter((child) => !!child);
  const same =
    parent.children.length === children.length &&
    children.every((child, index) => parent.children[index] === child);
  if (!same) parent.replaceChildren(...children);
}
