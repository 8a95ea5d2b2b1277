import { failed, parseName } from '@gridops/engine';
import { passwordLength, type AccountDetails, type Credentials } from '@gridops/table';
import type { Departures } from '../departures';
import { memberOf, type Account } from '../identity';
import type { Limits } from '../limits';
import { Refused } from '../refused';
import { lostRace } from '../database-faults';
import type { KeyClaim, Keys } from '../store/keys';
import { nameTaken } from '../store/names';
import type { Login, Players } from '../store/players';
import { digestOf, newToken } from '../tokens';
import { checkNewName } from '../player-names';
import { hashPassword, verifyPassword, type HashCost } from './passwords';
import { describeKey, parseKeyLine } from './ssh-keys';

function admitted({ account, banned }: Login): Account {
  if (banned) throw new Refused('banned', 'This account has been banned from this server.');
  return account;
}

const wrongLogin = (): Refused =>
  new Refused('wrong-login', 'That name and password do not match.');

/** Who is who. One account is reached by a password, by SSH keys, or by both. A refusal is thrown as `Refused`. */
export class Accounts {
  /** The hash that each login's password matched, which may be reset before its session starts. */
  readonly #checkedHashes = new WeakMap<Account, string>();

  constructor(
    private readonly players: Players,
    private readonly keys: Keys,
    private readonly departures: Departures,
    private readonly limits: Limits,
    private readonly cost: HashCost,
    private readonly now: () => number,
  ) {}

  async register({ name, password }: Credentials): Promise<Account> {
    const validName = checkNewName(name);
    const hash = await this.#hash(password);
    return this.players.add(validName, { hash }, this.now()).catch((error: unknown) => {
      throw lostRace(error) ? nameTaken() : error;
    });
  }

  async logIn(credentials: Credentials): Promise<Account> {
    const account = await this.#verify(credentials);
    if (!account) throw wrongLogin();
    return account;
  }

  /** Asks a player who is logged in to prove it again. */
  async confirm({ name }: Account, password: string): Promise<void> {
    if (!(await this.#verify({ name, password })))
      throw new Refused('wrong-password', 'That is not your password.');
  }

  /** Also ends every browser session of the account. */
  async setPassword({ id }: Account, password: string): Promise<void> {
    await this.players.setPassword(id, await this.#hash(password));
  }

  remove({ id }: Account): Promise<void> {
    return this.departures.deleteAccount(id);
  }

  async details(account: Account): Promise<AccountDetails> {
    return { ...memberOf(account), keys: await this.keys.of(account.id) };
  }

  /** Gives the token for a cookie. Only its digest is kept. */
  async startSession(account: Account): Promise<string> {
    const token = newToken();
    const expiresAt = this.now() + this.limits.sessionLife;
    const hash = this.#checkedHashes.get(account);
    if (!(await this.players.addSession(account.id, digestOf(token), expiresAt, hash)))
      throw wrongLogin();
    return token;
  }

  findBySession(token: string): Promise<Account | null> {
    return this.players.bySession(digestOf(token), this.now());
  }

  endSession(token: string): Promise<void> {
    return this.players.endSession(digestOf(token));
  }

  /** Takes a public key in SSH's wire format. The caller must have verified a signature made with it. */
  async findByKey(key: Buffer): Promise<Account | null> {
    const { fingerprint } = describeKey(key);
    const login = await this.players.byKey(fingerprint);
    return login && { ...admitted(login), key: fingerprint };
  }

  /** Makes an account for a verified key. If another session has just named that key, its account is given. */
  async registerKey(name: string, key: Buffer): Promise<Account> {
    const proof = { key: { ...describeKey(key), comment: '', addedAt: this.now() } };
    try {
      const account = await this.players.add(checkNewName(name), proof, this.now());
      return { ...account, key: proof.key.fingerprint };
    } catch (error) {
      const account = await this.findByKey(key);
      if (account) return account;
      throw lostRace(error) ? nameTaken() : error;
    }
  }

  /** The accounts that have pasted a key. Only its verified holder may be told of them. */
  claimsTo(key: Buffer): Promise<KeyClaim[]> {
    return this.keys.claimsTo(describeKey(key).fingerprint);
  }

  /** Links a verified key to an account that has pasted it, now that its holder agrees. */
  async confirmKey({ id }: KeyClaim, key: Buffer): Promise<Account> {
    await this.keys.confirm(id, describeKey(key).fingerprint).catch((error: unknown) => {
      if (!lostRace(error)) throw error;
    });
    const account = await this.findByKey(key);
    if (!account) throw new Refused('not-found', 'That account no longer asks for this key.');
    return account;
  }

  /** Adds the key in a line of a `.pub` file. Anyone can paste a public key, so it waits for `confirmKey`. */
  async addKey({ id }: Account, line: string): Promise<void> {
    if (line.includes('PRIVATE KEY')) {
      throw new Refused(
        'invalid-key',
        'That is a private key: keep it secret. Paste the file that ends in .pub.',
      );
    }
    const key = parseKeyLine(line);
    if (!key) {
      throw new Refused(
        'invalid-key',
        'That is not a whole Ed25519, ECDSA or RSA public key. Paste a file such as ~/.ssh/id_ed25519.pub.',
      );
    }
    const held = await this.keys.of(id);
    if (held.some(({ fingerprint }) => fingerprint === key.fingerprint)) return;
    if (held.length >= this.limits.keysPerAccount) {
      throw new Refused(
        'too-many',
        `An account may have at most ${this.limits.keysPerAccount} keys.`,
      );
    }
    if (await this.players.byKey(key.fingerprint))
      throw new Refused('key-taken', 'That key belongs to another account.');
    await this.keys.addPending(id, { ...key, addedAt: this.now() });
  }

  /** Also ends the connections that the key opened. */
  removeKey({ id }: Account, fingerprint: string): Promise<void> {
    return this.keys.remove(id, fingerprint, this.now());
  }

  #hash(password: string): Promise<string> {
    const { least, most } = passwordLength;
    const { length } = Array.from(password);
    if (length < least || length > most) {
      throw new Refused(
        'invalid-password',
        `A password needs from ${least} to ${most} characters.`,
      );
    }
    return hashPassword(password, this.cost);
  }

  /** Names are public, so an unknown one need not take as long as a wrong password. */
  async #verify({ name, password }: Credentials): Promise<Account | null> {
    const validName = parseName(name);
    const found = failed(validName) ? null : await this.players.byName(validName.right);
    if (!found?.hash || !(await verifyPassword(password, found.hash))) return null;
    this.#checkedHashes.set(found.account, found.hash);
    return admitted(found);
  }
}
