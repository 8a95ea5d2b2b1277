export { withAdmin, type Admin, type PlayerSummary } from './admin';
export { backUp } from './backup';
export { moveToPostgres } from './move';
