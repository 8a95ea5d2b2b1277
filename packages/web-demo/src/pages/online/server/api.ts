import { fail, succeed, type ErrorCode, type Result } from '@gridops/engine';
import type { Me, Refusal } from '@gridops/table';
import { become, loseLogin } from './me';

/** Milliseconds to wait for an answer, and for the one that says whether there is a server. */
const longestWait = 20_000;
const firstWait = 8000;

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
    if (code === 'not-logged-in') loseLogin();
    return fail(code as ErrorCode, message ?? `The server answered ${response.status}.`);
  } catch {
    return fail('not-now', 'The server cannot be reached. Check the connection and try again.');
  }
}

/**
 * Asks who is logged in, and says whether there is a server. A static host answers too, with the
 * file public/api/me, since a 404 would put an error in the console.
 */
export async function findServer(): Promise<'found' | 'none' | 'unreachable'> {
  try {
    const signal = AbortSignal.timeout(firstWait);
    const response = await fetch(apiAddress('me'), { cache: 'no-store', signal });
    if (response.status >= 500 || response.status === 429) return 'unreachable';
    const who = (await response.json()) as Me | { name?: undefined };
    if (who.name === undefined) return 'none';
    if (who.name === null) loseLogin();
    else become(who);
    return 'found';
  } catch (error) {
    // A static host without that file answers with a page of its own.
    return error instanceof SyntaxError ? 'none' : 'unreachable';
  }
}
