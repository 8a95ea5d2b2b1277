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

/** Where a drill comes from: a seed, or a game that was lost. */
export type DrillSource = { readonly grade: DrillGrade; readonly seed: string } | GameRecord;

/** A drill, with the easiest way to solve it. */
export interface PosedDrill extends Drill {
  readonly proof: DrillProof;
}

/** The solvers, behind promises, so that they can run in a worker. */
export interface Advisor {
  odds(view: AnyView): Promise<Result<Odds>>;
  hint(view: AnyView): Promise<Result<Hint>>;
  botTurn(view: AnyView, options: BotOptions): Promise<Result<BotTurn>>;
  review(record: GameRecord): Promise<Result<ReviewedMove[]>>;
  /** `null` for a game that was not lost by a needless risk. */
  drill(source: DrillSource): Promise<Result<PosedDrill | null>>;
  answerDrill(drill: Drill, cell: Cell): Promise<Result<DrillAnswer>>;
  /** A new match without its rules, which are code and cannot be posted. Call it through `dealMatch`. */
  deal(setup: Setup, chosenSeed?: string): Promise<Result<Omit<Match, 'game'>>>;
}

/** A call to an {@link Advisor}, as a message to a worker. */
export type Question = {
  [Method in keyof Advisor]: {
    readonly id: number;
    readonly method: Method;
    readonly args: Parameters<Advisor[Method]>;
  };
}[keyof Advisor];

/** A worker's reply to the {@link Question} with the same id. */
export interface Answer {
  readonly id: number;
  readonly result: Result<unknown>;
}

/** An advisor that asks a worker, which passes each question to `answer` and posts what it returns. */
export class WorkerAdvisor implements Advisor {
  readonly #waiting = new Map<number, (result: Result<unknown>) => void>();
  #asked = 0;

  constructor(private readonly post: (question: Question) => void) {}

  /** To be called with each message from the worker. */
  receive({ id, result }: Answer): void {
    this.#waiting.get(id)?.(result);
    this.#waiting.delete(id);
  }

  /** To be called if the worker dies: every open question gets this error. */
  abandon(error: Result<never>): void {
    for (const id of [...this.#waiting.keys()]) this.receive({ id, result: error });
  }

  /** The questions that have not been answered yet. */
  get open(): number {
    return this.#waiting.size;
  }

  odds: Advisor['odds'] = (...args) => this.#ask({ id: this.#asked++, method: 'odds', args });
  hint: Advisor['hint'] = (...args) => this.#ask({ id: this.#asked++, method: 'hint', args });
  botTurn: Advisor['botTurn'] = (...args) =>
    this.#ask({ id: this.#asked++, method: 'botTurn', args });
  review: Advisor['review'] = (...args) => this.#ask({ id: this.#asked++, method: 'review', args });
  drill: Advisor['drill'] = (...args) => this.#ask({ id: this.#asked++, method: 'drill', args });
  answerDrill: Advisor['answerDrill'] = (...args) =>
    this.#ask({ id: this.#asked++, method: 'answerDrill', args });
  deal: Advisor['deal'] = (...args) => this.#ask({ id: this.#asked++, method: 'deal', args });

  #ask<T>(question: Question): Promise<Result<T>> {
    return new Promise((resolve) => {
      this.#waiting.set(question.id, (result) => resolve(result as Result<T>));
      this.post(question);
    });
  }
}
