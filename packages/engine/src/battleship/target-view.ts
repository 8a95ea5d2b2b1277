import type { Cell, Grid } from '../core/grid';
import type { Tally } from './tally';
import type { FiringRules } from './config';
import type { Fleet } from './fleet/fleet';
import { salvoSize, type Mark, type Round, type Target } from './target';

/** The count beside one row or column. */
export interface LineCount {
  /** The ship cells in the line. */
  readonly total: number;
  /** Whether all of them have been hit, so that the line can be dimmed. */
  readonly complete: boolean;
}

/** What may be seen of a board under fire. */
export interface TargetView {
  readonly marks: Grid<Mark>;
  /** The shots gathered for the next salvo. In a game for two, only their player sees them. */
  readonly aimed: readonly Cell[];
  /** The shots that the next salvo takes. */
  readonly salvo: number;
  /** The report on each turn so far. */
  readonly rounds: readonly Round[];
  readonly tally: Tally;
  /** The points that firing at this board has earned. */
  readonly points: number;
  /** The counts beside each line, in games that show them. */
  readonly counts: {
    readonly rows: readonly LineCount[];
    readonly columns: readonly LineCount[];
  } | null;
  /** The ships on this board, for their owner, and for everyone at the end. */
  readonly fleet: Fleet | null;
}

function lineCounts({ fleet, hits }: Target, lines: number, axis: keyof Cell): LineCount[] {
  const totals = Array.from({ length: lines }, () => 0);
  for (const { cells } of fleet) for (const cell of cells) totals[cell[axis]]++;
  const unfound = [...totals];
  for (const cell of hits) unfound[cell[axis]]--;
  return totals.map((total, line) => ({ total, complete: unfound[line] === 0 }));
}

export function viewTarget(
  rules: FiringRules,
  target: Target,
  sees: { readonly aimed: boolean; readonly fleet: boolean; readonly counts: boolean },
): TargetView {
  return {
    marks: target.marks,
    aimed: sees.aimed ? target.aimed : [],
    salvo: salvoSize(rules, target),
    rounds: target.rounds,
    tally: target.tally,
    points: target.points,
    counts:
      rules.lineCounts && sees.counts
        ? {
            rows: lineCounts(target, rules.height, 'row'),
            columns: lineCounts(target, rules.width, 'column'),
          }
        : null,
    fleet: sees.fleet && target.fleet.length > 0 ? target.fleet : null,
  };
}
