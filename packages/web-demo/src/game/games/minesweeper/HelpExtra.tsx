import type { View } from '@gridops/engine/minesweeper';
import type { ReactElement } from 'react';
import { lessonAddress } from '../../../kit/drill-addresses';
import { SampleDefusal } from './Defusal';

/** What a minefield adds to its rules. */
export function HelpExtra({ view }: { view: View }): ReactElement {
  return (
    <>
      <SampleDefusal view={view} />
      <p>
        New to it? <a href={lessonAddress}>Learn in a few guided steps</a>.
      </p>
    </>
  );
}
