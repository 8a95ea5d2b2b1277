import type { PageStack } from './ui/page-stack';

const fatalSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * Keeps the process's own terminal in raw mode while the pages run, and gives it back however the run
 * ends or pauses. Returns the signal that ended it, if one did.
 */
export async function holdProcessTerminal(pages: PageStack): Promise<NodeJS.Signals | undefined> {
  const { stdin, stdout } = process;
  let fatal: NodeJS.Signals | undefined;

  const take = (): void => {
    // Node skips the call if it believes that the mode is set, but a shell may have changed it.
    stdin.setRawMode(false).setRawMode(true);
    pages.open();
  };
  const giveBack = (): void => {
    pages.terminal.close();
    stdin.setRawMode(false);
  };
  const suspend = (target: number): void => {
    giveBack();
    process.off('SIGTSTP', suspendSelf);
    // This returns when the job is continued, or at once where no shell could continue it.
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', suspendSelf);
    take();
  };
  const suspendSelf = (): void => suspend(process.pid);
  const resume = (): void => {
    take();
    // A stopped process hears nothing of a change in the window's size.
    process.kill(process.pid, 'SIGWINCH');
  };
  const hangUp = (): void => pages.quit();
  const end = (signal: NodeJS.Signals): void => {
    fatal = signal;
    pages.quit();
  };

  const hooks: [event: string, hook: typeof end][] = [
    ...fatalSignals.map((signal): [string, typeof end] => [signal, end]),
    // Before Node prints the error, which would otherwise vanish with the game's screen.
    ['uncaughtExceptionMonitor', giveBack],
    ['exit', giveBack],
  ];
  if (process.platform !== 'win32') {
    hooks.push(['SIGTSTP', suspendSelf], ['SIGCONT', resume]);
    // Raw mode turns Ctrl-Z into a key. It stops the whole job, as `npm start` may be the parent.
    pages.onSuspend = () => suspend(0);
  }
  for (const [event, hook] of hooks) process.on(event, hook);
  // These stay on, since a closed window fails the very writes that restore it.
  for (const stream of [stdin, stdout]) stream.on('error', hangUp);
  try {
    take();
    await pages.finished;
    return fatal;
  } finally {
    giveBack();
    for (const [event, hook] of hooks) process.off(event, hook);
  }
}
