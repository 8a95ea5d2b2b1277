// What the API reference is built from: the engine's entries, and the board's.

export * from '../../packages/engine/src/reference';
/** A board for a game that your code holds. Import these from `@gridops/board`. */
export * as board from '../../packages/board/src';
/** The types of `<gridops-game>`, which importing `@gridops/board/element` defines. */
export * as element from '../../packages/board/src/element/types';
