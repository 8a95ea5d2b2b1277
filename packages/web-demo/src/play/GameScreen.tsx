import type { AnyView, minesweeper } from '@gridops/engine';
import { endWords, sidesOf, type Table } from '@gridops/table';
import { useState, type ReactElement, type ReactNode } from 'react';
import * as v from 'valibot';
import { useAdvice } from '../advice/useAdvice';
import type { Level } from '../levels/level';
import { Review } from '../review/Review';
import { savedStore } from '../storage/saved';
import { Boards } from './Boards';
import { Briefing } from './Briefing';
import { Desk } from './Desk';
import { Report } from './Report';
import { Stamp } from './Stamp';
import { useCues } from './useCues';
import { useShortcuts } from './useShortcuts';
import { useSnapshot } from './useTable';

export interface GameScreenProps {
  readonly table: Table;
  /** The level being played, so that a win can tick it off and invite the next. */
  readonly level?: Level;
  /** Starts another game. Without it the smiley does nothing and there is no "Play again". */
  readonly onAgain?: () => void;
  readonly onUndo?: () => void;
  /** For a game on a server: help that would unrank it asks first, and training starts off. */
  readonly online?: boolean;
  /** Added to the side panel, such as a rematch offer or a place on a scoreboard. */
  readonly children?: ReactNode;
}

const localTraining = savedStore('training', v.boolean(), false);

/** The defusal that lost the game, if one did. A finished view no longer holds it. */
function useFatalPuzzle(view: AnyView): minesweeper.WirePuzzle | null {
  const [puzzle, setPuzzle] = useState<minesweeper.WirePuzzle | null>(null);
  if (view.game !== 'minesweeper') return null;
  if (view.defusal && view.defusal.puzzle !== puzzle) setPuzzle(view.defusal.puzzle);
  return view.ending === 'wrong-wire' || view.ending === 'too-slow' ? puzzle : null;
}

function Sitting(props: GameScreenProps): ReactElement {
  const { table, level, onAgain, online = false, children } = props;
  const snapshot = useSnapshot(table);
  const { view, viewer, record, seats } = snapshot;
  const live = viewer !== 'spectator';
  const [training, setTraining] = useState(!online && localTraining.get());
  const [reviewing, setReviewing] = useState(false);
  const advice = useAdvice(table, snapshot, training);
  const ending = endWords(snapshot);
  const fatalPuzzle = useFatalPuzzle(view);
  useCues(table);
  useShortcuts({ n: (view.over || view.game === 'minesweeper') && onAgain });

  if (reviewing && record) {
    const names = seats.map(({ name }) => name);
    return (
      <Review
        record={record}
        names={names}
        viewer={sidesOf(viewer)[0]}
        onClose={() => setReviewing(false)}
      />
    );
  }

  const train = (on: boolean): void => {
    if (!online) localTraining.set(on);
    setTraining(on);
  };
  return (
    <Desk view={view}>
      <Boards
        table={table}
        snapshot={advice.annotated}
        live={live}
        annotations={advice.annotations}
        onAgain={onAgain}
        start={level?.start}
        cover={ending && <Stamp won={view.status !== 'lost'}>{ending.headline}</Stamp>}
      />
      <div className="desk-side stack">
        {ending ? (
          <Report
            {...props}
            snapshot={snapshot}
            words={ending}
            fatalPuzzle={fatalPuzzle}
            onReview={() => setReviewing(true)}
          />
        ) : (
          <Briefing
            {...props}
            snapshot={snapshot}
            advice={advice}
            training={training}
            onTraining={train}
          />
        )}
        {children}
      </div>
    </Desk>
  );
}

const sittings = new WeakMap<Table, number>();
let seated = 0;

/** Plays or watches Minesweeper or Battleship at any table, local or remote. */
export function GameScreen(props: GameScreenProps): ReactElement {
  // Each table gets a screen of its own, so that nothing of one game is left over in the next.
  if (!sittings.has(props.table)) sittings.set(props.table, seated++);
  return <Sitting key={sittings.get(props.table)} {...props} />;
}
