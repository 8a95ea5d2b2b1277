import { Hands } from '@gridops/board/screen';
import type { WirePuzzle } from '@gridops/engine/minesweeper';
import { endWords, screenOf, type Table } from '@gridops/table';
import {
  Suspense,
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useState,
  type ReactElement,
} from 'react';
import * as v from 'valibot';
import { useAdvice } from '../advice/useAdvice';
import { serverKeeper } from '../../saved/keeping/server-games';
import { useNewGameRequests } from '../levels/new-game';
import { keptReviewAddress } from '../../kit/addresses';
import { notify } from '../../kit/controls/notices';
import { navigate } from '../../kit/route';
import { savedStore } from '../../kit/storage';
import { noteVisit } from '../../kit/visit';
import { PlayedBoards } from './PlayedBoards';
import { PlayPanel } from './PlayPanel';
import { GameLayout } from './GameLayout';
import { fetchResultPanel, ResultPanel } from './LazyResultPanel';
import type { GameScreenProps } from './screen-props';
import { useUndisturbed } from './undisturbed';
import { soundSignal, useCues } from './useCues';
import { useShortcuts } from '../../kit/useShortcuts';
import { forgetTool } from '../board/useBoardSettings';
import { useSnapshotAfterPaint } from '../board/useTable';

const localTraining = savedStore('training', v.boolean(), false);

function TableScreen(props: GameScreenProps): ReactElement {
  const { table, level, onAgain, online = false, occasion, children } = props;
  const snapshot = useSnapshotAfterPaint(table);
  const { view, viewer } = snapshot;
  const { actions, interlude } = screenOf(snapshot);
  const keepsTraining = !online && !occasion;
  const [training, setTraining] = useState(
    'odds' in actions && keepsTraining && localTraining.get(),
  );
  const advice = useAdvice(table, snapshot, training, level?.start);
  // The last move is drawn without waiting for the result to be laid out.
  const ending = useDeferredValue(view.over) ? endWords(snapshot) : null;
  const [keeper] = useState(() => props.keeper ?? serverKeeper(table, level?.name ?? null));
  // Before the paint, so that no move can be made that is not kept.
  useLayoutEffect(() => keeper.start(), [keeper]);
  const [hands] = useState(() =>
    viewer === 'spectator'
      ? undefined
      : new Hands(table, { sketch: keeper.sketch, say: notify, onSignal: soundSignal }),
  );
  // A finished view no longer holds the defusal that lost it.
  const [wires, setWires] = useState<WirePuzzle>();
  if (interlude?.kind === 'defusal' && interlude.defusal.puzzle !== wires)
    setWires(interlude.defusal.puzzle);
  const hasBegun = view.status !== 'ready';
  useEffect(() => {
    if (hasBegun) void fetchResultPanel();
  }, [hasBegun]);
  useCues(table);
  useUndisturbed(table);
  useNewGameRequests(onAgain);
  useShortcuts({
    n: (view.over || 'restart' in actions) && onAgain,
    u: 'rubOut' in actions && (() => hands?.rubOut()),
  });

  const review = (): void => {
    navigate(keptReviewAddress(keeper.identity.id));
    noteVisit('reviewed-from', 'game');
  };
  const train = (on: boolean): void => {
    if (keepsTraining) localTraining.set(on);
    setTraining(on);
  };
  return (
    <GameLayout snapshot={snapshot} hint={advice.hint}>
      <PlayedBoards
        table={table}
        hands={hands}
        sketch={keeper.sketch}
        advice={advice}
        start={view.status === 'ready' ? level?.start : undefined}
        stamped={ending !== null}
        onAgain={onAgain}
      />
      <div className="side-panel stack">
        <Suspense>
          {ending ? (
            <ResultPanel
              {...props}
              snapshot={snapshot}
              words={ending}
              wires={wires}
              onReview={review}
            />
          ) : (
            <PlayPanel
              {...props}
              snapshot={snapshot}
              advice={advice}
              training={training}
              onTraining={train}
            />
          )}
        </Suspense>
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
  const again = (): void => {
    forgetTool();
    props.onAgain?.();
  };
  return (
    <TableScreen key={screenKeys.get(props.table)} {...props} onAgain={props.onAgain && again} />
  );
}
