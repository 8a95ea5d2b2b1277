import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** The network between the browsers and the server. It can be slow or cut, and outlasts a restart. */
export class Relay {
  /** The server's port on loopback, or `null` while there is no server. */
  target: number | null = null;
  readonly #sockets = new Set<Socket>();
  /** What is in transit while the link is stalled, in order. */
  #held: (() => void)[] | null = null;
  #down = false;
  readonly #server = createServer((near) => {
    if (this.#down || this.target === null) {
      near.destroy();
      return;
    }
    const far = connect(this.target, '127.0.0.1');
    this.#carry(near, far);
    this.#carry(far, near);
  });

  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
  }

  /** Delivers nothing until {@link restore}: a link as slow as a test needs. */
  stall(): void {
    this.#held = [];
  }

  /** Drops every connection with whatever was in transit, and takes no more until {@link restore}. */
  cut(): void {
    this.#down = true;
    this.#held = null;
    for (const socket of this.#sockets) socket.destroy();
  }

  restore(): void {
    for (const deliver of this.#held ?? []) deliver();
    this.#held = null;
    this.#down = false;
  }

  close(): void {
    this.cut();
    this.#server.close();
  }

  #carry(from: Socket, to: Socket): void {
    const pass = (deliver: () => void) => (this.#held ? this.#held.push(deliver) : deliver());
    this.#sockets.add(from.setNoDelay());
    from.on('data', (bytes) => pass(() => to.write(bytes)));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      this.#sockets.delete(from);
      pass(() => to.end());
    });
  }
}
