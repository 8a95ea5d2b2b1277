import { endWords, traitsOf, type Table } from '@gridops/table';
import { useDeferredValue, useLayoutEffect, useState, type ReactElement } from 'react';
import * as v from 'valibot';
import { useAdvice } from '../advice/useAdvice';
import { CellsFeedContext } from '../board/cells-feed';
import { definitionOf } from '../games';
import { serverKeeper } from '../../saved/keeping/server-games';
import { useNewGameRequests } from '../levels/new-game';
import { keptReviewAddress } from '../../kit/addresses';
import { lazyUntilPlay } from '../../kit/lazy';
import { navigate } from '../../kit/route';
import { savedStore } from '../../kit/storage';
import { noteVisit } from '../../kit/visit';
import { PlayPanel } from './PlayPanel';
import { GameLayout } from './GameLayout';
import { onlyCellsDiffer } from '../games/only-cells';
import { ResultStamp } from './ResultStamp';
import type { GameScreenProps } from './screen-props';
import { SketchContext } from '../../saved/history/sketch';
import { useCues } from './useCues';
import { useShortcuts } from '../../kit/useShortcuts';
import { useSnapshot } from '../board/useTable';

const ResultPanel = lazyUntilPlay(async () => (await import('./ResultPanel')).ResultPanel);

const localTraining = savedStore('training', v.boolean(), false);

function TableScreen(props: GameScreenProps): ReactElement {
  const { table, level, onAgain, online = false, occasion, children } = props;
  const snapshot = useSnapshot(table, onlyCellsDiffer);
  const { view, viewer } = snapshot;
  const { Boards, assisted, resignWarning, cellsKey } = definitionOf(view);
  const live = viewer !== 'spectator';
  const keepsTraining = !online && !occasion;
  const [training, setTraining] = useState(
    assisted && traitsOf(view).hasOdds && keepsTraining && localTraining.get(),
  );
  const advice = useAdvice(table, snapshot, training, level?.start);
  // The last move is drawn without waiting for the result to be laid out.
  const ending = useDeferredValue(view.over) ? endWords(snapshot) : null;
  const [keeper] = useState(() => props.keeper ?? serverKeeper(table, level?.name ?? null));
  // Before the paint, so that no move can be made that is not kept.
  useLayoutEffect(() => keeper.start(), [keeper]);
  useCues(table);
  useNewGameRequests(onAgain);
  useShortcuts({ n: (view.over || resignWarning === null) && onAgain });

  const review = (): void => {
    navigate(keptReviewAddress(keeper.identity.id));
    noteVisit('reviewed-from', 'game');
  };
  const train = (on: boolean): void => {
    if (keepsTraining) localTraining.set(on);
    setTraining(on);
  };
  return (
    <GameLayout view={view} hint={advice.hint}>
      <SketchContext value={keeper.sketch}>
        <CellsFeedContext value={cellsKey ? advice.cells : null}>
          <Boards
            table={table}
            snapshot={advice.annotated}
            view={advice.annotated.view}
            live={live}
            annotations={advice.annotations}
            onAgain={onAgain}
            start={level?.start}
            cover={
              ending && <ResultStamp won={view.status !== 'lost'}>{ending.headline}</ResultStamp>
            }
          />
        </CellsFeedContext>
      </SketchContext>
      <div className="side-panel stack">
        {ending ? (
          <ResultPanel {...props} snapshot={snapshot} words={ending} onReview={review} />
        ) : (
          <PlayPanel
            {...props}
            snapshot={snapshot}
            advice={advice}
            training={training}
            onTraining={train}
          />
        )}
        {children}
      </div>
    </GameLayout>
  );
}

const screenKeys = new WeakMap<Table, number>();
let screenCount = 0;

/** Plays or watches any game at any table, local or remote. */
export function GameScreen(props: GameScreenProps): ReactElement {
  // Each table gets a screen of its own, so that nothing of one game is left over in the next.
  if (!screenKeys.has(props.table)) screenKeys.set(props.table, screenCount++);
  return <TableScreen key={screenKeys.get(props.table)} {...props} />;
}
