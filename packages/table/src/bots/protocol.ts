import type { AnyView, Move } from '@gridops/engine';
import * as v from 'valibot';
import { plural } from '../wording/formats';
import { isFault, type Bot, type Fault, type Reply } from './bot';
import { botGameOf } from './games';

/** Lines of text to and from a program. */
export interface Channel {
  /** Makes sure that the program is running, before a game. */
  begin(): void;
  tell(line: string): void;
  ask(line: string): Promise<string | Fault>;
  /** Gives up on the program, whose next line could be the answer to anything. */
  drop(): void;
}

// The engine judges the values, and words its refusals well.
const answerSchema = v.union([
  v.object({ moves: v.array(v.looseObject({ type: v.string() })) }),
  v.object({ cells: v.array(v.object({ row: v.number(), column: v.number() })) }),
]);

const answerLine = v.pipe(v.string(), v.parseJson(), answerSchema);

const mostQuoted = 80;

function readReply(line: string, view: AnyView): Reply {
  const answer = v.safeParse(answerLine, line);
  if (!answer.success) {
    const shown = line.length > mostQuoted ? `${line.slice(0, mostQuoted)}…` : line;
    const expected = '{"cells": [{"row": 0, "column": 0}]} or {"moves": […]}';
    return { cause: 'unreadable', message: `An answer is ${expected}, but it wrote: ${shown}` };
  }
  if ('moves' in answer.output)
    return { moves: answer.output.moves as readonly object[] as Move[] };

  const { cells } = answer.output;
  const game = botGameOf(view);
  const shots = game.shots(view);
  if (cells.length <= shots || game.takesMore)
    return { moves: cells.map((cell) => game.moveAt(cell)) };
  return {
    cause: 'illegal',
    message: `It named ${cells.length} cells for ${plural(shots, 'shot')}.`,
  };
}

/** A program as one side of a run's game of this `number`. */
export function programBot(channel: Channel, number: number): Bot {
  /** An answer that left out the preparation, which stands for the first turn after it. */
  let early: Reply | undefined;

  async function ask(view: AnyView): Promise<Reply> {
    const game = botGameOf(view);
    const turn = {
      type: 'turn',
      view,
      position: game.evidenceIn(view).position,
      shots: game.shots(view),
    };
    const line = await channel.ask(JSON.stringify(turn));
    if (isFault(line)) return line;
    const reply = readReply(line, view);
    if (isFault(reply) && reply.cause === 'unreadable') channel.drop();
    return reply;
  }

  return {
    start(view) {
      channel.begin();
      channel.tell(JSON.stringify({ type: 'start', number, view }));
    },

    async turn(view) {
      const game = botGameOf(view);
      const forced = game.forcedMove?.(view);
      if (forced) return { moves: [forced] };
      const reply = early ?? (await ask(view));
      early = undefined;
      const preparation = game.preparation?.(view);
      if (!preparation || isFault(reply) || reply.moves.at(0)?.type === preparation.type)
        return reply;
      if (reply.moves.length > 0) early = reply;
      return { moves: [preparation] };
    },

    // Each seed of a run follows from any other, so a program is never told one.
    end: (view) =>
      channel.tell(
        JSON.stringify({ type: 'end', result: view.status, view: { ...view, seed: null } }),
      ),
  };
}
