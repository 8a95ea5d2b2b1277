import { failed, type Setup } from '@gridops/engine';
import { traitsOf, type Level, type Table } from '@gridops/table';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../kit/controls/Button';
import { notify } from '../../kit/controls/notices';
import { Spinner } from '../../kit/controls/Spinner';
import { GameScreen } from '../play/GameScreen';
import type { GameScreenProps } from '../play/screen-props';
import { useSnapshotAfterPaint } from '../board/useTable';
import { keptGameAddress } from '../../kit/addresses';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { navigate, useRoute } from '../../kit/route';
import { noteVisit } from '../../kit/visit';
import { keptGame, setAside } from '../../saved/history/kept-games';
import { playAfresh, type Place, type LiveGame } from '../../saved/keeping/local-games';
import { useLiveGame } from './useLiveGame';
import { offerWayBack } from './way-back';

interface ScreenProps extends Pick<GameScreenProps, 'level' | 'occasion' | 'children'> {
  readonly live: LiveGame;
  /** Brings on a new game, once this one has been set aside. Without it there is none, and no undo. */
  readonly onNext?: () => void;
}

export function LiveGameScreen({ live, onNext, ...rest }: ScreenProps): ReactElement {
  const { table, keeper } = live;
  const { id } = keeper.identity;
  useLayoutEffect(() => {
    if (traitsOf(table.match.record).hasClock) table.countDown();
    return () => table.close();
  }, [table]);

  const again = (): void => {
    keeper.sync();
    const game = keptGame(id);
    if (game && setAside(game)) offerWayBack(() => navigate(keptGameAddress(id)));
    onNext?.();
  };
  const undo = (): void => {
    const undone = table.undo();
    if (failed(undone)) notify(undone.left.message);
  };
  return (
    <GameScreen
      table={table}
      keeper={keeper}
      onAgain={onNext && again}
      onUndo={onNext && undo}
      {...rest}
    />
  );
}

/** A reload shows a seed link's result, so this is how its board is tried again. */
function SameBoardAgain({ table, onClick }: { table: Table; onClick: () => void }): ReactNode {
  return (
    useSnapshotAfterPaint(table).view.over && (
      <Button icon="again" onClick={onClick}>
        Same board again
      </Button>
    )
  );
}

interface Props {
  readonly place: Place;
  readonly setup: Setup;
  readonly level?: Level;
  /** Where the next game is played, if not here. */
  readonly nextAddress?: string;
  readonly children?: ReactNode;
}

/** The game at a place, resumed or dealt. Give it a new `key` for another place. */
export function LocalGame({ place, setup, level, nextAddress, children }: Props): ReactElement {
  const [live, deal] = useLiveGame(place, { setup, seed: level?.seed });
  const route = useRoute();
  useLayoutEffect(() => {
    if (live && !failed(live)) noteVisit(place.address, live.right.keeper.identity.id);
  }, [live, place.address, route]);

  if (!live) return <Spinner>Looking for a board that needs no guess…</Spinner>;
  if (failed(live)) return <ErrorPage title="No game could be dealt" message={live.left.message} />;
  const next = (): void => {
    if (nextAddress) playAfresh(nextAddress);
    else deal({ setup: live.right.table.again() });
  };
  return (
    <LiveGameScreen live={live.right} level={level} onNext={next}>
      {level?.seed !== undefined && (
        <SameBoardAgain
          table={live.right.table}
          onClick={() => deal({ setup, seed: level.seed })}
        />
      )}
      {children}
    </LiveGameScreen>
  );
}
