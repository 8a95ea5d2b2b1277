import { columnName, sameCell, type Cell, type Size } from '@gridops/engine';
import { forEachCell, hasCell, isWithin, overlap, wholeOf, type Area } from '../area';
import { createMarkerLayer, markersOn, type Marker } from '../art/markers';
import type { Highlights } from '../config';
import { html, type Home } from '../dom';
import { Geometry } from '../geometry';
import type { Artwork, Face, Layers, Scene, Touched } from './scene';
import type { Sight } from './cell-canvas';
import { CellGrid } from './cell-grid';
import { OddsCanvas } from './odds-canvas';
import { areaInSight, bringIntoSight } from './sight';

/** On a board of more cells than this, those out of sight are drawn later, with no artwork or odds. */
const mostDrawnWhole = 1000;
/** Milliseconds by which they lag, which lets the frame with the move go first. */
const lag = 60;
/** A canvas of more pixels than this covers only what is in sight. Phones refuse twice as many. */
const mostPixels = 8_000_000;

const isPressed = ({ className }: Marker): boolean => className === 'pressed';

function drawRulers({ width, height }: Size): HTMLElement[] {
  const ruler = (
    className: string,
    length: number,
    nameOf: (place: number) => string,
  ): HTMLElement =>
    html(
      'div',
      { class: `ruler ${className}`, part: 'ruler', 'aria-hidden': 'true' },
      ...Array.from({ length }, (_, place) => html('span', {}, nameOf(place))),
    );
  return [
    ruler('corner', 0, String),
    ruler('columns', width, columnName),
    ruler('rows', height, (row) => String(row + 1)),
  ];
}

/** The scrolling part of a board, for scenes of one style and size: rulers, artwork, cells and markers. */
export class Chart {
  readonly viewport = html('div', { class: 'viewport' });
  readonly geometry: Geometry;
  readonly grid: CellGrid;
  readonly #odds = new OddsCanvas();
  readonly #artwork: Artwork;
  readonly #showMarkers: (markers: readonly Marker[]) => void;
  readonly #whole: Area;
  readonly #large: boolean;
  #scene: Scene;
  #lastPlayed: Cell | null = null;
  /** Known once the chart has been laid out. */
  #sight: Sight | undefined;
  /** Set while the chart is not displayed, when it hears of no change of colours. */
  #unseen = false;
  #markers: readonly Marker[] = [];
  #preview: readonly Marker[] = [];
  /** The cell that the mouse or the keyboard came to last. */
  #attended: Cell | null = null;
  #touched: Touched = { pressed: [], hovered: [] };
  /** The `rowKey` that each row was last drawn with: in sight, and from end to end. */
  #drawnRows: Record<'near' | 'far', unknown[]> = { near: [], far: [] };
  #spotlight: Cell | undefined;
  #timer: number | undefined;
  #recolouring = 0;

  constructor(
    scene: Scene,
    createArtwork: (layers: Layers) => Artwork,
    home: Home,
    signal: AbortSignal,
  ) {
    const { viewport } = this;
    this.#scene = scene;
    this.#whole = wholeOf(scene.size);
    this.#large = scene.size.width * scene.size.height > mostDrawnWhole;
    const geometry = (this.geometry = new Geometry(scene.size, scene.tiling));
    this.grid = new CellGrid(geometry);

    const layer = (): HTMLElement => html('div', { class: 'layer', 'aria-hidden': 'true' });
    const [under, markers, over] = [layer(), layer(), html('div', { class: 'layer' })];
    const surface = html(
      'div',
      { class: 'board-surface' },
      under,
      this.#odds.element,
      geometry.wrap && this.grid.rim,
      this.grid.element,
      over,
      markers,
    );
    viewport.classList.toggle('large', this.#large);
    viewport.append(...drawRulers(scene.size), surface);
    this.#artwork = createArtwork({ geometry, under, over, viewport });
    this.#showMarkers = createMarkerLayer(markers, geometry);
    this.#spotlight = scene.opening?.();
    if (this.#spotlight) this.grid.placeCursor(this.#spotlight);

    const look = (): void => this.#look();
    const repaint = (): void => this.#repaint();
    const resizes = new home.ResizeObserver(look);
    resizes.observe(viewport);
    resizes.observe(surface);
    viewport.addEventListener('scroll', look, { signal });
    // The browser's zoom changes the number of pixels in a cell, and may change no size.
    home.addEventListener('resize', look, { signal });
    // A canvas does not follow its font or its colours. A swatch reports a colour as a transition.
    home.document.fonts.addEventListener('loadingdone', repaint, { signal });
    surface.addEventListener('contextrestored', repaint, { signal, capture: true });
    const recolour = ({ target }: Event): void => {
      if (!(target as Element).matches('.swatch')) return;
      // A theme changes many swatches at once.
      cancelAnimationFrame(this.#recolouring);
      this.#recolouring = requestAnimationFrame(repaint);
    };
    surface.addEventListener('transitionend', recolour, { signal });
    this.#followAttention(signal);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      clearTimeout(this.#timer);
      cancelAnimationFrame(this.#recolouring);
    });
  }

  #followAttention(signal: AbortSignal): void {
    const { grid } = this;
    const attend = (cell: Cell | null): void => {
      this.#attended = cell;
      if (this.#scene.countedBy) this.mark(this.#preview);
    };
    const hover = (event: PointerEvent): void => {
      if (event.pointerType !== 'mouse') return;
      const cell = event.type === 'pointerleave' ? null : grid.cellOf(event);
      if (cell && hasCell(this.#touched.hovered, cell)) return;
      this.#touch({ hovered: cell ? [cell] : [] });
      attend(cell);
    };
    // Only plain cells have the outlines of their elements.
    grid.element.addEventListener(this.geometry.isPlain ? 'pointerover' : 'pointermove', hover, {
      signal,
    });
    grid.element.addEventListener('pointerleave', hover, { signal });
    grid.element.addEventListener('focusin', (event) => attend(grid.cellOf(event)), { signal });
    grid.element.addEventListener('focusout', () => attend(null), { signal });
  }

  draw(
    scene: Scene,
    { pointed, proof, played }: Highlights,
    lastPlayed: Cell | null,
    followsHints: boolean,
  ): void {
    this.#scene = scene;
    this.#lastPlayed = played?.at(0) ?? lastPlayed;
    const hinted = pointed?.at(0) ?? proof?.at(0);
    this.#follow(played?.at(0) ?? (followsHints ? hinted : null) ?? scene.start);
    this.#markers = [
      ...scene.markers,
      ...markersOn(proof, 'proof'),
      ...markersOn(pointed, 'pointed'),
      ...markersOn(played, 'played'),
    ];
    this.#drawCells();
  }

  /** Shows the markers of the last `draw`, and with them what a press would do. */
  mark(preview: readonly Marker[]): void {
    this.#preview = preview;
    const markers = [...this.#markCounted(), ...preview, ...this.#markers];
    this.#showMarkers(markers.filter((marker) => !isPressed(marker)));
    this.#touch({ pressed: markers.filter(isPressed).map(({ cell }) => cell) });
  }

  #markCounted(): Marker[] {
    const cell = this.#attended;
    const counted = cell && this.#scene.countedBy?.(cell);
    if (!counted) return [];
    this.grid.describe(cell, counted);
    return counted.length > 0
      ? [{ cell, className: 'counting' }, ...markersOn(counted, 'counted')]
      : [];
  }

  #touch(changes: Partial<Touched>): void {
    if (!this.#artwork.touch) return;
    const before = this.#touched;
    this.#touched = { ...before, ...changes };
    this.#artwork.touch(this.#touched);
    for (const { pressed, hovered } of [before, this.#touched]) {
      for (const cell of pressed) this.grid.press(cell, hasCell(this.#touched.pressed, cell));
      for (const cell of [...pressed, ...hovered])
        this.#drawFigure(cell, this.#scene.faceAt(cell, true));
    }
  }

  #drawFigure(cell: Cell, { figure }: Face): void {
    const { pressed, hovered } = this.#touched;
    const shown = figure && !hasCell(pressed, cell) ? figure : undefined;
    this.#odds.draw(cell, shown, shown !== undefined && hasCell(hovered, cell));
  }

  /** Puts the cursor on a cell and scrolls to it, unless it is the one followed last. */
  #follow(cell: Cell | null | undefined): void {
    const before = this.#spotlight;
    if (!cell || !isWithin(this.#whole, cell)) {
      // The opening is kept until the chart can be scrolled to it.
      if (this.#sight) this.#spotlight = undefined;
      return;
    }
    this.#spotlight = cell;
    if (before && sameCell(before, cell)) return;
    this.grid.placeCursor(cell);
    if (this.#sight) bringIntoSight(this.viewport, this.geometry, cell, this.#sight.cellSize);
  }

  #look(): void {
    const cellSize = this.grid.element.offsetWidth / this.geometry.extent.width;
    const wasUnseen = this.#unseen;
    this.#unseen = cellSize === 0;
    if (this.#unseen) return;
    if (!this.#sight && this.#spotlight)
      bringIntoSight(this.viewport, this.geometry, this.#spotlight, cellSize);
    const { geometry } = this;
    const { width, height } = geometry.extent;
    const side = Math.round(cellSize * devicePixelRatio);
    const fits = !this.#large && width * height * side ** 2 <= mostPixels;
    const area = fits ? geometry.whole : areaInSight(this.viewport, geometry, cellSize);
    const sight = { geometry, area, cellSize, side };
    if (!wasUnseen && JSON.stringify(sight) === JSON.stringify(this.#sight)) return;
    this.#sight = sight;
    this.#repaint();
  }

  #repaint(): void {
    if (!this.#sight || this.#unseen) return;
    this.#drawnRows.near = [];
    this.#odds.reset(this.#sight);
    this.#artwork.look?.(this.#sight);
    this.#drawCells();
  }

  #drawCells(): void {
    const near = this.#large ? this.#sight?.area : this.geometry.whole;
    // Before the cells, since writing on a canvas makes the browser restyle what has changed so far.
    if (near) this.#artwork.draw(this.#scene, near, this.#lastPlayed);
    this.#drawArea((near && overlap(near, this.#whole)) ?? this.#whole, near, 'near');
    if (near && this.#large) this.#timer ??= window.setTimeout(() => this.#drawFar(), lag);
  }

  #drawFar(): void {
    this.#timer = undefined;
    this.#drawArea(this.#whole, this.#sight?.area, 'far');
  }

  #drawArea(area: Area, withOdds: Area | undefined, reach: 'near' | 'far'): void {
    const changed: [Cell, Face][] = [];
    const drawn = this.#drawnRows[reach];
    for (let top = area.top; top < area.top + area.height; top++) {
      const key = this.#scene.rowKey?.(top);
      if (key !== undefined && key === drawn[top]) continue;
      drawn[top] = key;
      // A row may be put back as it was before the far pass has seen it change.
      if (reach === 'near') this.#drawnRows.far[top] = undefined;
      forEachCell({ ...area, top, height: 1 }, (cell) => {
        const face = this.#scene.faceAt(cell, withOdds !== undefined && isWithin(withOdds, cell));
        this.#drawFigure(cell, face);
        if (!this.grid.shows(cell, face)) changed.push([cell, face]);
      });
    }
    for (const [cell, face] of changed) this.grid.draw(cell, face);
  }
}
