import { failed, setups, type GameRecord, type Match, type Setup } from '@gridops/engine';
import { isBegun, LocalTable, newMatch, traitsOf, type Advisor } from '@gridops/table';
import { GamePage } from '../play/game-page';
import type { Standing } from '../play/results';
import type { Page } from '../ui/page';
import type { PageStack } from '../ui/page-stack';

/** What surrounds the games that are dealt in this process. */
export interface LocalGames {
  readonly pages: PageStack;
  readonly advisor: Advisor;
  standing(match: Match): Promise<Standing | null>;
  readonly onRecord?: ((record: GameRecord) => void) | undefined;
}

/** The page for a match on a table of its own. */
export function localGamePage(games: LocalGames, match: Match): Page {
  const { pages, advisor, onRecord } = games;
  const table = new LocalTable(match, { advisor, name: pages.player });
  let begun = isBegun(match.record);
  table.subscribe(() => {
    // The computer's first move in a rematch must not displace the record of the game just played.
    const { record } = table.match;
    begun ||= isBegun(record);
    if (begun) pages.act(() => onRecord?.(record));
  });
  return new GamePage(pages, {
    table,
    advisor,
    persistent: false,
    ...(traitsOf(match.record).undoable && { undo: () => table.undo() }),
    standing: () => games.standing(table.match),
    again: (page, preset) =>
      dealLocalGame(games, preset ? setups[preset] : table.again(), { replaced: page }),
  });
}

/** Deals a game from a seed, or a fresh one, and shows it: in place of a page, if one is given. */
export function dealLocalGame(
  games: LocalGames,
  setup: Setup,
  { seed, replaced }: { seed?: string; replaced?: Page } = {},
): void {
  const { pages } = games;
  const match = newMatch(setup, seed);
  if (failed(match)) {
    pages.refuse(match.left.message);
    return;
  }
  if (replaced) pages.dismiss(replaced);
  pages.push(localGamePage(games, match.right));
}
