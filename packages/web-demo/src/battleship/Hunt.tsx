import type { SoloView } from '@gridops/engine/battleship';
import { roundReport, shipCellsIn } from '@gridops/table';
import type { ReactElement } from 'react';
import { Pips, Readout } from '../design/gauges';
import type { BoardsProps } from '../play/Boards';
import { pendingShots, pick } from './firing';
import { ShipBoard } from './ShipBoard';

function Gauges({ view }: { view: SoloView }): ReactElement {
  const { config, target, guesses, missStreak, roundsLeft } = view;
  const shipCells = shipCellsIn(target);
  return (
    <>
      <Readout label="Score" value={target.points} />
      {shipCells && <Readout label="Found" value={`${target.tally.hits}/${shipCells}`} />}
      {guesses !== null && (
        <Readout label={config.guesses === 'banked' ? 'Banked' : 'Guesses'} value={guesses} />
      )}
      {config.missStreak !== null && (
        <Pips label="Misses in a row" icon="close" count={missStreak} of={config.missStreak} />
      )}
      {config.salvo > 1 && (
        <Pips
          label="Shots to aim"
          icon="shell"
          count={target.salvo - target.aimed.length}
          of={target.salvo}
        />
      )}
      {roundsLeft !== null && <Readout label="Rounds left" value={roundsLeft} />}
    </>
  );
}

/** Battleship for one: sonar and salvo. */
export function Hunt({
  table,
  snapshot,
  view,
  live,
  annotations,
  cover,
}: BoardsProps<SoloView>): ReactElement {
  const { target } = view;
  const last = target.rounds.at(-1);
  return (
    <ShipBoard
      label="Enemy waters"
      target={target}
      pending={pendingShots(snapshot)}
      onPick={live && !view.over ? (cell) => pick(table, target, cell) : undefined}
      head={<Gauges view={view} />}
      foot={<p className="log">{last ? roundReport(last) : 'No shots yet.'}</p>}
      cover={cover}
      {...annotations}
    />
  );
}
