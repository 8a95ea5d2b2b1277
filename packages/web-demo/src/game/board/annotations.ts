import type { BoardConfig, Highlights } from '@gridops/board';

/** What training and review write on a board. */
export type Annotations = Highlights & Pick<BoardConfig, 'odds'>;
