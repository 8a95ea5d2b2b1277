import { failed, setups, type GameRecord, type Match, type Setup } from '@gridops/engine';
import { isBegun, LocalTable, newMatch, traitsOf, type Advisor } from '@gridops/table';
import { GameScreen } from '../play/game-screen';
import type { Standing } from '../play/results';
import type { Screen } from '../ui/screen';
import type { ScreenStack } from '../ui/screen-stack';

/** What surrounds the games that are dealt in this process. */
export interface LocalGames {
  readonly screens: ScreenStack;
  readonly advisor: Advisor;
  standing(match: Match): Promise<Standing | null>;
  readonly onRecord?: ((record: GameRecord) => void) | undefined;
}

/** The screen for a match on a table of its own. */
export function localGameScreen(games: LocalGames, match: Match): Screen {
  const { screens, advisor, onRecord } = games;
  const table = new LocalTable(match, { advisor, name: screens.player });
  let begun = isBegun(match.record);
  table.subscribe(() => {
    // The computer's first move in a rematch must not displace the record of the game just played.
    const { record } = table.match;
    begun ||= isBegun(record);
    if (begun) screens.act(() => onRecord?.(record));
  });
  return new GameScreen(screens, {
    table,
    advisor,
    persistent: false,
    ...(traitsOf(match.record).undoable && { undo: () => table.undo() }),
    standing: () => games.standing(table.match),
    again: (screen, preset) =>
      dealLocalGame(games, preset ? setups[preset] : table.again(), { replaced: screen }),
  });
}

/** Deals a game from a seed, or a fresh one, and shows it: in place of a screen, if one is given. */
export function dealLocalGame(
  games: LocalGames,
  setup: Setup,
  { seed, replaced }: { seed?: string; replaced?: Screen } = {},
): void {
  const { screens } = games;
  const match = newMatch(setup, seed);
  if (failed(match)) {
    screens.refuse(match.left.message);
    return;
  }
  if (replaced) screens.dismiss(replaced);
  screens.push(localGameScreen(games, match.right));
}
