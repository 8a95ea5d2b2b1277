import { failed, fromShareCode, limits } from '@gridops/engine';
import { useMemo, type ReactElement } from 'react';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import Review from '../../game/review/Review';

export default function ReplayPage({
  code,
  name,
}: {
  code: string;
  name: string | null;
}): ReactElement {
  const record = useMemo(() => fromShareCode(code), [code]);
  return failed(record) ? (
    <ErrorPage title="This link is damaged" message={record.left.message} />
  ) : (
    <Review record={record.right} names={name ? [name.slice(0, limits.nameLength)] : undefined} />
  );
}
