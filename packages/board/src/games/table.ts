import type { BoardView } from '../config';
import type { GameDefinition } from '../chart/scene';

export type Definitions = {
  readonly [Name in BoardView['game']]: GameDefinition<Extract<BoardView, { game: Name }>>;
};

/** The games that a board can draw. */
export interface Games {
  /** Throws for what is no view of theirs, which a caller without types may well pass. */
  readonly definitionOf: (view: BoardView | undefined) => GameDefinition;
  readonly styles: readonly string[];
}

export function gamesOf(definitions: Partial<Definitions>, styles: readonly string[]): Games {
  const definitionOf: Games['definitionOf'] = (view) => {
    const definition = view && Object.hasOwn(definitions, view.game) && definitions[view.game];
    if (definition) return definition;
    const names = Object.keys(definitions).join(', ');
    throw new TypeError(`A board's view must come from the engine, with a game of: ${names}.`);
  };
  return { definitionOf, styles };
}
