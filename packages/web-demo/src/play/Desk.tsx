import type { AnyView } from '@gridops/engine';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import './desk.css';

interface Props {
  readonly view: AnyView;
  /** The boards, then the side panel. */
  readonly children: ReactNode;
}

/** Lays out a game's boards and its side panel, no wider than the boards can use. */
export function Desk({ view, children }: Props): ReactElement {
  const { width, height } = view.game === 'duel' ? view.config.board : view.config;
  const boards = view.game === 'versus' && view.status !== 'placing' ? 2 : 1;
  const desk = useRef<HTMLDivElement>(null);

  // On a phone, the button that starts a game is a screen below its board.
  useEffect(() => {
    if (desk.current && desk.current.getBoundingClientRect().top < 0) desk.current.scrollIntoView();
  }, []);

  return (
    <div
      ref={desk}
      className="desk fitted"
      data-status={view.status}
      style={{ '--across': boards * width, '--down': height }}
    >
      {children}
    </div>
  );
}
