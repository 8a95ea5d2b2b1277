import type { Table } from '@gridops/table';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../design/Button';
import { Confirm } from '../design/Confirm';
import { sendMove } from './useTable';

interface Props {
  readonly table: Table;
  /** What resigning will mean, to be read before it is confirmed. */
  readonly children: ReactNode;
}

export function ResignButton({ table, children }: Props): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon="flag" onClick={() => setAsking(true)}>
        Resign
      </Button>
      {asking && (
        <Confirm
          title="Resign this game?"
          action="Resign"
          onConfirm={() => sendMove(table, { type: 'resign' })}
          onClose={() => setAsking(false)}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
