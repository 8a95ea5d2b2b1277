import type { EndWords } from '@gridops/table';
import { lazy, type ReactElement } from 'react';

/** The result is still told if its panel cannot be fetched. */
const BareResult = ({ words }: { words: EndWords }): ReactElement => (
  <section className="card stack" aria-label="Result">
    <h1>{words.headline}</h1>
    <p>{words.detail}</p>
  </section>
);

/** The panel is no part of the first load. A game calls this once it is under way. */
export const fetchResultPanel = (): Promise<typeof import('./ResultPanel')> =>
  import('./ResultPanel').catch(() => ({ default: BareResult }));

export const ResultPanel = lazy(fetchResultPanel);
