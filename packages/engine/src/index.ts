export * from './core/result';

/** Minesweeper: the rules, the duel and the solver. */
export * as minesweeper from './minesweeper';
/** Battleship: the rules, for one player or two, and the solver. */
export * as battleship from './battleship';
