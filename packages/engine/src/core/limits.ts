/** The largest input that the engine accepts. Past a limit comes a `too-large` error that names it. */
export const limits = {
  /** Cells along either side of a Minesweeper board. */
  minesweeperSide: 1000,
  /** Bombs in one cell. */
  minesPerCell: 6,
  /** Neighbours of one Minesweeper cell. */
  neighbours: 26,
  /** Rows or columns that a step in a `neighbourhood` may cross. */
  stepLength: 50,
  /** Cells along either side of a Battleship board. */
  battleshipSide: 64,
  /** Ships in a fleet. */
  ships: 32,
  /** Milliseconds that each player of a duel starts with. */
  clockTime: 86_400_000,
  /** Milliseconds that a move in a duel adds. */
  clockIncrement: 3_600_000,
  /** Characters in a seed. */
  seedLength: 256,
  /** Characters in a player's name. */
  nameLength: 24,
  /** Cells in a picture. */
  pictureCells: 40_000,
  /** Characters in a picture's title or caption. */
  captionLength: 2000,
  /** Bytes in a record, position or layout file. */
  fileBytes: 67_108_864,
  /** Bytes in a share code, once decoded. */
  shareCodeBytes: 65_536,
} as const;
