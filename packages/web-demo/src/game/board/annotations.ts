import type { BoardConfig, Highlights } from '@gridops/board';
import { useMemo } from 'react';

/** What training and review write on a board. */
export type Annotations = Highlights & Pick<BoardConfig, 'odds'>;

/** Annotations as a board takes them. It is drawn again only when one of them changes. */
export function useAnnotations(
  annotations: Annotations = {},
): Pick<BoardConfig, 'odds' | 'highlights'> {
  const { odds, pointed, proof, lines, played, start } = annotations;
  const highlights = useMemo(
    () => ({ pointed, proof, lines, played, start }),
    [pointed, proof, lines, played, start],
  );
  return { odds, highlights };
}
