import { expect, it } from 'vitest';
import { isInTheClear, urlsToTry } from './postgres-tls';

it.each([
  ['', undefined, ['no-verify', 'disable']],
  ['', 'allow', ['disable', 'no-verify']],
  ['', 'prefer', ['verify-full']],
  ['', 'require', ['verify-full']],
  ['', 'disable', ['disable']],
  ['?sslmode=require', 'disable', ['verify-full']],
  ['?sslrootcert=ca.crt', 'disable', [undefined]],
  ['?uselibpqcompat=true', undefined, ['require', 'disable']],
  ['?uselibpqcompat=true', 'verify-ca', ['verify-ca']],
])('reads the query %j with PGSSLMODE %s as %j', (query, PGSSLMODE, modes) => {
  const urls = urlsToTry(`postgres://db.example.org/gridops${query}`, { PGSSLMODE });
  expect(urls.map((url) => new URL(url).searchParams.getAll('sslmode').at(-1))).toEqual(modes);
});

it('takes a link to be in the clear only if it leaves the machine without TLS', () => {
  for (const remoteAddress of ['192.0.2.1', '2001:db8::1']) {
    expect(isInTheClear({ remoteAddress })).toBe(true);
    expect(isInTheClear({ remoteAddress, encrypted: true })).toBe(false);
  }
  for (const remoteAddress of ['127.0.0.1', '127.0.1.1', '::1', '::ffff:127.0.0.1', undefined])
    expect(isInTheClear({ remoteAddress })).toBe(false);
});
