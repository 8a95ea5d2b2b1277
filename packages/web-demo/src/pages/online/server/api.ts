import { fail, succeed, type ErrorCode, type Result } from '@gridops/engine';
import type { Refusal } from '@gridops/table';

/** Milliseconds to wait for an answer. */
const longestWait = 20_000;

/** Beside the page, so that the app and its server can be hosted under any path. */
export const apiAddress = (path: string): URL => new URL(`api/${path}`, document.baseURI);

/** Calls the HTTP API. Whatever goes wrong, the error's message is fit to show. */
export async function call<Answer>(
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  body?: object,
): Promise<Result<Answer>> {
  try {
    const response = await fetch(apiAddress(path), {
      method,
      cache: 'no-store',
      signal: AbortSignal.timeout(longestWait),
      ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
    });
    const answer: unknown = await response.json();
    if (response.ok) return succeed(answer as Answer);
    const { code, message } = answer as Partial<Refusal>;
    return fail(code as ErrorCode, message ?? `The server answered ${response.status}.`);
  } catch {
    return fail('not-now', 'The server cannot be reached. Check the connection and try again.');
  }
}
