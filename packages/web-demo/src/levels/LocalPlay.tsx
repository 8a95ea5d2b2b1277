import { failed } from '@gridops/engine';
import { useState, type ReactElement, type ReactNode } from 'react';
import { notify } from '../design/notices';
import { GameScreen } from '../play/GameScreen';
import { Mishap } from '../shell/Mishap';
import { navigate } from '../shell/route';
import { addressOf } from './address';
import type { Level } from './level';
import { slotOf } from './saved-game';
import { useLocalTable } from './useLocalTable';

/** A level played in this browser. Give it a new `key` for another level. */
export function LocalPlay(props: { level: Level; children?: ReactNode }): ReactElement {
  const [level] = useState(props.level);
  const { dealt, leave } = useLocalTable(slotOf(level), level.setup, level.seed);

  if (failed(dealt)) return <Mishap title="No game could be dealt" message={dealt.left.message} />;
  const table = dealt.right;

  const again = (): void => {
    if (level.seed === undefined) {
      leave(table.again());
      return;
    }
    leave();
    navigate(addressOf(level));
  };
  const undo = (): void => {
    const undone = table.undo();
    if (failed(undone)) notify(undone.left.message);
  };
  return (
    <GameScreen table={table} level={level} onAgain={again} onUndo={undo}>
      {props.children}
    </GameScreen>
  );
}
