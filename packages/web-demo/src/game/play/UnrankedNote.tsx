import type { AnyView } from '@gridops/engine';
import { unrankedNote, type Unranked } from '@gridops/table';
import type { ReactElement } from 'react';

export function UnrankedNote({
  view,
  reason,
}: {
  view: AnyView;
  reason: Unranked;
}): ReactElement | null {
  const note = unrankedNote(view, reason);
  return note === null ? null : <p className="ranking-note muted">{note}</p>;
}
