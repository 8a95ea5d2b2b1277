import { constants } from 'node:os';
import type { Host, LocalHost, ServerHost } from './host';
import { LocalVenue } from './local/local-venue';
import { nameForm } from './name-form';
import { ServerVenue } from './online/server-venue';
import { holdProcessTerminal } from './process-terminal';
import { Stage } from './stage';
import { Terminal, type Streams } from './terminal/terminal';

export type { Host, LocalHost, LocalScores, Scoreboard, ServerHost } from './host';
export type { Streams } from './terminal/terminal';

/** Puts up the first screen, and returns what clears up after the last. */
type Entrance<H extends Host> = (stage: Stage, host: H) => () => Promise<void> | void;

const enterLocal: Entrance<LocalHost> = (stage, host) => {
  const venue = new LocalVenue(stage, host);
  stage.act(() => venue.enter());
  return () => venue.close();
};

const enterServer: Entrance<ServerHost> = (stage, host) => {
  let venue: ServerVenue | undefined;
  const next = (): void => {
    venue = new ServerVenue(stage, host);
    venue.enter();
  };
  const intro = 'Your SSH key is new here, so choose a name for it. You will be asked only once.';
  const { claimName: claim } = host;
  if (claim)
    stage.push(nameForm(stage, { title: 'Welcome', intro, claim, next, cancel: ['quit'] }));
  else stage.act(next);
  return () => venue?.client.close();
};

/**
 * Runs the game on a pair of streams, until the player quits, the input ends or `signal` aborts.
 * Whether it resolves or rejects, the terminal has been restored.
 */
export async function runScreens(
  streams: Streams,
  host: Host,
  signal?: AbortSignal,
): Promise<void> {
  if (signal?.aborted) return;
  const stage = new Stage(new Terminal(streams));
  const quit = (): void => stage.quit();
  signal?.addEventListener('abort', quit);
  stage.open();
  const leave = host.kind === 'local' ? enterLocal(stage, host) : enterServer(stage, host);
  try {
    await stage.finished;
  } finally {
    signal?.removeEventListener('abort', quit);
    await leave();
  }
}

/** Runs the game on this process's own terminal. A signal that ends it sets the exit code. */
export async function runInTerminal(host: LocalHost): Promise<void> {
  const stage = new Stage(
    new Terminal({ input: process.stdin, output: process.stdout, env: process.env }),
  );
  const held = holdProcessTerminal(stage);
  const leave = enterLocal(stage, host);
  try {
    const signal = await held;
    if (signal) process.exitCode = 128 + constants.signals[signal];
  } finally {
    await leave();
  }
}
