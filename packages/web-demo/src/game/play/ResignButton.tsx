import type { Table } from '@gridops/table';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../kit/controls/Button';
import { Confirm } from '../../kit/controls/Confirm';
import { sendMove } from '../board/useTable';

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
