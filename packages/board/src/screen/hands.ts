import { failed, type Cell, type Move, type Result } from '@gridops/engine';
import type { Fleet } from '@gridops/engine/battleship';
import { Eraser, screenOf, type Reversal, type Table } from '@gridops/table';
import type { OnSignal } from '../widgets/widget';

/** The player's work on a game that is no move, so that the game never hears of it. */
export interface Sketch {
  readonly fleet?: Fleet;
  readonly pencilled?: readonly Cell[];
  readonly reversals?: readonly Reversal[];
}

/** What a front end provides for someone who plays at a table, and does not only watch. */
export interface Player {
  readonly sketch: { get(): Sketch; set(sketch: Sketch): void };
  /** Shows why a move was refused. */
  readonly say: (message: string) => void;
  readonly onSignal?: OnSignal;
}

/** All that a player does at a table goes through here. */
export class Hands {
  readonly onSignal: OnSignal | undefined;
  readonly #eraser: Eraser;

  constructor(
    private readonly table: Table,
    private readonly player: Player,
  ) {
    this.onSignal = player.onSignal;
    this.#eraser = new Eraser(table, {
      get: () => this.sketch.reversals ?? [],
      set: (reversals) => this.note({ reversals }),
    });
  }

  get sketch(): Sketch {
    return this.player.sketch.get();
  }

  get canRubOut(): boolean {
    return screenOf(this.table.snapshot()).actions.rubOut === true && this.#eraser.hasMarks;
  }

  note(changes: Sketch): void {
    this.player.sketch.set({ ...this.sketch, ...changes });
  }

  send(move: Move): void {
    // The button stays until a server has answered, so a double click would send the fleet twice.
    if (move.type === 'place' && this.table.snapshot().pending.length > 0) return;
    if (move.type === 'fire' || move.type === 'back')
      this.#signalAim(move.type === 'fire' ? 1 : -1);
    this.#report(this.#eraser.send(move));
  }

  rubOut(): void {
    if (this.canRubOut) this.#report(this.#eraser.rubOut());
  }

  /** Until its last shot, a salvo is a secret of which the game tells nothing. */
  #signalAim(change: number): void {
    const [{ head, foot }] = screenOf(this.table.snapshot()).boards;
    const salvo = [...head, ...foot].find((gauge) => gauge.kind === 'salvo');
    if (!salvo) return;
    const count = salvo.aimed.length + change;
    if (count < salvo.of) this.onSignal?.('aim', `${count} of ${salvo.of} aimed.`);
  }

  #report(sent: Promise<Result<null>>): void {
    void sent.then((answer) => {
      if (failed(answer)) this.player.say(answer.left.message);
    });
  }
}
