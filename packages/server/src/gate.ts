import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Allowances } from './allowance';
import type { Identity } from './identity';
import type { Limits } from './limits';
import { Refused } from './refused';

const hour = 3_600_000;

const perMinute = (count: number): Allowances => new Allowances(count / 60, count);
const perSecond = (count: number): Allowances => new Allowances(count, 10 * count);

/** How much of a limit on the whole server someone may use. */
export function shareFor({ kind }: Identity, limit: number, { keptForAccounts }: Limits): number {
  return kind === 'guest' ? Math.ceil(limit * (1 - keptForAccounts / 100)) : limit;
}

/** The limits that outlast a connection, counted by one process. A refusal is thrown as `Refused`. */
export class Gate {
  readonly #allowances: Record<'dials' | 'games' | 'player' | Identity['kind'], Allowances>;
  /** By source: when each guest last came, oldest first. */
  readonly #guests = new Map<string, Map<string, number>>();

  constructor(private readonly limits: Limits) {
    this.#allowances = {
      dials: perMinute(limits.dialsPerMinute),
      games: perMinute(limits.gamesPerMinute),
      player: new Allowances(limits.messageRate, limits.messageBurst),
      account: perSecond(limits.moveRate),
      guest: perSecond(limits.guestMoveRate),
    };
  }

  /**
   * What counts as one address: an IPv4 address however it is written, or an IPv6 prefix. Some
   * proxies add the port. All that cannot be read counts as one, or each would be a fresh allowance.
   */
  networkOf(address = ''): string {
    const withoutPort = address.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
    const ip = [address, withoutPort].find((text) => isIP(text) && ipaddr.isValid(text));
    if (!ip) return 'unknown';
    const parsed = ipaddr.process(ip);
    if (parsed.kind() === 'ipv4') return parsed.toString();
    const { ipv6Prefix } = this.limits;
    const whole = ipaddr.fromByteArray(parsed.toByteArray()).toString();
    return `${ipaddr.IPv6.networkAddressFromCIDR(`${whole}/${ipv6Prefix}`).toString()}/${ipv6Prefix}`;
  }

  /** Whose limits apply. An address's guests are counted apart, so that they cannot shut out its accounts. */
  sourceOf({ kind }: Identity, address: string): string {
    return `${kind} ${this.networkOf(address)}`;
  }

  /** Counts a new connection, and tells whether its source may have it. */
  mayDial(source: string): boolean {
    return this.#allowances.dials.take(source);
  }

  /** Lets a new connection in. Any token makes a guest, so guests are counted here and not as cookies are set. */
  admit({ kind, id }: Identity, source: string): void {
    const { dialsPerMinute, guestsPerHour } = this.limits;
    if (!this.mayDial(source))
      throw new Refused('too-many', `One address may connect ${dialsPerMinute} times a minute.`);
    if (kind !== 'guest') return;
    const guests = this.#guests.get(source) ?? new Map<string, number>();
    if (!guests.delete(id) && guests.size >= guestsPerHour) {
      throw new Refused(
        'too-many',
        `One address may bring ${guestsPerHour} guests an hour. Log in, or try again later.`,
      );
    }
    this.#guests.set(source, guests.set(id, performance.now()));
  }

  countGame(source: string): void {
    if (this.#allowances.games.take(source)) return;
    throw new Refused(
      'too-many',
      `Slow down: one address may start ${this.limits.gamesPerMinute} games a minute.`,
    );
  }

  countMove({ kind, id }: Identity, source: string): void {
    const { messageRate, moveRate, guestMoveRate } = this.limits;
    // The player's own comes first, so that what it refuses costs their neighbours nothing.
    if (!this.#allowances.player.take(id))
      throw new Refused('too-many', `Slow down: at most ${messageRate} moves a second.`);
    if (this.#allowances[kind].take(source)) return;
    const rate = kind === 'guest' ? guestMoveRate : moveRate;
    throw new Refused('too-many', `Slow down: at most ${rate} moves a second from one address.`);
  }

  /** Forgets those who have used nothing lately. */
  forgetIdle(): void {
    for (const allowances of Object.values(this.#allowances)) allowances.forgetFull();
    const since = performance.now() - hour;
    for (const [source, guests] of this.#guests) {
      for (const [id, cameAt] of guests) {
        if (cameAt > since) break;
        guests.delete(id);
      }
      if (guests.size === 0) this.#guests.delete(source);
    }
  }
}
