import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { serve, type Serving } from '../../../test/support/serving';
import { gridops, Pane, type PaneOptions } from '../../../test/support/tmux';

/** A terminal's size, and the number of rows and columns that it claims to have, if that differs. */
type Window = PaneOptions & { claimed?: number };

/** A pane that runs `ssh`, and keeps every byte that the server sent it. */
export class SshPane extends Pane {
  readonly #transcript: string;

  constructor(ssh: string[], transcript: string, { claimed, ...size }: Window) {
    const claim = claimed === undefined ? '' : `stty rows ${claimed} cols ${claimed}; `;
    super(['bash', '-o', 'pipefail', '-c', `${claim}"$@" | tee "$0"`, transcript, ...ssh], size);
    this.#transcript = transcript;
  }

  received(): string {
    return readFileSync(this.#transcript, 'utf8');
  }
}

/** A server on loopback, and the keys and known hosts of those who visit it. It lasts for one test. */
export class Site {
  readonly home = mkdtempSync(join(tmpdir(), 'gridops-ssh-'));
  readonly #panes = new Set<Pane>();
  server: Serving;

  static async open(): Promise<Site> {
    const site = new Site();
    onTestFinished(() => site.#close());
    await site.start();
    return site;
  }

  async start(): Promise<void> {
    this.server = await serve(gridops, this.home);
  }

  /** The file of a private key, which is made on first use. */
  key(owner: string, type = 'ed25519'): string {
    const file = join(this.home, `${owner.replace(/\W/g, '_')}.key`);
    if (!existsSync(file)) execFileSync('ssh-keygen', ['-q', '-t', type, '-N', '', '-f', file]);
    return file;
  }

  /** The stock client, apart from this machine's own keys and settings. It refuses a changed host key. */
  #ssh(key: string | null, flags: string[]): string[] {
    const options = {
      UserKnownHostsFile: join(this.home, 'known_hosts'),
      GlobalKnownHostsFile: '/dev/null',
      HostKeyAlias: 'gridops',
      StrictHostKeyChecking: 'accept-new',
      IdentityFile: key ?? 'none',
      IdentitiesOnly: 'yes',
      IdentityAgent: 'none',
    };
    const settings = Object.entries(options).map(([name, value]) => `-o${name}=${value}`);
    return ['ssh', '-F/dev/null', `-p${this.server.sshPort}`, ...flags, ...settings, '127.0.0.1'];
  }

  /** Connects from a terminal. */
  connect(key: string | null, flags: string[] = [], window: Window = {}): SshPane {
    const pane = new SshPane(this.#ssh(key, flags), join(this.home, randomUUID()), window);
    this.#panes.add(pane);
    return pane;
  }

  /** Connects with a new key, gives it a name, and waits for the menu. */
  async register(name: string, keyType?: string): Promise<SshPane> {
    const pane = this.connect(this.key(name, keyType));
    await pane.waitFor('key is new here');
    pane.type(`${name}\r`);
    await pane.waitFor(`Welcome, ${name}.`);
    return pane;
  }

  /** Closes a pane's terminal, so that its client goes without a word to the game. */
  hangUp(pane: Pane): void {
    this.#panes.delete(pane);
    pane.close();
  }

  /** Calls the web API, as the player whom an earlier answer's headers logged in. */
  ask(method: string, route: string, body: object, login?: Headers): Promise<Response> {
    const cookie = login?.getSetCookie()[0].split(';')[0] ?? '';
    return fetch(`${this.server.url}/api/${route}`, {
      method,
      headers: { 'content-type': 'application/json', cookie },
      body: JSON.stringify(body),
    });
  }

  /** Runs the client with no terminal. */
  run(key: string | null, flags: string[], command: string[] = []) {
    const [ssh, ...args] = [...this.#ssh(key, flags), ...command];
    return new Promise<{ status: unknown; output: string; errors: string }>((resolve) => {
      execFile(ssh, args, { timeout: 30_000 }, (error, output, errors) =>
        resolve({ status: error ? error.code : 0, output, errors }),
      ).stdin.end();
    });
  }

  async #close(): Promise<void> {
    for (const pane of this.#panes) pane.close();
    await this.server?.stop('SIGKILL');
    rmSync(this.home, { recursive: true, force: true });
  }
}
