import { failed, orThrow, type Setup } from '@gridops/engine';
import { setupOf } from '@gridops/table';
import type { ReactElement } from 'react';
import { playAfresh } from '../../saved/keeping/local-games';
import { LocalGame } from '../../game/local/LocalGame';
import { useRoute } from '../../kit/route';
import { lobbyAddress } from '../../kit/addresses';
import { draft, offerOf } from './offers/draft';
import { OfferForm } from './offers/OfferForm';

/** The duel that the form was last filled in for. */
function draftedSetup(): Setup {
  const filled = { ...draft.get(), preset: 'duel', opponent: 'computer' } as const;
  const offer = offerOf(filled);
  return orThrow(
    setupOf(failed(offer) ? { preset: 'duel', computer: filled.strength } : offer.right),
  );
}

const place = { address: '#/duel', level: null };

const start = (): void => playAfresh(place.address);

function LocalDuel(): ReactElement {
  return (
    <LocalGame place={place} setup={draftedSetup()}>
      <a className="button" href={lobbyAddress}>
        Change board, clock or strength
      </a>
    </LocalGame>
  );
}

/** The duel with no server: its form, and then the game. */
export default function LocalDuelPage(): ReactElement {
  return useRoute().path[0] === 'duel' ? (
    <LocalDuel />
  ) : (
    <div className="local-offer">
      <OfferForm noServer onOffer={start} />
    </div>
  );
}
