import { presetWords, type Listing, type RematchOffer } from '@gridops/table';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../kit/controls/Button';
import { hasTerms, termsOf } from '../offers/summary';
import { gameAddress, lobbyAddress } from '../../../kit/addresses';
import { cancelRematch, rematch, withdraw } from '../lobby/joining';
import { BarRow } from './BarRow';
import { opponentIn } from '../server/following';

function nameOf({ offer }: Listing): string {
  const { title } = presetWords[offer.preset];
  return hasTerms(offer.preset) ? `${title}: ${termsOf(offer)}` : title;
}

/** The player's games that nobody has joined, in one row however many they are. */
export function OffersRow({ offers }: { offers: readonly Listing[] }): ReactNode {
  if (offers.length === 0) return null;
  const only = offers.length === 1 ? offers[0] : null;
  return (
    <BarRow
      icon="clock"
      title="Waiting for an opponent"
      detail={
        <a href={only ? gameAddress(only.id) : lobbyAddress}>
          {only ? nameOf(only) : `${offers.length} games on offer`}
        </a>
      }
    >
      <Button onClick={() => void Promise.all(offers.map(({ id }) => withdraw(id)))}>
        {only ? 'Withdraw' : 'Withdraw all'}
      </Button>
    </BarRow>
  );
}

export function RematchRow({ offer }: { offer: RematchOffer }): ReactElement {
  const opponent = <bdi>{opponentIn(offer)}</bdi>;
  const cancel = (): void => void cancelRematch(offer.id);
  return offer.askedBy === offer.seat ? (
    <BarRow icon="again" title={<>Rematch offered to {opponent}</>} detail={nameOf(offer)}>
      <Button onClick={cancel}>Withdraw</Button>
    </BarRow>
  ) : (
    <BarRow icon="again" title={<>{opponent} offers a rematch</>} detail={nameOf(offer)} urgent>
      <Button tone="primary" onClick={() => void rematch(offer.id)}>
        Accept
      </Button>
      <Button icon="close" tone="quiet" label="Decline" onClick={cancel} />
    </BarRow>
  );
}
