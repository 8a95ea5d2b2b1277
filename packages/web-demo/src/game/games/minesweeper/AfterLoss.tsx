import type { View } from '@gridops/engine/minesweeper';
import type { Table } from '@gridops/table';
import type { ReactNode } from 'react';
import { LossOffer } from './LossOffer';
import { LostDefusal } from './Defusal';

/** What there is to learn from a lost game. */
export function AfterLoss({ table, view }: { table: Table; view: View }): ReactNode {
  const { record } = table.snapshot();
  if (view.status !== 'lost') return null;
  return (
    <>
      {record && <LossOffer record={record} />}
      <LostDefusal table={table} view={view} />
    </>
  );
}
