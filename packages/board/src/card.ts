import burstCss from './art/burst.css?inline';
import cardCss from './card.css?inline';
import chartCss from './chart/chart.css?inline';
import type { BoardConfig, Tool } from './config';
import { adopt, html, path, setAttribute, svg, withVariables } from './dom';
import type { Geometry } from './geometry';
import type { Scene } from './chart/scene';
import themesCss from './themes.css?inline';

/** Boards up to this side are comfortable on any screen, and get no zoom buttons. */
const smallSide = 10;
/** Boards of more columns than this scroll sooner than shrink, so that a finger can hit a cell. */
const mostNarrowColumns = 16;
const toolNames = ['dig', 'flag'] as const;
const slotNames = ['head', 'foot', 'cover'] as const;

const icon = (d: string): SVGElement =>
  svg('svg', { viewBox: '0 0 24 24', 'aria-hidden': 'true' }, path('icon', d));
const slot = (name: (typeof slotNames)[number]): HTMLElement => html('slot', { name });

/** What surrounds a chart, in a shadow root: the caller's own elements, the tools and the zoom buttons. */
export class Card {
  readonly host = html('div', { exportparts: 'card, head, frame, ruler, foot, tools, zoom' });
  readonly element = html('div', { part: 'card' });
  readonly #head = html('div', { class: 'head', part: 'head' }, slot('head'));
  readonly #frame = html('div', { class: 'frame', part: 'frame' }, slot('cover'));
  readonly #foot = html('div', { class: 'foot', part: 'foot' });
  readonly #zoom = html('div', { class: 'zoom', part: 'zoom' });
  readonly #tools = html('div', {
    class: 'tools',
    part: 'tools',
    role: 'radiogroup',
    'aria-label': 'A tap or click will',
  });
  readonly #slotted = new Map<string, Element | undefined>();

  constructor(
    zoomBy: (factor: number) => void,
    private readonly choose: (tool: Tool) => void,
  ) {
    const zoomButton = (label: string, factor: number, d: string): HTMLElement => {
      const button = html('button', { type: 'button', 'aria-label': label, title: label }, icon(d));
      button.addEventListener('click', () => zoomBy(factor));
      return button;
    };
    this.#zoom.append(
      zoomButton('Zoom out', 0.8, 'M5 12h14'),
      zoomButton('Zoom in', 1.25, 'M5 12h14M12 5v14'),
    );
    this.#foot.append(this.#tools, slot('foot'), this.#zoom);
    this.element.append(this.#head, this.#frame, this.#foot);
    this.host.attachShadow({ mode: 'open' }).append(this.element);
  }

  style(more: readonly string[]): void {
    adopt(this.host, themesCss, cardCss, chartCss, burstCss, ...more);
  }

  /** Takes a chart's viewport in place of the last. */
  frame(viewport: HTMLElement, { style, size, tools }: Scene, geometry: Geometry): void {
    this.#tools.replaceChildren(
      ...(tools ? toolNames.map((tool) => this.#toolChoice(tool, ...tools[tool])) : []),
    );
    this.#frame.querySelector('.viewport')?.remove();
    this.#frame.prepend(viewport);
    this.element.className = `card ${style}${size.width > mostNarrowColumns ? ' wide' : ''}`;
    const first = geometry.centreOf({ row: 0, column: 0 });
    withVariables(this.element, {
      columns: size.width,
      rows: size.height,
      across: geometry.extent.width,
      down: geometry.extent.height,
      pitch: geometry.tile.pitch,
      x: first.x - 0.5,
      y: first.y - 0.5,
    });
  }

  draw({ size, tools, open }: Scene, config: BoardConfig): void {
    const { theme = 'light', controls = true, tool = 'dig', cellSize, onMove } = config;
    const zoomable = controls && Math.max(size.width, size.height) > smallSide;
    const tooled = controls && tools !== undefined && onMove !== undefined;
    setAttribute(this.element, 'data-theme', theme);
    withVariables(this.element, { zoom: cellSize === undefined ? undefined : `${cellSize}px` });
    this.#head.toggleAttribute('hidden', !config.head);
    // The foot outlasts the tools, so that nothing moves when the game ends.
    this.#foot.toggleAttribute('hidden', !config.foot && !zoomable && !tooled);
    this.#tools.toggleAttribute('hidden', !tooled || !open);
    for (const input of this.#tools.querySelectorAll('input')) input.checked = input.value === tool;
    this.#zoom.toggleAttribute('hidden', !zoomable);
    for (const name of slotNames) this.#fill(name, config[name]);
  }

  remove(): void {
    for (const name of slotNames) this.#fill(name, undefined);
    this.host.remove();
  }

  #toolChoice(tool: Tool, label: string, d: string): HTMLElement {
    const input = html('input', { type: 'radio', name: 'tool', value: tool });
    input.addEventListener('change', () => this.choose(tool));
    return html('label', {}, input, icon(d), label);
  }

  #fill(name: string, element: Element | undefined): void {
    const before = this.#slotted.get(name);
    if (element === before) return;
    this.#slotted.set(name, element);
    if (before?.parentNode === this.host && before.slot === name) {
      before.removeAttribute('slot');
      before.remove();
    }
    if (element) this.host.appendChild(element).slot = name;
  }
}
