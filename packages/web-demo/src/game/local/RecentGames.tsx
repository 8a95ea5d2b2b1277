import { rankedPresets } from '@gridops/engine';
import { formatScore, unrankedWords } from '@gridops/table';
import { useSyncExternalStore, type MouseEvent, type ReactElement } from 'react';
import { Icon } from '../../kit/controls/Icon';
import { keptGameAddress, keptReviewAddress, statisticsAddress } from '../../kit/addresses';
import { navigate } from '../../kit/route';
import { listenForAccount } from '../../saved/account';
import { noteVisit } from '../../kit/visit';
import './history.css';
import { bounds, keyStart, playedGames, type KeptGame } from '../../saved/history/kept-games';

const verdictWords = { won: 'Won', lost: 'Lost', drawn: 'Drawn' };

const subscribe = (listener: () => void): (() => void) => listenForAccount(keyStart, listener);

/** Changes whenever the list does. */
const edition = (): string =>
  playedGames()
    .map(({ savedAt }) => savedAt)
    .join();

const momentOf = (time: number): string =>
  new Date(time).toLocaleString(undefined, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

function outcomeOf({ result, level, record }: KeptGame): string {
  if (!result) return 'Unfinished';
  const preset = rankedPresets.find((name) => name === level);
  const score = preset && result.score !== null ? [formatScore(preset, result.score)] : [];
  const outcome = [verdictWords[result.verdict], ...score].join(', ');
  if (result.actions !== record?.actions.length) return `${outcome}, taken back`;
  // These are the games that a best leaves out. A daily board has none, and no level.
  return level !== null && record.unranked
    ? `${outcome} (${unrankedWords[record.unranked]})`
    : outcome;
}

function Row({ game }: { game: KeptGame }): ReactElement {
  const { id, title, stage, result, names, viewer, savedAt } = game;
  const opponent = names.at(viewer === 0 ? 1 : 0);
  const over = stage === 'over';
  const address = over ? keptReviewAddress(id) : keptGameAddress(id);
  // So that closing the review comes back to whichever page lists the game.
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(address);
    noteVisit('reviewed-from', 'list');
  };
  return (
    <li>
      <a href={address} onClick={open}>
        <span>
          <b>{title}</b>{' '}
          {opponent !== undefined && (
            <>
              against <bdi>{opponent}</bdi>
            </>
          )}
        </span>
        <span data-verdict={result?.verdict}>{outcomeOf(game)}</span>
        <span className="muted">{momentOf(savedAt)}</span>
        <b>
          {over ? 'Review' : 'Resume'} <Icon name={over ? 'eye' : 'play'} />
        </b>
      </a>
    </li>
  );
}

export function usePlayedGames(): KeptGame[] {
  useSyncExternalStore(subscribe, edition);
  return playedGames();
}

export const GameList = ({ games }: { games: readonly KeptGame[] }): ReactElement => (
  <ol>
    {games.map((game) => (
      <Row key={game.id} game={game} />
    ))}
  </ol>
);

export function RecentGames(): ReactElement {
  const games = usePlayedGames();

  return (
    <section className="page card stack recent-games">
      <div>
        <h1>Recent games</h1>
        <p className="muted">
          This browser keeps up to {bounds.games}. Older ones still count in your{' '}
          <a href={statisticsAddress}>statistics</a>.
        </p>
      </div>
      {games.length > 0 ? (
        <GameList games={games} />
      ) : (
        <p>
          None yet. <a href="#/">Play a game</a>, and it will be here to resume or review.
        </p>
      )}
    </section>
  );
}
