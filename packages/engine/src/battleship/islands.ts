import { sameCell, type Cell, type Size } from '../core/grid';
import { readGaps } from '../core/read-shape';
import { failed, succeed, type ErrorCode, type Result } from '../core/result';

/** A Battleship board, which may have land. */
export interface Waters extends Size {
  /** Cells that hold no ship and take no shot. Ships may lie beside them. None by default. */
  readonly islands?: readonly Cell[];
}

/** @internal */
export const isIsland = ({ islands = [] }: Waters, cell: Cell): boolean =>
  islands.some((land) => sameCell(land, cell));

/** @internal Checks the islands of a config or position, and leaves them out if there are none. */
export function withCheckedIslands<Board extends Size>(
  { islands, ...board }: Board & { readonly islands?: unknown },
  code: ErrorCode,
): Result<Board & Waters> {
  const plain = board as unknown as Board;
  const land = readGaps(islands ?? [], plain, code, 'islands');
  if (failed(land)) return land;
  return succeed(land.right.length > 0 ? { ...plain, islands: land.right } : plain);
}
