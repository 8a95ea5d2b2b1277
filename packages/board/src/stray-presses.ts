// A press is a move only if it began on something that was in view and at rest. It is stray if it
// closes a menu, or is the second half of a double tap whose first half was on something else.

/** A press this soon after the last, in milliseconds, and this near it, in pixels, repeats it. */
const [repeatTime, repeatDistance] = [500, 24];
const openMenu = ':popover-open:not([popover=manual], [popover=hint])';

interface Noted {
  readonly event: PointerEvent;
  readonly on: Element | null;
  readonly closesMenu: boolean;
  readonly overruns: boolean;
}

let latest: Noted | undefined;

const pageOf = ({ view }: UIEvent): Document => view?.document ?? document;

function elementAt(point: MouseEvent, root: DocumentOrShadowRoot = pageOf(point)): Element | null {
  const found = root.elementFromPoint(point.clientX, point.clientY);
  if (found?.shadowRoot && found.shadowRoot !== root) return elementAt(point, found.shadowRoot);
  // A button that has changed its icon is the same button, and a board that has scrolled the same board.
  return found?.closest('button, [role=grid]') ?? found;
}

const isReplaced = ({ event, on }: Noted): boolean => elementAt(event) !== on;

const repeats = (event: PointerEvent, { event: before }: Noted): boolean =>
  event.timeStamp - before.timeStamp < repeatTime &&
  Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY) < repeatDistance;

function note(event: PointerEvent): void {
  // Each board on the page hears the same press.
  if (event === latest?.event) return;
  latest = {
    event,
    on: elementAt(event),
    closesMenu: pageOf(event).querySelector(openMenu) !== null,
    overruns: !!latest && repeats(event, latest) && (latest.overruns || isReplaced(latest)),
  };
}

/** A key between two presses shows that the second is meant, as when it deals a new board. */
function noteKey({ repeat }: KeyboardEvent): void {
  if (!repeat) latest = undefined;
}

/** Follows every press on the page. A page whose buttons bring up boards should start this itself. */
export function watchPresses(home = window, signal?: AbortSignal): void {
  // A listener of its own for each caller, or the first to stop would stop them all.
  home.addEventListener('pointerdown', (event) => note(event), { signal, capture: true });
  home.addEventListener('keydown', (event) => noteKey(event), { signal, capture: true });
}

/** Whether an event belongs to a stray press. One made by a key or a screen reader never does. */
export function isStray({ type, detail }: MouseEvent): boolean {
  if (!latest) return false;
  const stray = latest.closesMenu || latest.overruns;
  if (type === 'pointerdown') return stray;
  // The mouse events that a browser makes up after a tap go to whatever is there by then.
  return detail > 0 && (stray || (latest.event.pointerType !== 'mouse' && isReplaced(latest)));
}
