// For the web app, which also imports screen.css. It is no part of the packed package.
export { boardsShown, createBoards, type BoardsState } from './boards';
export { createBoardHolder } from './board-holder';
export { Hands } from './hands';
export { watchPresses } from '../stray-presses';
