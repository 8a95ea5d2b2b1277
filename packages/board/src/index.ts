export type {
  Board,
  BoardConfig,
  BoardMove,
  BoardView,
  DefusalMove,
  Highlights,
  MinefieldDiagram,
  Theme,
  Tool,
  WatersDiagram,
} from './config';
export { createBoard } from './create-board';
