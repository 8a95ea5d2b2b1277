import type { AccountDetails, Me, Progress } from '@gridops/table';
import type { FastifyInstance } from 'fastify';
import * as v from 'valibot';
import type { Hub } from '../hub';
import { memberOf, type Account } from '../identity';
import { validate } from '../validate';
import type { Visitors } from './visitors';

const bodies = {
  credentials: v.object({ name: v.string(), password: v.string() }),
  newPassword: v.object({ current: v.string(), password: v.string() }),
  password: v.object({ password: v.string() }),
  key: v.object({ key: v.string() }),
  fingerprint: v.object({ fingerprint: v.pipe(v.string(), v.regex(/^SHA256:[\w+/]{43}$/)) }),
};

export function accountRoutes(
  api: FastifyInstance,
  { accounts, profiles, limits }: Hub,
  visitors: Visitors,
  sshPort?: () => number | undefined,
): void {
  const fewTries = { config: { rateLimit: { max: limits.triesPerMinute } } };
  const detailsOf = async (account: Account): Promise<AccountDetails> => ({
    ...(await accounts.details(account)),
    sshPort: sshPort?.(),
  });

  api.post('/register', fewTries, async (request, reply): Promise<Me> => {
    const account = await accounts.register(validate(bodies.credentials, request.body, 'body'));
    await visitors.logIn(reply, account);
    return memberOf(account);
  });

  api.post('/login', fewTries, async (request, reply): Promise<Me> => {
    const account = await accounts.logIn(validate(bodies.credentials, request.body, 'body'));
    await visitors.logIn(reply, account);
    return memberOf(account);
  });

  api.post('/logout', async (_, reply): Promise<Me> => {
    await visitors.logOut(reply);
    return { name: null };
  });

  api.get('/me', async (request): Promise<Me> => {
    const account = await visitors.account(request);
    return account ? memberOf(account) : { name: null };
  });

  api.get('/account', async (request): Promise<AccountDetails> =>
    detailsOf(await visitors.requireAccount(request)),
  );

  api.get('/account/progress', async (request): Promise<Progress> =>
    profiles.progress((await visitors.requireAccount(request)).id),
  );

  api.delete('/account', fewTries, async (request, reply): Promise<Me> => {
    const account = await visitors.requireAccount(request);
    await accounts.confirm(account, validate(bodies.password, request.body, 'body').password);
    await accounts.remove(account);
    await visitors.logOut(reply);
    return { name: null };
  });

  api.post('/account/password', fewTries, async (request, reply): Promise<AccountDetails> => {
    const account = await visitors.requireAccount(request);
    const { current, password } = validate(bodies.newPassword, request.body, 'body');
    await accounts.confirm(account, current);
    await accounts.setPassword(account, password);
    await visitors.logIn(reply, account);
    return detailsOf(account);
  });

  api.post('/account/keys', async (request): Promise<AccountDetails> => {
    const account = await visitors.requireAccount(request);
    await accounts.addKey(account, validate(bodies.key, request.body, 'body').key);
    return detailsOf(account);
  });

  api.delete('/account/keys', async (request): Promise<AccountDetails> => {
    const account = await visitors.requireAccount(request);
    await accounts.removeKey(
      account,
      validate(bodies.fingerprint, request.body, 'body').fingerprint,
    );
    return detailsOf(account);
  });
}
