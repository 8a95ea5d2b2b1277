import { opponentOf } from '@gridops/engine';
import type { DuelView } from '@gridops/engine/minesweeper';
import { endWords, formatTimeControl, sidesOf, type Table } from '@gridops/table';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { announce } from '../../design/notices';
import { Desk } from '../../play/Desk';
import { HowToPlay } from '../../play/HowToPlay';
import { Report } from '../../play/Report';
import { ResignButton } from '../../play/ResignButton';
import { Stamp } from '../../play/Stamp';
import { useCues } from '../../play/useCues';
import { useSnapshot } from '../../play/useTable';
import { Review } from '../../review/Review';
import { playCue } from '../../sound/cues';
import './duel.css';
import { DuelBoards } from './DuelBoards';

interface Props {
  /** A table at which a duel is played. Give the screen a new `key` for another. */
  readonly table: Table;
  readonly onAgain?: () => void;
  /** Added to the side panel. */
  readonly children?: ReactNode;
}

function ordersFor({ viewer, turn, sides }: DuelView): string {
  if (viewer === 'spectator') return 'You are watching. Both boards stay hidden until the end.';
  if (sides[viewer].percent === 100) return 'Cleared! They have one move to draw level.';
  if (turn !== viewer) return 'Their clock is running. Plan your next move, and plant flags.';
  return sides[opponentOf(viewer)].percent === 100
    ? 'They have cleared their board. Clear yours with this move, or lose.'
    : 'Open a safe cell to start their clock. A number with all its flags opens several.';
}

/** Sounds each move, and tells a player when the turn is theirs. */
function useTurnCues(table: Table, ownTurn: boolean): void {
  useEffect(() => {
    if (!ownTurn) return;
    playCue('aim');
    announce('Your turn.');
  }, [ownTurn]);
  useEffect(
    () =>
      table.subscribe((events) => {
        for (const event of events) {
          if (event.type === 'detonated') playCue('explosion');
          if (event.type === 'moved' && event.player === table.snapshot().viewer) playCue('dig');
        }
      }),
    [table],
  );
}

function DuelBriefing({ table, view }: { table: Table; view: DuelView }): ReactElement {
  const { board, clock } = view.config;
  return (
    <section className="card stack briefing">
      <div className="briefing-title">
        <h1>Duel</h1>
        <p className="muted">
          {board.width}×{board.height}, {board.mines} bombs, clock {formatTimeControl(clock)}
        </p>
      </div>
      <p className="orders">{ordersFor(view)}</p>
      <div className="actions">
        <HowToPlay view={view} />
        {view.viewer !== 'spectator' && (
          <ResignButton table={table}>
            The duel ends as a loss. The clock runs on while you decide.
          </ResignButton>
        )}
      </div>
    </section>
  );
}

/** Plays or watches a duel at any table, local or remote. */
export function DuelScreen({ table, onAgain, children }: Props): ReactElement {
  const snapshot = useSnapshot(table);
  const { viewer, record, seats } = snapshot;
  const view = snapshot.view as DuelView;
  const [reviewing, setReviewing] = useState(false);
  const ending = endWords(snapshot);
  useCues(table);
  useTurnCues(table, view.turn === viewer);

  if (reviewing && record) {
    return (
      <Review
        record={record}
        names={seats.map(({ name }) => name)}
        viewer={sidesOf(viewer)[0]}
        onClose={() => setReviewing(false)}
      />
    );
  }
  const stamp = ending && viewer !== 'spectator' && (
    <Stamp won={view.status !== 'lost'}>{ending.headline}</Stamp>
  );
  return (
    <Desk view={view}>
      <DuelBoards table={table} snapshot={snapshot} view={view} cover={stamp} />
      <div className="desk-side stack">
        {ending ? (
          <Report
            table={table}
            // No duel has a scoreboard, so there is no need to say that this one is unranked.
            snapshot={{ ...snapshot, unranked: null }}
            words={ending}
            fatalPuzzle={null}
            onAgain={onAgain}
            onReview={() => setReviewing(true)}
          />
        ) : (
          <DuelBriefing table={table} view={view} />
        )}
        {children}
      </div>
    </Desk>
  );
}
