import { fail } from '@gridops/engine';
import { Caller, remote, type Remote, type Reply } from '@gridops/table';

export interface InWorker<Methods> {
  readonly methods: Remote<Methods>;
  /** Ends the work under way, whose calls fail. The next call starts a new worker. */
  readonly stop: () => void;
}

/** The methods of a worker, which is not fetched until the first call. */
export function inWorker<Methods>(start: () => Worker): InWorker<Methods> {
  let worker: Worker | undefined;
  const stop = (): void => {
    worker?.terminate();
    worker = undefined;
    caller.abandon(
      fail('not-now', 'The solver could not be run. Check the connection and try again.'),
    );
  };
  const caller = new Caller((call) => {
    if (!worker) {
      worker = start();
      worker.onmessage = ({ data }: MessageEvent<Reply>) => caller.receive(data);
      worker.onerror = stop;
    }
    worker.postMessage(call);
  });
  return { methods: remote<Methods>(caller.ask), stop };
}
