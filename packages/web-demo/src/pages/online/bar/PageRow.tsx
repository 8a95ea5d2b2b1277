import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { createStore, useStore } from '../../../kit/store';
import { BarRow } from './BarRow';

const slot = createStore<HTMLElement | null>(null);

/** Where in the bar a page's own row goes. */
export function PageRowSlot(): ReactElement {
  return <div ref={slot.set} />;
}

/** A row that a page adds to the bar, for as long as it is rendered. */
export function PageRow(props: ComponentProps<typeof BarRow>): ReactNode {
  const element = useStore(slot);
  return element && createPortal(<BarRow {...props} />, element);
}
