import { failed, fromShareCode } from '@gridops/engine';
import { useMemo, type ReactElement } from 'react';
import { Mishap } from '../shell/Mishap';
import { Review } from './Review';

export function ReplayPage({ code }: { code: string }): ReactElement {
  const record = useMemo(() => fromShareCode(code), [code]);
  return failed(record) ? (
    <Mishap title="This link is damaged" message={record.left.message} />
  ) : (
    <Review record={record.right} />
  );
}
