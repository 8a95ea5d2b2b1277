import { BlockList, isIPv6, type Socket } from 'node:net';

/** With one of these and no `sslmode`, the driver uses TLS and verifies the server. */
const tlsParameters = ['ssl', 'sslrootcert', 'sslcert', 'sslkey'];
/** The modes that libpq tries both ways, in its order. */
const bothWays: Readonly<Record<string, readonly ('tls' | 'plain')[] | undefined>> = {
  prefer: ['tls', 'plain'],
  allow: ['plain', 'tls'],
};

/**
 * The URLs to try in turn. With no word on TLS it is used where the server has it, as by libpq. A
 * mode that is named verifies the server in full, as it always has here, unless `uselibpqcompat`
 * asks for libpq's weaker meaning.
 */
export function urlsToTry(url: string, environment = process.env): string[] {
  const query = new URLSearchParams(/\?(.*)/s.exec(url)?.[1]);
  // The driver takes the last of a repeated parameter.
  const withMode = (mode: string): string =>
    `${url}${url.includes('?') ? '&' : '?'}sslmode=${mode}`;
  const asLibpq = query.get('uselibpqcompat') === 'true';
  const inUrl = query.getAll('sslmode').at(-1);
  const implied =
    tlsParameters.some((name) => query.has(name)) || query.get('sslnegotiation') === 'direct';
  if (!inUrl && implied) return [url];

  const named = inUrl || environment.PGSSLMODE;
  const mode = named || 'prefer';
  const ways = asLibpq || !named || (!inUrl && mode === 'allow') ? bothWays[mode] : undefined;
  const unverified = asLibpq ? 'require' : 'no-verify';
  if (ways) return ways.map((way) => withMode(way === 'tls' ? unverified : 'disable'));
  // Saying so outright also spares the log the driver's warning, which is not JSON.
  const strict = !asLibpq && ['prefer', 'require', 'verify-ca'].includes(mode);
  return [withMode(strict ? 'verify-full' : mode)];
}

/** Whether a connection failed for having TLS, or for lacking it. 28000 is a refusal by pg_hba.conf. */
export function failedOverTls(error: unknown): boolean {
  const { code = '', message = '' } = error as { code?: string; message?: string };
  return code === '28000' || /SSL|TLS/.test(`${code} ${message}`);
}

const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

/** Whether a connection leaves this machine unencrypted. A Unix socket has no address. */
export function isInTheClear(socket: Pick<Socket, 'remoteAddress'>): boolean {
  const { remoteAddress: address } = socket;
  if (address === undefined || 'encrypted' in socket) return false;
  return !loopback.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');
}
