import type { Table } from '@gridops/table';
import type { ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { sendMove } from './useTable';

/** What covers a board during a pause. */
export function Paused({ table, live }: { table: Table; live: boolean }): ReactElement {
  return (
    <div className="board-cover">
      <h2>Paused</h2>
      {live && (
        <Button icon="play" tone="primary" onClick={() => sendMove(table, { type: 'resume' })}>
          Carry on
        </Button>
      )}
    </div>
  );
}
