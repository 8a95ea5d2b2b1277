import { failed, leaderboardOf } from '@gridops/engine';
import { checkFleet, type Fleet } from '@gridops/engine/battleship';
import { dailyTitleOf, timeIn, titleOf, type Snapshot, type Table } from '@gridops/table';
import { notify } from '../../kit/controls/notices';
import { enterScore, markWon } from '../levels/progress';
import type { Sketch } from '../history/sketch';
import { countEnding } from '../statistics/counting';
import { account } from '../account';
import { watch } from '../../kit/storage';
import { createStore, type Store } from '../../kit/store';
import {
  isTouched,
  keepGame,
  keptGame,
  keyOf,
  ownGames,
  type KeptGame,
} from '../history/kept-games';

/** Saving waits this long, so that it never delays the paint after a move. */
const savingDelay = 250;

/** After each of these, the player may be in another tab, or back from one. */
const attentionEvents = ['blur', 'focus', 'pagehide', 'pageshow', 'visibilitychange'];

let warned = false;

export type Identity = Pick<KeptGame, 'id' | 'address' | 'level'> & { readonly title?: string };

/** A fleet that is being arranged goes with the player to another game of the level, if it can sail there. */
function firstSketch({ id, level }: Identity, { view }: Snapshot): Sketch {
  const own = keptGame(id);
  if (view.status !== 'placing' || level === null || (own && isTouched(own)))
    return own?.sketch ?? {};
  const config = { ...view.config, ships: view.ships };
  const canSail = (fleet: Fleet): boolean => !failed(checkFleet(config, fleet));
  // The game's own ships may have been left in each other's way.
  const areItsShips = (fleet: Fleet): boolean =>
    fleet.length === view.ships.length &&
    fleet.every((ship) => !failed(checkFleet(config, [ship], { partial: true })));
  const latest = ownGames().find((game) => {
    const { fleet } = game.sketch;
    if (!fleet || game.level !== level || isTouched(game)) return false;
    return game.id === id ? areItsShips(fleet) : canSail(fleet);
  });
  return latest?.sketch ?? {};
}

/** Changes with what the player does, and not with the computer's moves or the clock. */
function playerProgress({ record, unranked }: Snapshot): string {
  const moves = record?.actions.filter(
    (action) => action.type !== 'tick' && !('player' in action && action.player === 1),
  );
  return [moves?.length, unranked].join();
}

/**
 * Keeps a table's game, and the player's sketch of it, in the history. It never saves over what
 * another tab has saved since, but takes that up instead.
 */
export class Keeper {
  readonly sketch: Store<Sketch>;
  /** The game as this tab last read or saved it. */
  #known: KeptGame | undefined;
  #shown: Snapshot;
  /** Whether the player's latest move was made in another tab, which then saves the computer's reply. */
  #following = false;
  /** Set while this keeper changes the table or the storage, which it need not be told of. */
  #busy = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `takeUp` brings the table to where another tab has got, or is told that the game is no longer kept. */
  constructor(
    readonly identity: Identity,
    private readonly table: Table,
    private readonly takeUp?: (newer: KeptGame | undefined) => void,
  ) {
    this.#known = keptGame(identity.id);
    this.#shown = table.snapshot();
    this.sketch = createStore(firstSketch(identity, this.#shown));
  }

  /** Returns the function that saves once more and stops. */
  start(): () => void {
    const sync = (): void => this.sync();
    const stops = [
      this.table.subscribe(() => this.#onTableChange()),
      this.sketch.subscribe(() => this.#onSketchChange()),
      // A hidden tab catches up when it is shown, rather than replay each move of the other.
      watch((key) => key === keyOf(this.identity.id) && !document.hidden && this.#catchUp()),
    ];
    for (const event of attentionEvents) window.addEventListener(event, sync);
    if (!this.#catchUp() && this.#isNews()) this.#save();
    return () => {
      sync();
      for (const stop of stops) stop();
      for (const event of attentionEvents) window.removeEventListener(event, sync);
    };
  }

  /** Brings the table and the storage into step, now. */
  sync(): void {
    if (!this.#catchUp() && this.#timer !== undefined) this.#save();
  }

  /** Whether a game that has just been opened is other than the history has it. */
  #isNews(): boolean {
    const { view, record } = this.table.snapshot();
    const known = this.#known;
    if (!known) return record !== null || this.sketch.get().fleet !== undefined;
    return known.stage !== (view.over ? 'over' : 'open') || known.sketch !== this.sketch.get();
  }

  #onTableChange(): void {
    const [before, now] = [this.#shown, this.table.snapshot()];
    this.#shown = now;
    if (this.#busy || this.#catchUp() || now.record === before.record) return;
    // A server's game has a record only at its end, which is saved once.
    if (before.view.over && now.view.over) return;
    if (this.#following && !now.view.over && playerProgress(now) === playerProgress(before)) return;
    // What the player has been shown, such as the bombs or a hint, must reach other tabs at once.
    if (now.view.status !== before.view.status || now.unranked !== before.unranked) this.#save();
    else this.#saveSoon();
  }

  #onSketchChange(): void {
    if (!this.#busy && !this.#catchUp()) this.#save();
  }

  /** Says whether another tab had saved something newer. */
  #catchUp(): boolean {
    const newer = keptGame(this.identity.id);
    if (this.#busy || newer === this.#known) return false;
    this.#known = newer;
    this.#quietly(() => {
      this.takeUp?.(newer);
      if (newer) this.sketch.set(newer.sketch);
    });
    if (!newer) return false;
    this.#following = true;
    this.#cancelSave();
    return true;
  }

  #saveSoon(): void {
    this.#following = false;
    this.#timer ??= setTimeout(() => this.sync(), savingDelay);
  }

  #cancelSave(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #save(): void {
    this.#cancelSave();
    this.#following = false;
    const { view, viewer, seats, record } = this.table.snapshot();
    const now = Date.now();
    const game: KeptGame = {
      ...this.identity,
      account: account.get(),
      title: this.identity.title ?? titleOf(view),
      viewer,
      names: seats.map(({ name }) => name),
      record,
      sketch: this.sketch.get(),
      stage: view.over ? 'over' : 'open',
      result: this.#known?.result ?? (view.over ? this.#settle() : null),
      lastMoveAt: record?.actions.length ? now - (this.table.now() - timeIn(record)) : now,
      savedAt: now,
    };
    this.#quietly(() => {
      if (keepGame(game) || warned || !isTouched(game)) return;
      warned = true;
      notify('This browser cannot save just now, so a reload will not resume the game.');
    });
    this.#known = keptGame(game.id);
  }

  /** Credits the player with a game's first ending. */
  #settle(): KeptGame['result'] {
    const { view, viewer, record, unranked } = this.table.snapshot();
    if (viewer === 'spectator') return null;
    const { status, score } = view;
    const { id, level } = this.identity;
    const preset = unranked ? null : leaderboardOf(view);
    if (status === 'won' && level !== null) markWon(level);
    if (preset && record && score !== null) enterScore(preset, score, record.seed);
    const verdict = status === 'won' || status === 'lost' ? status : 'drawn';
    // Only a daily board's first result counts, and its own page knows which that is.
    if (!record || dailyTitleOf(record) === null) countEnding(id, view, record, verdict);
    const actions = record?.actions.length ?? 0;
    return { verdict, score, ranked: preset !== null, actions, at: Date.now() };
  }

  #quietly(change: () => void): void {
    this.#busy = true;
    try {
      change();
    } finally {
      this.#busy = false;
    }
  }
}
