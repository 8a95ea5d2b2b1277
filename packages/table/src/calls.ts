import { fail, type Result } from '@gridops/engine';

// Calls to a worker, in the browser or in Node. What the worker offers is an object of functions
// that return results, and a dead worker is one more failed result.

type Method = (...args: unknown[]) => Result<unknown>;

/** The same methods, behind promises. */
export type Remote<Methods> = {
  readonly [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => infer Answer
    ? (...args: Args) => Promise<Answer>
    : never;
};

/** A message to a worker. */
export interface Call {
  readonly id: number;
  readonly method: string;
  readonly args: readonly unknown[];
}

/** A worker's message about the {@link Call} with the same id. */
export interface Reply {
  readonly id: number;
  readonly result: Result<unknown>;
}

/** A worker's whole job: `onmessage = ({ data }) => postMessage(reply(methods, data))`. */
export function reply(methods: object, { id, method, args }: Call): Reply {
  const run = (methods as Partial<Record<string, Method>>)[method];
  return { id, result: run?.(...args) ?? fail('not-now', `This worker has no ${method}.`) };
}

/** An object whose every method is a call to `ask`. */
export function remote<Methods>(
  ask: (method: keyof Methods & string, args: unknown[]) => Promise<Result<unknown>>,
): Remote<Methods> {
  return new Proxy({} as Remote<Methods>, {
    // With a `then`, it would be taken for a promise.
    get: (_, method: keyof Methods & string) =>
      method === 'then' ? undefined : (...args: unknown[]) => ask(method, args),
  });
}

/** The caller's end of a worker, which matches replies to calls. */
export class Caller {
  readonly #waiting = new Map<number, (result: Result<unknown>) => void>();
  #made = 0;

  constructor(private readonly post: (call: Call) => void) {}

  readonly ask = (method: string, args: unknown[]): Promise<Result<unknown>> =>
    new Promise((resolve) => {
      const id = this.#made++;
      this.#waiting.set(id, resolve);
      this.post({ id, method, args });
    });

  /** To be called with each message from the worker. */
  receive({ id, result }: Reply): void {
    this.#waiting.get(id)?.(result);
    this.#waiting.delete(id);
  }

  /** To be called if the worker dies: every open call gets this error. */
  abandon(error: Result<never>): void {
    for (const id of [...this.#waiting.keys()]) this.receive({ id, result: error });
  }

  /** The calls that have no reply yet. */
  get open(): number {
    return this.#waiting.size;
  }
}
