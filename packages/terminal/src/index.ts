import { constants } from 'node:os';
import type { Host, LocalHost, ServerHost } from './host';
import { LocalBackend } from './local/local-backend';
import { nameForm } from './menu/name-form';
import { askAboutClaims } from './online/key-claims';
import { ServerBackend } from './online/server-backend';
import { holdProcessTerminal } from './process-terminal';
import { ScreenStack } from './ui/screen-stack';
import { Terminal, type Streams } from './tty/terminal';

export type { Host, LocalHost, ServerHost } from './host';
export type { Streams } from './tty/terminal';

/** Puts up the first screen, and returns what clears up after the last. */
type Start<H extends Host> = (screens: ScreenStack, host: H) => () => Promise<void> | void;

const enterLocal: Start<LocalHost> = (screens, host) => {
  const backend = new LocalBackend(screens, host);
  screens.act(() => backend.enter());
  return () => backend.close();
};

const enterServer: Start<ServerHost> = (screens, host) => {
  let backend: ServerBackend | undefined;
  const next = (): void => {
    backend = new ServerBackend(screens, host);
    backend.enter();
  };
  const intro = 'Your SSH key is new here, so choose a name for it. You will be asked only once.';
  const { claimName: claim } = host;
  if (claim) {
    const form = nameForm(screens, { title: 'Welcome', intro, claim, next, cancel: ['quit'] });
    screens.push(form);
    askAboutClaims(screens, host.keyClaims ?? [], () => {
      screens.dismiss(form);
      next();
    });
  } else screens.act(next);
  return () => backend?.client.close();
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
  const screens = new ScreenStack(new Terminal(streams));
  const quit = (): void => screens.quit();
  signal?.addEventListener('abort', quit);
  screens.open();
  const leave = host.kind === 'local' ? enterLocal(screens, host) : enterServer(screens, host);
  try {
    await screens.finished;
  } finally {
    signal?.removeEventListener('abort', quit);
    await leave();
  }
}

/** Runs the game on this process's own terminal. A signal that ends it sets the exit code. */
export async function runInTerminal(host: LocalHost): Promise<void> {
  const screens = new ScreenStack(
    new Terminal({ input: process.stdin, output: process.stdout, env: process.env }),
  );
  const held = holdProcessTerminal(screens);
  const leave = enterLocal(screens, host);
  try {
    const signal = await held;
    if (signal) process.exitCode = 128 + constants.signals[signal];
  } finally {
    await leave();
  }
}
