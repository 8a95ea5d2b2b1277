export {
  openLeaderboard,
  type LocalBoard,
  type LocalEntry,
  type LocalLeaderboard,
  type LocalStanding,
} from './local-leaderboard';
export { StoreError } from './store-error';
