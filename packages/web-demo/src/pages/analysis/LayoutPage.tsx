import {
  cellName,
  fail,
  failed,
  fromShareCode,
  parseCell,
  replay,
  type GameRecord,
  type Result,
} from '@gridops/engine';
import { largestScreenSide } from '@gridops/table';
import { useMemo, type ReactElement } from 'react';
import { LocalGame } from '../../game/local/LocalGame';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import type { Route } from '../../kit/route';

function readLayout(code: string): Result<GameRecord> {
  const record = fromShareCode(code);
  if (failed(record)) return record;
  const { layout, width, height } = Object(record.right.config) as Partial<Record<string, unknown>>;
  if (!layout || Math.max(Number(width), Number(height)) > largestScreenSide)
    return fail('invalid-layout', `It holds no layout of up to ${largestScreenSide} cells a side.`);
  const match = replay(record.right);
  return failed(match) ? match : record;
}

/** `#/layout/CODE` plays the bombs of a share code's game, which no seed would deal. */
export default function LayoutPage({ route: { path, query } }: { route: Route }): ReactElement {
  const [, code = ''] = path;
  const record = useMemo(() => readLayout(code), [code]);
  if (failed(record))
    return <ErrorPage title="This link is damaged" message={record.left.message} />;
  const start = parseCell(query.get('start') ?? '', {
    width: largestScreenSide,
    height: largestScreenSide,
  });
  return (
    <LocalGame key={code} place={{ address: `#/layout/${code}`, level: null }} setup={record.right}>
      {!failed(start) && (
        <p className="card">
          This board is meant to be started at <b>{cellName(start.right)}</b>.
        </p>
      )}
    </LocalGame>
  );
}
