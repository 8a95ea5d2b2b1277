import { constants } from 'node:os';
import type { Host, LocalHost, ServerHost } from './host';
import { LocalBackend } from './local/local-backend';
import { nameForm } from './menu/name-form';
import { askAboutClaims } from './online/key-claims';
import { ServerBackend } from './online/server-backend';
import { holdProcessTerminal } from './process-terminal';
import { PageStack } from './ui/page-stack';
import { Terminal, type Streams } from './tty/terminal';

export type { Host, LocalHost, ServerHost } from './host';
export type { Streams } from './tty/terminal';

/** Puts up the first page, and returns what clears up after the last. */
type Start<H extends Host> = (pages: PageStack, host: H) => () => Promise<void> | void;

const enterLocal: Start<LocalHost> = (pages, host) => {
  const backend = new LocalBackend(pages, host);
  pages.act(() => backend.enter());
  return () => backend.close();
};

const enterServer: Start<ServerHost> = (pages, host) => {
  let backend: ServerBackend | undefined;
  const next = (): void => {
    backend = new ServerBackend(pages, host);
    backend.enter();
  };
  const intro = 'Your SSH key is new here, so choose a name for it. You will be asked only once.';
  const { claimName: claim } = host;
  if (claim) {
    const form = nameForm(pages, { title: 'Welcome', intro, claim, next, cancel: ['quit'] });
    pages.push(form);
    askAboutClaims(pages, host.keyClaims ?? [], () => {
      pages.dismiss(form);
      next();
    });
  } else pages.act(next);
  return () => backend?.client.close();
};

/**
 * Runs the game on a pair of streams, until the player quits, the input ends or `signal` aborts.
 * Whether it resolves or rejects, the terminal has been restored.
 */
export async function runPages(streams: Streams, host: Host, signal?: AbortSignal): Promise<void> {
  if (signal?.aborted) return;
  const pages = new PageStack(new Terminal(streams));
  const quit = (): void => pages.quit();
  signal?.addEventListener('abort', quit);
  pages.open();
  const leave = host.kind === 'local' ? enterLocal(pages, host) : enterServer(pages, host);
  try {
    await pages.finished;
  } finally {
    signal?.removeEventListener('abort', quit);
    await leave();
  }
}

/** Runs the game on this process's own terminal. A signal that ends it sets the exit code. */
export async function runInTerminal(host: LocalHost): Promise<void> {
  const pages = new PageStack(
    new Terminal({ input: process.stdin, output: process.stdout, env: process.env }),
  );
  const held = holdProcessTerminal(pages);
  const leave = enterLocal(pages, host);
  try {
    const signal = await held;
    if (signal) process.exitCode = 128 + constants.signals[signal];
  } finally {
    await leave();
  }
}
