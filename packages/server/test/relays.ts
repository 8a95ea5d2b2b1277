import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './databases';

const onPort = (url: string, port: number) => Object.assign(new URL(url), { port }).href;

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

/** A relay to a database. After `failOver` the connections so far go silent, and new ones work. */
export async function relayTo(database: string) {
  const { hostname, port } = new URL(database);
  const sockets = [];
  const relay = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect({ host: hostname, port: Number(port), allowHalfOpen: true });
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    url: onPort(database, await listening(relay)),
    failOver() {
      for (const socket of sockets) socket.unpipe().pause();
    },
  };
}

/** PgBouncer in session mode before a database. `tls` is its `client_tls_sslmode`, with a self-signed certificate. */
export async function pgbouncerTo(database: string, tls = 'disable') {
  const { hostname, port, username, password } = new URL(database);
  const folder = scratchFolder();
  const [key, certificate, users, settings] = ['key', 'crt', 'users', 'ini'].map((name) =>
    join(folder, name),
  );
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=pooler';
  const address = ['-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync(
    'openssl',
    [...request.split(' '), ...address, '-keyout', key, '-out', certificate],
    {
      stdio: 'ignore',
    },
  );

  const probe = createServer();
  const free = await listening(probe);
  await once(probe.close(), 'close');
  writeFileSync(users, `"${username}" "${password}"\n`);
  const lines = [
    '[databases]',
    `* = host=${hostname} port=${port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${free}`,
    'unix_socket_dir =',
    'pool_mode = session',
    'auth_type = scram-sha-256',
    `auth_file = ${users}`,
    `client_tls_sslmode = ${tls}`,
    `client_tls_key_file = ${key}`,
    `client_tls_cert_file = ${certificate}`,
  ];
  writeFileSync(settings, `${lines.join('\n')}\n`);
  // It refuses to run as root.
  for (const path of [folder, key]) chmodSync(path, 0o755);
  const user = process.getuid() === 0 ? ['-u', 'nobody'] : [];
  const child = spawn('pgbouncer', [...user, settings], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
  });
  onTestFinished(() => void child.kill('SIGKILL'));

  let log = '';
  await new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error(log)));
    child.stderr.on('data', (chunk) => (log += chunk).includes('process up') && resolve(null));
  });
  return { url: onPort(database, free), certificate, log: () => log };
}
