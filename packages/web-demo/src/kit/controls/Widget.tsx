import {
  createReadout,
  type Readout as ReadoutState,
  type Widget as Drawn,
} from '@gridops/board/widgets';
import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';

interface Props<State> {
  /** Called once. */
  readonly create: () => Drawn<State>;
  readonly state: State;
}

/** One of the board package's widgets as a component. Its parent lays it out. */
export function Widget<State>({ create, state }: Props<State>): ReactElement {
  const [widget] = useState(create);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.append(widget.element);
    return widget.stop;
  }, [widget]);
  useLayoutEffect(() => widget.show(state));
  return <div ref={holder} className="widget" />;
}

export const Readout = (state: ReadoutState): ReactElement => (
  <Widget create={createReadout} state={state} />
);
