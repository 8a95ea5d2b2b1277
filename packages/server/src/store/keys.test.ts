import { describe, expect, it, onTestFinished } from 'vitest';
import { databases } from '../../test/databases';
import { register, serve, until } from '../../test/servers';
import { describeKey } from '../accounts/ssh-keys';
import { openDatabase } from './database/open';
import { Keys } from './keys';

/** An Ed25519 public key in SSH's wire format. */
const keyOf = (byte) =>
  Buffer.concat([Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20'), Buffer.alloc(32, byte)]);
const [lost, kept] = [keyOf(1), keyOf(2)];
const { fingerprint } = describeKey(lost);

function connect({ hub }, identity) {
  const heard = [];
  hub.connect(identity, {
    notice: ({ type, reason }) => heard.push(reason ?? type),
    closed: () => heard.push('closed'),
  });
  return heard;
}

describe.each(databases)('removing a key on $kind', ({ emptyDatabase }) => {
  it('ends the connections that it opened, and no others', async () => {
    const server = await serve(await emptyDatabase());
    const { accounts } = server.hub;
    const ada = await accounts.registerKey('Ada', lost);
    await accounts.addKey(ada, `ssh-ed25519 ${kept.toString('base64')}`);
    const logins = [ada, await accounts.findByKey(lost), await accounts.confirmKey(ada, kept)];
    const [first, second, other] = logins.map((login) => connect(server, login));

    await accounts.removeKey(await register(server, 'Eve'), describeKey(kept).fingerprint);
    await accounts.removeKey(ada, fingerprint);
    await until(() => second.includes('closed'));
    const ended = ['hello', 'key-removed', 'closed'];
    expect([first, second, other]).toEqual([ended, ended, ['hello']]);
  });

  it('reaches a server in another process', async () => {
    const place = await emptyDatabase();
    const server = await serve(place);
    const ada = await server.hub.accounts.registerKey('Ada', lost);
    const heard = connect(server, ada);

    const elsewhere = await openDatabase(place);
    onTestFinished(() => elsewhere.close());
    await new Keys(elsewhere).remove(ada.id, fingerprint, Date.now());
    await until(() => heard.includes('closed'));
    expect(heard).toEqual(['hello', 'key-removed', 'closed']);
  });
});
