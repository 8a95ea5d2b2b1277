import type { BoardConfig } from '@gridops/board';
import { createContext } from 'react';
import type { Followed } from '../../kit/store';

export type CellsFeed = Followed<Pick<BoardConfig, 'view' | 'odds'>>;

/** Brings a board its view and odds directly, so that a move which changes only cells renders nothing. */
export const CellsFeedContext = createContext<CellsFeed | null>(null);
