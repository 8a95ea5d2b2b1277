import { botTurn } from '@gridops/engine';
import { Caller, deal, remote, reply, type Call, type Reply, type Solvers } from '@gridops/table';

/**
 * The whole built script, which scripts/bundle.js wraps in a function of this name. Its text is run
 * again as the worker: a page opened from disk may load no worker's file, and a second copy of the
 * engine inside the script would be weight for nothing.
 */
declare const gridopsScript: () => void;

const name = 'gridops-computer';

/** The computer is asked only for its turns and for deals, which keeps proofs and review out of the script. */
const answer = (call: Call): Reply => reply({ botTurn, deal }, call);

/** If the script is running as the computer's worker, has it answer the page. */
export function answerIfWorker(): void {
  if (typeof self === 'undefined' || self.name !== name) return;
  self.onmessage = ({ data }: MessageEvent<Call>) => self.postMessage(answer(data));
}

/** A page's security policy may refuse a worker at once, or later by an error event. */
function startWorker(): Worker | null {
  const script = new Blob([`(${String(gridopsScript)})()`], { type: 'text/javascript' });
  const address = URL.createObjectURL(script);
  try {
    return new Worker(address, { name });
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** The computer's side of one game, and its search for a board. It thinks in a worker, or in the page if that may have none. */
export class Computer {
  readonly #caller = new Caller((call) => this.#ask(call));
  readonly advisor = remote<Solvers>(this.#caller.ask);
  /** `null` once there is to be none. */
  #worker: Worker | null | undefined;

  stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }

  /** A table asks one question at a time. */
  #ask(call: Call): void {
    if (this.#worker === undefined) this.#worker = startWorker();
    const thinkHere = (event?: Event): void => {
      event?.preventDefault();
      this.stop();
      this.#caller.receive(answer(call));
    };
    if (this.#worker) {
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#caller.receive(data);
      this.#worker.onerror = thinkHere;
      this.#worker.postMessage(call);
    } else thinkHere();
  }
}
