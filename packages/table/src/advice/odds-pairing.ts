import { failed, type AnyView, type Odds, type Result } from '@gridops/engine';
import { sameEvidence } from '../games';
import { Listeners } from '../listeners';

/** Milliseconds that a move may wait for its odds before it is drawn without them. */
const longestWait = 100;

type Answer = Result<Odds | null>;

/** Gives `null` if the board changed before the odds came. */
export type AskOdds = (view: AnyView) => Promise<Answer>;

/** What to draw, and the odds that belong to it, if they are known. */
export interface Annotated<Shown> {
  readonly shown: Shown;
  readonly answer: Answer | null;
}

export interface OddsPairing<Shown> {
  readonly get: () => Annotated<Shown>;
  readonly subscribe: (listener: () => void) => () => void;
  /** Gives the latest thing to show, and its view if odds are wanted. */
  readonly follow: (shown: Shown, view: AnyView | null) => void;
}

export const oddsIn = ({ answer }: Annotated<unknown>): Odds | null =>
  answer && !failed(answer) ? answer.right : null;

/**
 * Pairs what is shown with the odds of its view. While new odds are being worked out, the last pair
 * is kept for a moment, so that a board and its odds change together and do not blink. One question is
 * asked at a time, so that a quick player does not queue up work on boards that are already gone.
 */
export function createOddsPairing<Shown>(first: Shown, ask: AskOdds): OddsPairing<Shown> {
  const listeners = new Listeners<null>();
  let paired: Annotated<Shown> = { shown: first, answer: null };
  let latest: { shown: Shown; view: AnyView | null } = { shown: first, view: null };
  let known: { view: AnyView; answer: Answer } | undefined;
  let asking = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(answer: Answer | null): void {
    clearTimeout(timer);
    timer = undefined;
    const { shown } = latest;
    if (shown === paired.shown && answer === paired.answer) return;
    paired = { shown, answer };
    listeners.tell(null);
  }

  function askAbout(view: AnyView): void {
    asking = true;
    void ask(view).then((answer) => {
      asking = false;
      if (failed(answer) || answer.right) known = { view, answer };
      update();
    });
  }

  function update(): void {
    const { view } = latest;
    if (!view) show(null);
    else if (known && sameEvidence(known.view, view)) show(known.answer);
    else {
      if (!asking) askAbout(view);
      if (paired.answer) timer ??= setTimeout(show, longestWait, null);
      else show(null);
    }
  }

  return {
    get: () => paired,
    subscribe: (listener) => listeners.add(listener),
    follow(shown, view) {
      latest = { shown, view };
      update();
    },
  };
}
