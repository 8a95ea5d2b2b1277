/** Runs a task now, and again after each pause. Gives a function that stops it and waits for it. */
export function repeat(pause: number, task: () => Promise<void>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void>;
  const run = (): void => {
    running = task().then(() => {
      timer = setTimeout(run, pause);
    });
  };
  run();
  return async () => {
    await running;
    clearTimeout(timer);
  };
}
