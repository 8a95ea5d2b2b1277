import { Geometry } from '@gridops/board/drawing';
import { boardsShown } from '@gridops/board/screen';
import type { Hint } from '@gridops/engine';
import { screenOf, type Snapshot } from '@gridops/table';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import './play.css';
import './narrow.css';

interface Props {
  readonly snapshot: Snapshot;
  /** The hint on show. A new one brings the boards into view with its text. */
  readonly hint?: Hint | null;
  /** The boards, then the side panel. */
  readonly children: ReactNode;
}

const shortScreen = matchMedia('(height < 30rem)');

function showWithInstructions(layout: HTMLElement): void {
  const parts = [...layout.querySelectorAll('.board, .instructions')];
  const boxes = parts.map((part) => part.getBoundingClientRect());
  if (boxes.some(({ top, bottom }) => top < 0 || bottom > innerHeight)) layout.scrollIntoView();
}

/** Lays out a game's boards and its side panel, no wider than the boards can use. */
export function GameLayout({ snapshot, hint, children }: Props): ReactElement {
  const { view } = snapshot;
  const boards = boardsShown(snapshot);
  const { faces, shape } = boards[0].diagram;
  const { extent } = new Geometry({ width: faces[0].length, height: faces.length }, shape);
  const abreast = screenOf(snapshot).interlude?.kind === 'placement' ? 1 : boards.length;
  const layout = useRef<HTMLDivElement>(null);
  const placing = view.status === 'placing';
  const wasPlacing = useRef(placing);

  // On a phone, the button that starts a game is a screen below its board. On one that is on its
  // side, the header leaves the board no room. This waits for a new page's own scroll to its top.
  useEffect(() => {
    queueMicrotask(() => {
      const { current } = layout;
      if (current && (current.getBoundingClientRect().top < 0 || shortScreen.matches))
        current.scrollIntoView();
    });
  }, []);

  useEffect(() => {
    const hasSetSail = wasPlacing.current && !placing;
    wasPlacing.current = placing;
    if (layout.current && (hint || hasSetSail)) showWithInstructions(layout.current);
  }, [hint, placing]);

  return (
    <div
      ref={layout}
      className="game-layout fitted"
      style={{ '--across': abreast * extent.width, '--down': extent.height }}
    >
      {children}
    </div>
  );
}
