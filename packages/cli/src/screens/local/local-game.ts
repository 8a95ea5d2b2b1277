import { failed, setups, type GameRecord, type Match, type Setup } from '@gridops/engine';
import { isBegun, LocalTable, newMatch, type Advisor } from '@gridops/table';
import { GameScreen } from '../play/game-screen';
import type { Standing } from '../play/results';
import type { Screen } from '../screen';
import type { Stage } from '../stage';

/** What surrounds the games that are dealt in this process. */
export interface LocalGames {
  readonly stage: Stage;
  readonly advisor: Advisor;
  standing(match: Match): Promise<Standing | null>;
  readonly onRecord?: ((record: GameRecord) => void) | undefined;
}

/** The screen for a match on a table of its own. */
export function localGameScreen(games: LocalGames, match: Match): Screen {
  const { stage, advisor, onRecord } = games;
  const table = new LocalTable(match, { advisor, name: stage.player });
  table.subscribe(() => {
    // The computer's first move in a rematch must not displace the record of the game just played.
    const { record } = table.match;
    if (isBegun(record)) stage.act(() => onRecord?.(record));
  });
  return new GameScreen(stage, {
    table,
    advisor,
    lasting: false,
    standing: () => games.standing(table.match),
    again: (screen, preset) =>
      dealLocalGame(games, preset ? setups[preset] : table.again(), screen),
  });
}

/** Deals a game from a fresh seed, and shows it: in place of a screen, if one is given. */
export function dealLocalGame(games: LocalGames, setup: Setup, replaced?: Screen): void {
  const { stage } = games;
  const match = newMatch(setup);
  if (failed(match)) {
    stage.refuse(match.left.message);
    return;
  }
  if (replaced) stage.dismiss(replaced);
  stage.push(localGameScreen(games, match.right));
}
