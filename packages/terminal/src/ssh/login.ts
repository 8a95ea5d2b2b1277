import ssh2, { type AuthenticationType, type Connection, type PublicKeyAuthContext } from 'ssh2';

export interface LoginListener {
  /** `key` is a public key, in SSH's wire format, that the client has proved it holds. A guest has none. */
  admitted(key: Buffer | null): void;
  refused(reason: string): void;
}

/**
 * Clients try these in order, so one with a key uses it. One without reaches the second, which asks
 * no question and lets it in as a guest.
 */
const methods: AuthenticationType[] = ['publickey', 'keyboard-interactive'];

function judge({
  key: { algo, data },
  signature,
  blob,
  hashAlgo,
}: PublicKeyAuthContext): 'unusable' | 'offered' | 'proved' | 'forged' {
  const key = ssh2.utils.parseKey(data);
  // `parseKey` also reads key files, so the last test keeps one key from having many spellings.
  if (key instanceof Error || key.type !== algo || !key.getPublicSSH().equals(data)) {
    return 'unusable';
  }
  if (!signature || !blob) return 'offered';
  // Whatever its type says, `verify` answers some bad signatures with an Error, which is truthy.
  const verdict: unknown = key.verify(blob, signature, hashAlgo);
  return verdict === true ? 'proved' : 'forged';
}

/** Finds out who a client is. Anyone may come in, but only a signature makes a key theirs. */
export function logIn(client: Connection, mostTries: number, listener: LoginListener): void {
  let tries = 0;
  let refused = false;

  client.on('authentication', (attempt) => {
    const refuse = (reason: string): void => {
      refused = true;
      attempt.reject([]);
      listener.refused(reason);
    };
    const admit = (key: Buffer | null): void => {
      attempt.accept();
      listener.admitted(key);
    };

    if (refused) return;
    if (++tries > mostTries) refuse('too many login tries');
    else if (attempt.method === 'keyboard-interactive') admit(null);
    else if (attempt.method !== 'publickey') attempt.reject(methods);
    else {
      const verdict = judge(attempt);
      // To accept an unsigned offer only asks the client to sign with that key.
      if (verdict === 'offered') attempt.accept();
      else if (verdict === 'proved') admit(Buffer.from(attempt.key.data));
      else if (verdict === 'forged') refuse('bad signature');
      else attempt.reject(methods);
    }
  });
}
