import { failed, succeed, type Result } from '../../core/result';
import { readPosition, type Position } from './position';

/** Writes a position as one line of JSON, which `parsePosition` reads back. */
export function formatPosition(position: Position): Result<string> {
  const checked = readPosition(position);
  return failed(checked) ? checked : succeed(`${JSON.stringify(checked.right)}\n`);
}
