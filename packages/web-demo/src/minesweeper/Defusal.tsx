import type { Defusal } from '@gridops/engine/minesweeper';
import { plural, type Table } from '@gridops/table';
import { useEffect, type KeyboardEvent, type ReactElement } from 'react';
import { Dialog } from '../design/Dialog';
import { Readout } from '../design/gauges';
import { Icon } from '../design/Icon';
import { sendMove, useNow } from '../play/useTable';
import { playCue } from '../sound/cues';
import { Wires } from './Wires';

interface Props {
  readonly table: Table;
  readonly defusal: Defusal;
}

/** With this many milliseconds left, the ticking doubles. */
const panic = 3000;

function Fuse({ table, defusal: { deadline, puzzle } }: Props): ReactElement {
  const left = Math.max(deadline - useNow(table, true, 50), 0);
  const beat = Math.floor(left / (left < panic ? 250 : 500));
  useEffect(() => playCue('tick'), [beat]);
  return (
    <div className="fuse" data-panic={left < panic || undefined}>
      <div>
        <i style={{ width: `${(100 * left) / puzzle.allowed}%` }} />
      </div>
      <Readout role="timer" label="Seconds" value={(left / 1000).toFixed(1)} />
    </div>
  );
}

/** The bomb's insides. Without `onCut` it is only watched. */
export function DefusalPanel({
  table,
  defusal,
  onCut,
}: Props & { onCut?: (wire: number) => void }): ReactElement {
  const { puzzle, cut } = defusal;
  return (
    <div className="bomb" style={{ '--wires': puzzle.wires, '--stages': puzzle.crossings.length }}>
      <Fuse table={table} defusal={defusal} />
      <Wires puzzle={puzzle} cut={cut} />
      <div className="terminals">
        {Array.from({ length: puzzle.wires }, (_, wire) => (
          <button
            key={wire}
            type="button"
            aria-label={`Cut wire ${wire + 1}`}
            aria-disabled={!onCut || cut.includes(wire)}
            onClick={() => onCut?.(wire)}
          >
            <Icon name={cut.includes(wire) ? 'check' : 'cutters'} />
            {wire + 1}
          </button>
        ))}
      </div>
    </div>
  );
}

export function DefusalDialog({ table, defusal }: Props): ReactElement {
  const { puzzle, cut } = defusal;
  const onCut = (wire: number): void => {
    if (!cut.includes(wire)) sendMove(table, { type: 'cut', wire });
  };
  const onKeyDown = ({ key, repeat }: KeyboardEvent): void => {
    if (/^[1-9]$/.test(key) && Number(key) <= puzzle.wires && !repeat) onCut(Number(key) - 1);
  };
  return (
    <Dialog title="Bomb! Defuse it" className="defusal">
      {/* The focus starts here, so that the key which struck the bomb cannot also cut a wire. */}
      <div className="stack" tabIndex={-1} data-autofocus onKeyDown={onKeyDown}>
        <p>
          Follow the <b>{plural(puzzle.live.length, 'sparking wire')}</b> and cut their ends.
        </p>
        <DefusalPanel table={table} defusal={defusal} onCut={onCut} />
      </div>
    </Dialog>
  );
}
