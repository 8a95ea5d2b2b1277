import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Serving {
  url: string;
  sshPort: number;
  fingerprint: string;
  /** All that the server has written to standard error. */
  log(): string;
  /** Sends a signal, and gives the exit status: `null` if the signal itself ended the process. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs `serve` on free loopback ports, and waits until it has said where they are. */
export async function serve([program, ...args]: string[], home: string): Promise<Serving> {
  const server = spawn(program, [...args, 'serve', '--port', '0', '--ssh-port', '0'], {
    cwd: home,
    // Tests play faster than any person.
    env: { ...process.env, GRIDOPS_HOME: home, GRIDOPS_DATABASE: '', GRIDOPS_LIMITS: 'pace=none' },
  });
  const closed = once(server, 'close');
  let [output, log] = ['', ''];
  server.stderr.on('data', (chunk) => (log += chunk));

  const [, url, sshPort, fingerprint] = await new Promise<string[]>((resolve, reject) => {
    server.stdout.on('data', (chunk) => {
      const banner = /(http:\S+)[^]*ssh -p (\d+)[^]*(SHA256:\S+)\n/.exec((output += chunk));
      if (banner) resolve(banner);
    });
    closed.then(() => reject(new Error(`The server did not start:\n${log}`)), reject);
  });
  return {
    url,
    sshPort: Number(sshPort),
    fingerprint,
    log: () => log,
    async stop(signal = 'SIGTERM') {
      server.kill(signal);
      return (await closed)[0];
    },
  };
}
