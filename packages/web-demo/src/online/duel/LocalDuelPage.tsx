import { failed, rematchOf, succeed, type Result, type Setup } from '@gridops/engine';
import { presets } from '@gridops/engine/minesweeper';
import { LocalTable, newMatch } from '@gridops/table';
import { useEffect, useState, type ReactElement } from 'react';
import { advisor } from '../../advice/advisor';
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
  const config = { board: presets[filled.board], computer: filled.strength, clock };
  return { game: 'duel', config };
}

function deal(setup: Setup): Result<LocalTable> {
  const match = newMatch(setup);
  return failed(match) ? match : succeed(new LocalTable(match.right, { advisor }));
}

function LocalDuel(): ReactElement {
  const [dealt, setDealt] = useState(() => deal(draftedSetup()));
  useEffect(() => (failed(dealt) ? undefined : () => dealt.right.close()), [dealt]);

  if (failed(dealt)) return <Mishap title="No game could be dealt" message={dealt.left.message} />;
  const table = dealt.right;
  return (
    <DuelScreen
      key={table.match.record.seed}
      table={table}
      onAgain={() => setDealt(deal(rematchOf(table.snapshot().view)))}
    >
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
      <OfferForm offline onOffer={() => navigate('#/duel')} />
    </div>
  );
}
