/** A part of a game's screen that `<gridops-game>` and the web app share. */
export interface Widget<State> {
  readonly element: Element;
  /** Draws a state at once. */
  readonly show: (state: State) => void;
  /** Stops its timers and listeners, until it is next shown. */
  readonly stop?: () => void;
}

/** Told of what is no event of the game, for a sound and for a screen reader. */
export type OnSignal = (signal: 'tick' | 'turn' | 'aim' | 'arrange', words?: string) => void;
