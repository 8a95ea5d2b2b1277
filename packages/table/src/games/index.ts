import {
  presetOf,
  rankedPresets,
  traitsOf as ruleTraitsOf,
  type AnyView,
  type battleship as ships,
  type Cell,
  type Hint,
  type Player,
  type Preset,
  type Result,
  type Setup,
} from '@gridops/engine';
import type { Actions, Screen } from '../screen/screen';
import { isBegun } from '../records';
import { readerOf, type Snapshot, type Unranked } from '../table';
import { someone, unrankedWords, you, type EndWords } from '../wording/endings';
import { presetWords } from '../wording/presets';
import { battleship } from './battleship';
import type { Intent, Picked, PickOptions } from '../cell-to-move/pick';
import type { CoachingOptions } from '../wording/mines';
import type { GameDefinition } from './definition';
import { duel } from './duel';
import { minesweeper } from './minesweeper';
import { solitaire } from './solitaire';
import { versus } from './versus';

const games: { readonly [View in AnyView as View['game']]: GameDefinition<View> } = {
  minesweeper,
  duel,
  battleship,
  versus,
  solitaire,
};

/** The definition of a view's, a record's or a setup's game. */
export const gameOf = ({ game }: Pick<Setup, 'game'>): GameDefinition<AnyView> => games[game];

type Traits = ReturnType<typeof ruleTraitsOf> &
  Pick<GameDefinition<AnyView>, 'family' | 'hasClock' | 'rankedOpponent'> & {
    readonly hasOdds: boolean;
  };

/** The engine's traits of a setup, with those that only screens need. */
export function traitsOf(setup: Setup): Traits {
  const { family, hasClock, rankedOpponent, hasOdds = true } = gameOf(setup);
  return { ...ruleTraitsOf(setup), family, hasClock, rankedOpponent, hasOdds };
}

/**
 * The move that picking a cell makes, or `null` if it means nothing there. A failure is a move
 * declined at no cost, with the reason to show.
 */
export function moveAt(
  view: AnyView,
  cell: Cell,
  intent?: Intent,
): Result<Exclude<Picked, unknown[]>>;
/** With `flagChord`, a pick may come to several moves. */
export function moveAt(
  view: AnyView,
  cell: Cell,
  intent: Intent,
  options: PickOptions,
): Result<Picked>;
export function moveAt(
  view: AnyView,
  cell: Cell,
  intent: Intent = 'primary',
  options: PickOptions = {},
): Result<Picked> {
  return gameOf(view).moveAt(view, cell, intent, options);
}

/** Whether the odds of one view of a game hold for another, as they do across a flag or an aimed shot. */
export function sameEvidence(a: AnyView, b: AnyView): boolean {
  return a.game === b.game && a.status === b.status && gameOf(a).sameEvidence(a, b);
}

/** Whether a hint for one view is still true of another. Unlike the odds, it minds flags and aimed shots. */
export function hintHolds(hint: Hint, given: AnyView, now: AnyView): boolean {
  return sameEvidence(given, now) && gameOf(now).sameMarks(given, now, hint.cells);
}

/** Whether dealing a setup is a search, which takes time and can fail. The setup may be unchecked. */
export function isSearchedFor({ game, config }: Setup): boolean {
  const setup = { game, config: { ...config } } as Setup;
  return game in games && (gameOf(setup).isSearchedFor?.(setup) ?? false);
}

/** What a view's odds are of. */
export const hiddenThing = (view: AnyView): 'bomb' | 'ship' => gameOf(view).hidden;

/** The last round of shots that a player has fired, if any. */
export function latestRound(view: AnyView, player: Player): ships.Round | undefined {
  return gameOf(view).latestRound?.(view, player);
}

/** The preset that a setup differs from by one named option, if there is one. */
export const variantOf = (
  setup: Setup,
): { readonly preset: Preset; readonly name: string } | null =>
  gameOf(setup).variantOf?.(setup) ?? null;

/** The name on screen of a record's or a view's game. */
export function titleOf(setup: Setup): string {
  const preset = presetOf(setup) ?? gameOf(setup).levelOfLayout?.(setup);
  if (preset) return presetWords[preset].title;
  const variant = variantOf(setup);
  return variant ? `${presetWords[variant.preset].title}, ${variant.name}` : gameOf(setup).title;
}

/** A line for under the title of a game that is no preset, if it has one. */
export const summaryOf = (view: AnyView): string | undefined => gameOf(view).summary?.(view);

/** The solver helps against the board or the computer, never against a person. */
export function mayBeHelped({ viewer, seats }: Pick<Snapshot, 'viewer' | 'seats'>): boolean {
  return (
    viewer !== 'spectator' && seats.every(({ computer }, player) => computer || player === viewer)
  );
}

/** Whether a view has a board to advise on. */
export const isAdvisable = ({ status }: AnyView): boolean =>
  status === 'ready' || status === 'playing';

function actionsOf(snapshot: Snapshot, own: Actions): Actions {
  const { view, viewer, record } = snapshot;
  if (viewer === 'spectator') return {};
  const { hasOdds, undoable } = traitsOf(view);
  const advisable = isAdvisable(view);
  // A server keeps the record to itself until the end, and takes nothing back.
  const undo = record !== null && isBegun(record) && view.status !== 'won';
  return {
    ...(!view.over && own),
    ...(mayBeHelped(snapshot) && { hint: advisable, ...(hasOdds && { odds: advisable }) }),
    ...(undoable && !('rubOut' in own) && { undo }),
  };
}

const stallOf = ({ stalled }: Snapshot): Screen['interlude'] =>
  stalled === undefined
    ? null
    : { kind: 'stalled', headline: 'The computer cannot move', reason: stalled };

const screens = new WeakMap<Snapshot, Screen>();

/** All that a snapshot shows. It is worked out once, however many parts of a front end ask. */
export function screenOf(snapshot: Snapshot): Screen {
  let screen = screens.get(snapshot);
  if (!screen) {
    const own = gameOf(snapshot.view).screenOf(snapshot.view, snapshot);
    const interlude = own.interlude ?? stallOf(snapshot);
    screen = { ...own, interlude, actions: actionsOf(snapshot, own.actions) };
    screens.set(snapshot, screen);
  }
  return screen;
}

/** The rules of a view's game in a few sentences. They name no key or button. */
export const howToPlay = (view: AnyView): string[] => gameOf(view).howToPlay(view);

/** The one thing that a player who is new needs to know at this point of the game. */
export function coaching(view: AnyView, options: CoachingOptions): string {
  if (options.countdown) return 'Get ready. No clock runs until the countdown ends.';
  return gameOf(view).coaching(view, options);
}

/** The words for a finished game, or `null` while it goes on. Only its reader is called "you". */
export function endWords(
  snapshot: Pick<Snapshot, 'view' | 'seats' | 'viewer' | 'reader'>,
): EndWords | null {
  const { view, seats } = snapshot;
  return gameOf(view).endWords(view, (player) => {
    const { name = `Player ${player + 1}`, forfeited } = seats.at(player) ?? {};
    return { ...(player === readerOf(snapshot) ? you : someone(name)), forfeited };
  });
}

/** Why a game is on no leaderboard. Between people there is none to miss, and nothing to say. */
export function unrankedNote(setup: Setup, reason: Unranked): string | null {
  const { players, computer } = traitsOf(setup);
  if (players === 2 && !computer) return null;
  const variant = reason === 'custom' && gameOf(setup).variantOf?.(setup);
  if (variant) return `Unranked: ${variant.name} games have no leaderboard.`;
  const preset = presetOf(setup);
  if (reason === 'opponent' && rankedPresets.some((ranked) => ranked === preset))
    return 'Unranked: only games against the hard computer count.';
  return `Unranked: ${unrankedWords[reason]}.`;
}
