import * as v from 'valibot';

const cells = v.pipe(v.array(v.object({ row: v.number(), column: v.number() })), v.readonly());
const ship = v.object({ name: v.string(), cells: v.pipe(cells, v.minLength(1)) });
const mark = v.object({
  type: v.literal('mark'),
  cells,
  mark: v.picklist(['unknown', 'water', 'ship']),
});

export const sketchSchema = v.object({
  fleet: v.optional(v.pipe(v.array(ship), v.readonly())),
  /** As water, or on a minefield with a question mark. */
  pencilled: v.optional(cells),
  /** The moves that would undo a puzzle's marks, the latest last. */
  reversals: v.optional(v.pipe(v.array(v.union([mark, v.array(mark)])), v.readonly())),
});

/** The player's work on a game that is no move, so that the game never hears of it. */
export type Sketch = v.InferOutput<typeof sketchSchema>;
