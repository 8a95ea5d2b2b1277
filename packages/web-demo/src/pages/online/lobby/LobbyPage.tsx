import { plural, presetWords, sortListings, type Listing } from '@gridops/table';
import { useEffect, type ReactElement } from 'react';
import { Button } from '../../../kit/controls/Button';
import { Icon } from '../../../kit/controls/Icon';
import { useStore } from '../../../kit/store';
import { LoginButton } from '../account/LoginDialog';
import { gameAddress } from '../../../kit/addresses';
import { PageHead } from '../parts/PageHead';
import { me } from '../server/me';
import { client, useClientState } from '../server/session';
import { Spinner } from '../../../kit/controls/Spinner';
import { OfferForm } from '../offers/OfferForm';
import { hasTerms, iconOf, termsOf } from '../offers/summary';
import { host, join, withdraw } from './joining';
import { PlayerName } from './PlayerName';

function ListingActions({
  listing: { id, phase, seat, seats },
}: {
  listing: Listing;
}): ReactElement {
  if (seat === null && phase === 'waiting') {
    return (
      <Button tone="primary" disabled={seats[0].away} onClick={() => void join(id)}>
        Join
      </Button>
    );
  }
  if (seat === null) {
    return (
      <a className="button" href={gameAddress(id)}>
        <Icon name="eye" /> Watch
      </a>
    );
  }
  return (
    <>
      <a className={phase === 'playing' ? 'button primary' : 'button'} href={gameAddress(id)}>
        {phase === 'playing' ? 'Resume' : 'Invite'}
      </a>
      {phase === 'waiting' && (
        <Button icon="close" tone="quiet" label="Withdraw" onClick={() => void withdraw(id)} />
      )}
    </>
  );
}

interface GameListProps {
  readonly title: string;
  readonly games: readonly Listing[];
  /** What to say of no games. */
  readonly none?: string;
}

function GameList({ title, games, none }: GameListProps): ReactElement {
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      {games.length === 0 ? (
        <p className="placeholder">{none}</p>
      ) : (
        <ul className="item-list">
          {games.map((listing) => (
            <li key={listing.id}>
              <span className="game-icon">
                <Icon name={iconOf(listing.offer.preset)} />
              </span>
              <div>
                <b>{presetWords[listing.offer.preset].title}</b>{' '}
                {hasTerms(listing.offer.preset) && (
                  <span className="muted">{termsOf(listing.offer)}</span>
                )}
                {listing.seats.map((seat, player) => (
                  <PlayerName key={player} seat={seat} />
                ))}
              </div>
              <ListingActions listing={listing} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** A game for one is left out, since it is resumed at its level. */
const isForTwo = ({ phase, seats }: Listing): boolean => phase === 'waiting' || seats.length > 1;

function countGames(games: readonly Listing[]): string {
  if (games.length === 0) return 'Games for two, in browsers and over SSH';
  const open = games.filter(({ phase }) => phase === 'waiting').length;
  return `${plural(open, 'open game')}, ${games.length - open} under way`;
}

function GameLists({ games }: { games: readonly Listing[] }): ReactElement {
  const { own, waiting, playing } = sortListings(games);
  return (
    <>
      {own.length > 0 && <GameList title="Your games" games={own} />}
      <GameList
        title="Open games"
        games={waiting}
        none="Nobody is waiting for an opponent. Post a game, or play the computer."
      />
      <GameList title="Under way" games={playing} none="No game to watch just now." />
    </>
  );
}

export function LobbyPage(): ReactElement {
  const games = useClientState().lobby?.filter(isForTwo);
  const isGuest = useStore(me) === null;
  useEffect(() => client().watchLobby(), []);
  return (
    <div className="page stack">
      <PageHead caption={countGames(games ?? [])} title="Lobby">
        {isGuest && <LoginButton>Log in to keep score</LoginButton>}
      </PageHead>
      <div className="halves">
        <OfferForm onOffer={host} />
        <div className="stack">
          {games ? <GameLists games={games} /> : <Spinner>Calling the lobby…</Spinner>}
        </div>
      </div>
    </div>
  );
}
