import type {
  AnyView,
  BotOptions,
  BotTurn,
  Cell,
  GameRecord,
  Hint,
  Match,
  Odds,
  Result,
  ReviewedMove,
  Setup,
} from '@gridops/engine';
import type { Drill, DrillAnswer, DrillGrade, DrillProof } from '@gridops/engine/minesweeper';
import type { Remote } from '../calls';

/** Where a drill comes from: a seed, or a game that was lost. */
export type DrillSource = { readonly grade: DrillGrade; readonly seed: string } | GameRecord;

/** A drill, with the easiest way to solve it. */
export interface PosedDrill extends Drill {
  readonly proof: DrillProof;
}

/** The work that can take long. */
export interface Solvers {
  odds(view: AnyView): Result<Odds>;
  hint(view: AnyView): Result<Hint>;
  botTurn(view: AnyView, options: BotOptions): Result<BotTurn>;
  review(record: GameRecord): Result<ReviewedMove[]>;
  /** `null` for a game that was not lost by a needless risk. */
  drill(source: DrillSource): Result<PosedDrill | null>;
  answerDrill(drill: Drill, cell: Cell): Result<DrillAnswer>;
  /** A new match without its rules, which are code and cannot be posted. Call it through `dealMatch`. */
  deal(setup: Setup, chosenSeed?: string): Result<Omit<Match, 'game'>>;
}

/** The solvers, behind promises, so that they can run in a worker. */
export type Advisor = Remote<Solvers>;
