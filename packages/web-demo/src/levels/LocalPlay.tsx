import { failed, rematchOf, succeed, type Result, type Setup } from '@gridops/engine';
import { LocalTable, newMatch } from '@gridops/table';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { advisor } from '../advice/advisor';
import { notify } from '../design/notices';
import { GameScreen } from '../play/GameScreen';
import { Mishap } from '../shell/Mishap';
import { navigate } from '../shell/route';
import { addressOf } from './address';
import type { Level } from './level';
import { abandon, keepSaved, resume } from './saved-game';

function deal(setup: Setup, seed?: string): Result<LocalTable> {
  const match = newMatch(setup, seed);
  return failed(match) ? match : succeed(new LocalTable(match.right, { advisor }));
}

function open(level: Level): Result<LocalTable> {
  const saved = resume(level);
  return saved
    ? succeed(new LocalTable(saved.match, { advisor, idle: saved.idle }))
    : deal(level.setup, level.seed);
}

/** A level played in this browser. Give it a new `key` for another level. */
export function LocalPlay(props: { level: Level }): ReactElement {
  const [level] = useState(props.level);
  const [dealt, setDealt] = useState(() => open(level));
  const stopSaving = useRef<() => void>(undefined);

  useEffect(() => {
    if (failed(dealt)) return undefined;
    stopSaving.current = keepSaved(level, dealt.right);
    return () => {
      stopSaving.current?.();
      dealt.right.close();
    };
  }, [level, dealt]);

  if (failed(dealt)) return <Mishap title="No game could be dealt" message={dealt.left.message} />;
  const table = dealt.right;

  const again = (): void => {
    stopSaving.current?.();
    abandon(level);
    if (level.seed === undefined) setDealt(deal(rematchOf(table.snapshot().view)));
    else navigate(addressOf(level));
  };
  const undo = (): void => {
    const undone = table.undo();
    if (failed(undone)) notify(undone.left.message);
  };
  return <GameScreen table={table} level={level} onAgain={again} onUndo={undo} />;
}
