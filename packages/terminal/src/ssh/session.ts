import { confine } from '@gridops/server';
import type { ServerChannel, Session } from 'ssh2';
import type { Streams } from '../index';
import type { WindowSize } from './display';

/** A shell with a terminal, which is how a client asks for the game. */
export interface Shell {
  readonly channel: ServerChannel;
  readonly size: WindowSize;
  readonly env: Streams['env'];
}

export interface SessionListener {
  opened(shell: Shell): void;
  resized(size: WindowSize): void;
  /** The client closed the session, or was refused. */
  ended(): void;
  readonly failed: (error: unknown) => void;
}

const onlyTheGame = 'This server offers only the game, and runs no commands. Connect without one.';
const needsTerminal = 'Gridops needs a terminal. Connect from one, or add -t to the ssh command.';

/** The variables that say what a terminal can show. No others are kept. */
const displayVariables = /^(LANG|LC_ALL|LC_CTYPE|COLORTERM|NO_COLOR)$/;

// Two things that ssh2's types leave out: a request that wants no answer comes with nothing to
// answer by, and a session gives up its channel only once.
type Answer = (() => void) | undefined;
type Open = () => ServerChannel | undefined;

export function closeChannel(channel: ServerChannel, status: number): void {
  try {
    channel.exit(status);
    channel.end();
  } catch (error) {
    channel.emit('error', error);
  }
}

/** Answers a session's requests. ssh2 refuses all that are not listened for here, such as SFTP. */
export function negotiate(session: Session, listener: SessionListener): void {
  // Many clients send no locale, and nearly all of those can show Unicode.
  const env: Record<string, string> = { LANG: 'C.UTF-8' };
  let size: WindowSize | undefined;

  const take = (open: Open): ServerChannel | undefined => {
    const channel = open();
    if (channel) confine(channel, listener.failed);
    return channel;
  };
  // ssh shows no reason for a refused request, so the channel is opened just to give one.
  const refuse = (channel: ServerChannel, reason: string): void => {
    channel.stderr.write(reason + (size ? '\r\n' : '\n'), () => closeChannel(channel, 1));
    listener.ended();
  };

  session.on('env', (accept: Answer, reject: Answer, { key, val }) => {
    const wanted = displayVariables.test(key);
    if (wanted) env[key] = val;
    (wanted ? accept : reject)?.();
  });
  session.on('pty', (accept: Answer, _reject, request) => {
    size = request;
    env.TERM = (request as { term?: string }).term ?? '';
    accept?.();
  });
  session.on('window-change', (accept: Answer, _reject, request) => {
    size &&= request;
    listener.resized(request);
    accept?.();
  });
  session.on('exec', (open: Open) => {
    const channel = take(open);
    if (channel) refuse(channel, onlyTheGame);
  });
  session.on('shell', (open: Open) => {
    const channel = take(open);
    if (channel && size) listener.opened({ channel, size, env });
    else if (channel) refuse(channel, needsTerminal);
  });
  session.on('close', () => listener.ended());
}
