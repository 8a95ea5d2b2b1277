import { createContext, use, useLayoutEffect, useState } from 'react';
import * as v from 'valibot';
import { createStore, useStore, type Store } from '../../kit/store';

const cells = v.pipe(v.array(v.object({ row: v.number(), column: v.number() })), v.readonly());
const ship = v.object({ name: v.string(), cells: v.pipe(cells, v.minLength(1)) });

export const sketchSchema = v.object({
  fleet: v.optional(v.pipe(v.array(ship), v.readonly())),
  /** As water, or on a minefield with a question mark. */
  pencilled: v.optional(cells),
  /** The moves that would undo a puzzle's marks, the latest last. */
  reversals: v.optional(
    v.array(
      v.object({ type: v.literal('mark'), cells, mark: v.picklist(['unknown', 'water', 'ship']) }),
    ),
  ),
});

/** The player's work on a game that is no move, so that the game never hears of it. */
export type Sketch = v.InferOutput<typeof sketchSchema>;

export const SketchContext = createContext<Store<Sketch> | null>(null);

/** Like `useState`, but kept with the game on the screen. */
export function useSketch<Part extends keyof Sketch>(
  part: Part,
  initial: () => NonNullable<Sketch[Part]>,
): [NonNullable<Sketch[Part]>, (value: NonNullable<Sketch[Part]>) => void] {
  const [unkept] = useState(() => createStore<Sketch>({}));
  const store = use(SketchContext) ?? unkept;
  const kept = useStore(store)[part];
  const [first] = useState(() => kept ?? initial());
  // A first value that was drawn at random must not be drawn again by a reload.
  useLayoutEffect(() => {
    if (!store.get()[part] && first.length > 0) store.set({ ...store.get(), [part]: first });
  }, [store, part, first]);
  return [kept ?? first, (value) => store.set({ ...store.get(), [part]: value })];
}
