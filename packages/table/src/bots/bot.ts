import { botTurn, orThrow, type AnyView, type BotOptions, type Move } from '@gridops/engine';

/** Why a bot lost a game that it did not play to the end. */
export interface Fault {
  readonly cause: 'illegal' | 'unreadable' | 'crash' | 'flood' | 'timeout';
  readonly message: string;
}

export type Reply = { readonly moves: readonly Move[] } | Fault;

export const isFault = (reply: object | string): reply is Fault =>
  typeof reply === 'object' && 'cause' in reply;

/** One side of one game. */
export interface Bot {
  start?(view: AnyView): void;
  turn(view: AnyView): Reply | Promise<Reply>;
  end?(view: AnyView): void;
}

/** The engine's own player. */
export const solverBot = (options: BotOptions): Bot => ({
  turn: (view) => orThrow(botTurn(view, options)),
});
