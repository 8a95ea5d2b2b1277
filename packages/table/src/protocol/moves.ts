import { limits, type Move } from '@gridops/engine';
import * as v from 'valibot';

/** The moves that a player may send. `tick` and `forfeit` are the referee's alone. */
type SentType = Exclude<Move['type'], 'tick' | 'forfeit'>;

export const whole = v.pipe(v.number(), v.safeInteger());
const cell = v.object({ row: whole, column: whole });
const cells = v.array(cell);
const fleet = v.pipe(v.array(v.object({ name: v.string(), cells })), v.maxLength(limits.ships));

/** The fields of each move. Only their form is checked here, and the game judges the rest. */
const fields: Readonly<Record<SentType, v.ObjectEntries>> = {
  reveal: { cell },
  chord: { cell },
  flag: { cell },
  fire: { cell },
  back: { cell: v.optional(cell) },
  cut: { wire: whole },
  pause: {},
  resume: {},
  resign: {},
  place: { fleet: v.optional(fleet) },
  mark: { cells, mark: v.picklist(['unknown', 'water', 'ship']) },
};

export const move = v.variant(
  'type',
  Object.entries(fields).map(([type, entries]) => v.object({ type: v.literal(type), ...entries })),
) as v.GenericSchema as v.GenericSchema<Move & { readonly type: SentType }>;
