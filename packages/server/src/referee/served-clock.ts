import type { Uptime } from '../store/uptime';

/** How often each process says that it is serving. After a crash, players may gain up to this much time. */
export const heartbeatEvery = 500;
/** A longer silence from every process is downtime. */
const longestGap = 2000;
/** A smaller difference from the database's time is the noise of the round trip. */
const tolerance = 25;

/** This process's reading of the served time, which stands still while nobody serves. */
export class ServedClock {
  #offset = -Infinity;
  #ceiling = 0;

  constructor(private readonly uptime: Uptime) {}

  /** It stops soon after the heartbeats do, so that no clock runs out while the database is away. */
  now(): number {
    return Math.min(Math.floor(performance.now() + this.#offset), this.#ceiling);
  }

  /**
   * Counts the time since the last heartbeat as served, unless it is long or nobody was serving. Tells
   * whether the clock was set back by enough for a player to notice.
   */
  async heartbeat(afterDowntime = false): Promise<{ refunded: boolean }> {
    const served = await this.uptime.heartbeat(afterDowntime ? 0 : longestGap);
    const drift = served - performance.now() - this.#offset;
    if (Math.abs(drift) > tolerance) this.#offset = served - performance.now();
    this.#ceiling = served + longestGap;
    return { refunded: drift < -heartbeatEvery };
  }
}
