import type { Cell } from '@gridops/engine';
import { Card } from './card';
import { Chart } from './chart/chart';
import type { Board, BoardConfig, Tool } from './config';
import { homeOf, setAttribute } from './dom';
import type { Change, Scene } from './chart/scene';
import { drawingOf, styles } from './games';
import type { Press } from './press';
import { listenForInput } from './input/listen';
import { listenForZoom } from './input/zoom';
import { lightFuse } from './widgets/lone-defusal';
import defusalCss from './widgets/lone-defusal.css?inline';

/** A chart, with its listeners, which serves for as long as scenes have the same key and it stays in its page. */
interface Mounted {
  readonly key: string;
  readonly page: Document;
  readonly chart: Chart;
  readonly zoomBy: (factor: number) => void;
  readonly stop: AbortController;
}

/** Milliseconds for which a released cell may wait, pressed, for the next view. */
const longestLinger = 120;

/** A framework passes new handlers at every render, which changes nothing that is drawn. */
function looksDifferent(before: BoardConfig, after: BoardConfig): boolean {
  return (Object.keys(after) as (keyof BoardConfig)[]).some((key) =>
    typeof after[key] === 'function' ? !before[key] : after[key] !== before[key],
  );
}

/**
 * Draws a board at the end of an element, as wide as that element allows. The board knows no rules: it
 * reports moves, and shows whichever view it is given next.
 *
 * @example
 * ```js
 * const play = (move) => board.set({ view: viewAfter(move) });
 * const board = createBoard(document.querySelector('#game'), { view, onMove: play, onDefuse: play });
 * ```
 *
 * @throws TypeError if there is no element, or the view is not one of the engine's.
 */
export function createBoard(element: Element | ShadowRoot, initial: BoardConfig): Board {
  const given: unknown = element;
  // An iframe's elements are no instances of this window's `Node`.
  if (!(element as Node | null)?.nodeType)
    throw new TypeError(`createBoard needs an element to draw in, and got ${String(given)}.`);
  return drawBoard(element, initial, lightFuse);
}

/** With no `light` it leaves a defusal to the screen around it, which knows the game's time. */
export function drawBoard(
  element: Element | ShadowRoot,
  initial: BoardConfig,
  light?: typeof lightFuse,
): Board {
  const sceneOf = (of: BoardConfig): Scene => drawingOf(of.view).sceneOf(of.view, of);
  let config = { ...initial };
  let scene = sceneOf(config);
  let mounted: Mounted | undefined;
  let state: 'drawn' | 'stale' | 'destroyed' = 'drawn';
  let lastPlayed: Cell | null = null;
  let held: Press | null = null;
  let lingering: number | undefined;
  let fuse: { readonly deadline: number; readonly putOut?: () => void } | null = null;
  let [pressed, wasPlayable, wasUsed] = [false, false, false];
  const card = new Card((factor) => mounted?.zoomBy(factor), choose);
  const hasMoved = (): boolean => mounted?.page !== card.host.ownerDocument;
  // Nothing tells of a move into an iframe, but the styles are lost on the way, and with them the size.
  const moves = new ResizeObserver(() => {
    if (hasMoved()) setTimeout(draw);
  });

  const isPlayable = (): boolean => scene.open && config.onMove !== undefined && !config.onCell;

  const set: Board['set'] = (changes) => {
    if (state === 'destroyed') return;
    const next = { ...config, ...changes };
    const redraw = looksDifferent(config, next);
    [scene, config] = [sceneOf(next), next];
    if (!redraw) return;
    if (state === 'drawn') queueMicrotask(draw);
    state = 'stale';
  };

  const change: Change = (changes) => {
    set(changes);
    if (changes.pencil) config.onPencil?.(changes.pencil);
    if (changes.fleet) config.onFleet?.(changes.fleet);
  };

  function choose(tool: Tool): void {
    config = { ...config, tool };
    config.onTool?.(tool);
  }

  function resize(cellSize: number): void {
    config = { ...config, cellSize };
    card.draw(scene, config);
    config.onZoom?.(cellSize);
  }

  function hold(next: Press | null): void {
    clearTimeout(lingering);
    lingering = undefined;
    held = next;
  }

  function press(next: Press | null): void {
    hold(next);
    queueMicrotask(drawPress);
  }

  function drawPress(): void {
    // A stale board is about to be drawn, and the press with it.
    if (state !== 'drawn') return;
    const markers = held && isPlayable() ? scene.preview(held, config.tool ?? 'dig') : [];
    mounted?.chart.mark(markers);
    const digging = markers.some(({ className }) => className === 'pressed');
    if (digging !== pressed) config.onPress?.((pressed = digging));
  }

  function act(released: Press): void {
    wasUsed = true;
    config.onCell?.(released.cell, released.intent === 'secondary');
    if (!isPlayable()) return;
    lastPlayed = released.cell;
    // A move with odds is shown once they are worked out, and the cell stays down until then.
    if (pressed && config.odds) {
      press(released);
      lingering = window.setTimeout(press, longestLinger, null);
    }
    scene.act(released, config.tool ?? 'dig', change);
  }

  function mount(key: string): Mounted {
    const hadFocus = mounted?.chart.grid.hasFocus();
    mounted?.stop.abort();
    held = null;
    card.style([...styles, defusalCss]);
    const stop = new AbortController();
    const drawing = drawingOf(config.view);
    const chart = new Chart(
      scene,
      (layers) => drawing.createArtwork(scene, layers, change),
      homeOf(card.host),
      stop.signal,
    );
    const { viewport, grid, geometry } = chart;
    card.frame(viewport, scene, geometry);
    if (hadFocus) grid.focusQuietly();
    listenForInput(
      chart,
      {
        press,
        act,
        type: (cell, key) => config.onType?.(cell, key) ?? false,
        // An editor may want to fill a hole.
        skips: (cell) => !config.onCell && scene.isHole?.(cell) === true,
        hasLongPress: () => scene.hasLongPress || config.onCell !== undefined,
        hasStrokes: () => isPlayable() && scene.hasStrokes === true,
      },
      stop.signal,
    );
    const zoomBy = listenForZoom(
      { viewport, grid: grid.element, columns: geometry.extent.width, resize },
      stop.signal,
    );
    return { key, page: card.host.ownerDocument, chart, zoomBy, stop };
  }

  function drawDefusal(): void {
    const defusal = config.onMove && 'defusal' in config.view ? config.view.defusal : null;
    if (defusal?.deadline === fuse?.deadline) return;
    fuse?.putOut?.();
    fuse = defusal && { ...defusal, putOut: light?.(card.element, defusal, () => config) };
  }

  function draw(): void {
    if (state === 'destroyed') return;
    state = 'drawn';
    if (lingering !== undefined) hold(null);
    const key = [config.view.game, scene.style, scene.size.width, scene.size.height].join();
    if (mounted?.key !== key || hasMoved()) mounted = mount(key);
    card.draw(scene, config);
    const { chart, page } = mounted;
    const playable = isPlayable();
    setAttribute(chart.grid.element, 'aria-label', config.label ?? scene.label);
    setAttribute(chart.grid.element, 'aria-readonly', String(!playable && !config.onCell));
    // An editor's hint changes at every edit, and must not carry off the cursor.
    wasUsed ||= chart.grid.hasFocus();
    chart.draw(scene, config.highlights ?? {}, lastPlayed, !config.onCell || !wasUsed);
    drawPress();
    if (config.autofocus && playable && !wasPlayable && page.activeElement === page.body)
      chart.grid.focusQuietly();
    wasPlayable = playable;
    drawDefusal();
  }

  element.append(card.host);
  moves.observe(card.host);
  draw();
  return {
    set,
    destroy() {
      state = 'destroyed';
      mounted?.stop.abort();
      clearTimeout(lingering);
      moves.disconnect();
      fuse?.putOut?.();
      card.remove();
    },
  };
}
