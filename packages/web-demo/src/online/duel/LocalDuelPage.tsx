import { failed, orThrow, type Setup } from '@gridops/engine';
import { setupOf } from '@gridops/table';
import type { ReactElement } from 'react';
import { abandon } from '../../levels/saved-game';
import { useLocalTable } from '../../levels/useLocalTable';
import { Mishap } from '../../shell/Mishap';
import { navigate, useRoute } from '../../shell/route';
import { lobbyAddress } from '../addresses';
import { draft, offerOf } from '../lobby/draft';
import { OfferForm } from '../lobby/OfferForm';
import '../online.css';
import { DuelScreen } from './DuelScreen';

/** The duel that the form was last filled in for. */
function draftedSetup(): Setup {
  const filled = draft.get();
  const clock = offerOf({ ...filled, preset: 'duel' })?.clock;
  return orThrow(
    setupOf({ preset: 'duel', board: filled.board, computer: filled.strength, clock }),
  );
}

const slot = { key: 'game:duel', address: '#/duel', game: 'duel' } as const;

function start(): void {
  abandon(slot);
  navigate(slot.address);
}

function LocalDuel(): ReactElement {
  const { dealt, leave } = useLocalTable(slot, draftedSetup());
  if (failed(dealt)) return <Mishap title="No game could be dealt" message={dealt.left.message} />;
  const table = dealt.right;
  return (
    <DuelScreen key={table.match.record.seed} table={table} onAgain={() => leave(table.again())}>
      <a className="button" href={lobbyAddress}>
        Change board, clock or strength
      </a>
    </DuelScreen>
  );
}

/** The duel with no server: its form, and then the game. */
export default function LocalDuelPage(): ReactElement {
  return useRoute().path[0] === 'duel' ? (
    <LocalDuel />
  ) : (
    <div className="lone-offer">
      <OfferForm offline onOffer={start} />
    </div>
  );
}
