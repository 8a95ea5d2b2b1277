import type {
  AnyView,
  BotOptions,
  BotTurn,
  GameRecord,
  Hint,
  Odds,
  Result,
  ReviewedMove,
} from '@gridops/engine';

/** The solvers, behind promises, so that they can run in a worker. */
export interface Advisor {
  odds(view: AnyView): Promise<Result<Odds>>;
  hint(view: AnyView): Promise<Result<Hint>>;
  botTurn(view: AnyView, options: BotOptions): Promise<Result<BotTurn>>;
  review(record: GameRecord): Promise<Result<ReviewedMove[]>>;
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

  #ask<T>(question: Question): Promise<Result<T>> {
    return new Promise((resolve) => {
      this.#waiting.set(question.id, (result) => resolve(result as Result<T>));
      this.post(question);
    });
  }
}
