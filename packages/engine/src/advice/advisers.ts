import {
  battleshipAdviser,
  battleshipBot,
  versusAdviser,
  versusBot,
} from '../battleship/advice/advisers';
import type { BuiltIn } from '../catalogue';
import type { Adviser, Bot } from '../core/entry';
import {
  duelAdviser,
  duelBot,
  minesweeperAdviser,
  minesweeperBot,
} from '../minesweeper/advice/advisers';
import { solitaireAdviser, solitaireBot } from '../solitaire/advice/adviser';

/** Each game's adviser. They are not in the catalogue, so that playing a match bundles no solver. */
const advisers: { readonly [T in BuiltIn as T['view']['game']]: Adviser<T> } = {
  minesweeper: minesweeperAdviser,
  duel: duelAdviser,
  battleship: battleshipAdviser,
  versus: versusAdviser,
  solitaire: solitaireAdviser,
};

export function adviserOf(name: string): Adviser<BuiltIn> {
  return advisers[name as keyof typeof advisers];
}

/** Apart from the advisers, so that an opponent bundles no proofs, hints or verdicts. */
const bots: { readonly [T in BuiltIn as T['view']['game']]: Bot<T> } = {
  minesweeper: minesweeperBot,
  duel: duelBot,
  battleship: battleshipBot,
  versus: versusBot,
  solitaire: solitaireBot,
};

export function botOf(name: string): Bot<BuiltIn> {
  return bots[name as keyof typeof bots];
}
