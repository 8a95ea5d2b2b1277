export * from './local-leaderboard';
export { StoreError } from './store-error';
