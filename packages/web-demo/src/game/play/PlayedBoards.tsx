import { createBoards, type BoardsState, type Hands } from '@gridops/board/screen';
import type { Widget as Drawn } from '@gridops/board/widgets';
import type { Cell } from '@gridops/engine';
import { oddsIn, type Table } from '@gridops/table';
import { useEffectEvent, useLayoutEffect, useState, type ReactElement } from 'react';
import { Widget } from '../../kit/controls/Widget';
import { useStore, type Followed } from '../../kit/store';
import type { Sketch } from '../../saved/history/sketch';
import type { Advice } from '../advice/useAdvice';
import { useAnnotations } from '../board/annotations';
import { flagChord, questionMarks } from '../board/mine-options';
import { useBoardSettings } from '../board/useBoardSettings';

interface Props extends Pick<BoardsState, 'stamped' | 'onAgain'> {
  readonly table: Table;
  /** Absent for a spectator. */
  readonly hands?: Hands;
  readonly sketch: Followed<Sketch>;
  readonly advice: Advice;
  /** Where a shared game must be begun. */
  readonly start?: Cell;
}

/** The boards of a game in play. They follow its moves themselves, as in `<gridops-game>`. */
export function PlayedBoards({
  table,
  hands,
  sketch,
  advice,
  start,
  ...rest
}: Props): ReactElement {
  const { pairing, hint, hintFor } = advice;
  const [boards] = useState(() => createBoards(table, hands));
  const common = useBoardSettings(table.snapshot().view);
  const options = { questionMarks: useStore(questionMarks), flagChord: useStore(flagChord) };
  const { highlights } = useAnnotations({
    pointed: hint?.cells,
    proof: hint?.clues,
    lines: hint?.lines,
    start,
  });
  // Another tab may change it.
  useStore(sketch);

  const draw = (): void => {
    const paired = pairing.get();
    const isOutdated = hint !== null && !hintFor(paired.shown.view);
    boards.show({
      ...rest,
      snapshot: paired.shown,
      settings: (label) => ({ ...common(label), ...options }),
      annotations: { odds: oddsIn(paired)?.cells, highlights: isOutdated ? undefined : highlights },
    });
  };
  const onMove = useEffectEvent(draw);
  useLayoutEffect(() => pairing.subscribe(() => onMove()), [pairing]);

  const create = (): Drawn<() => void> => ({ ...boards, show: (drawLatest) => drawLatest() });
  return <Widget create={create} state={draw} />;
}
