import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { browserOf } from '../../test/browsers';
import { lockSqlite, scratchFolder, sqliteDatabase } from '../../test/databases';
import { serve, until } from '../../test/servers';

const ada = { name: 'Ada', password: 'open sesame' };

/** A registration whose headers the server has read, and whose body is still to be sent. */
async function requestInHand({ port }) {
  const body = JSON.stringify(ada);
  const socket = connect(port, '127.0.0.1');
  const headers = `Host: 127.0.0.1\r\nContent-Type: application/json\r\nContent-Length: ${body.length}`;
  socket.write(`POST /api/register HTTP/1.1\r\n${headers}\r\nExpect: 100-continue\r\n\r\n`);
  await once(socket, 'data');
  return { finish: () => socket.write(body), answer: text(socket) };
}

describe('the web server', () => {
  it('serves the app under a content security policy, and nothing beside it', async () => {
    const folder = scratchFolder();
    const webRoot = join(folder, 'web');
    mkdirSync(join(webRoot, 'assets'), { recursive: true });
    writeFileSync(join(webRoot, 'index.html'), '<title>Gridops</title>');
    writeFileSync(join(webRoot, 'assets', 'main-1a2b.js'), '');
    const { url } = await serve(join(folder, 'gridops.db'), { webRoot });

    const page = await fetch(`${url}/?seed=x`);
    expect(await page.text()).toContain('Gridops');
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect((await fetch(`${url}/assets/main-1a2b.js`)).headers.get('cache-control')).toContain(
      'immutable',
    );
    expect(await (await fetch(`${url}/health`)).json()).toEqual({ status: 'ok' });
    for (const path of ['/..%2fgridops.db', '/%', '/%00', '/api/scores', '/assets/']) {
      const answer = await fetch(url + path);
      expect([400, 404], path).toContain(answer.status);
      expect(await answer.json()).toHaveProperty('message');
    }
  });

  it('tells caches that a file varies with the encodings accepted', async () => {
    const webRoot = scratchFolder();
    writeFileSync(join(webRoot, 'main.js'), 'plain');
    writeFileSync(join(webRoot, 'main.js.gz'), gzipSync('packed'));
    const { url } = await serve(await sqliteDatabase(), { webRoot });
    for (const [encoding, body] of Object.entries({ gzip: 'packed', identity: 'plain' })) {
      const answer = await fetch(`${url}/main.js`, { headers: { 'accept-encoding': encoding } });
      expect([await answer.text(), answer.headers.get('vary')]).toEqual([body, 'accept-encoding']);
    }
  });

  it('finishes a request in hand when it stops, and waits for no idle connection', async () => {
    const server = await serve(await sqliteDatabase(), { limits: { stopGrace: 1e6 } });
    const idle = text(connect(server.port, '127.0.0.1'));
    const request = await requestInHand(server);
    const stopped = server.close();
    await until(async () => (await fetch(`${server.url}/api/me`)).status === 503);
    request.finish();
    expect(await request.answer).toMatch(/^HTTP\/1.1 200.*"Ada"/s);
    await stopped;
    expect(await idle).toBe('');
  });

  it('stops all the same if a request is never finished', async () => {
    const server = await serve(await sqliteDatabase(), { limits: { stopGrace: 50 } });
    const { answer } = await requestInHand(server);
    await server.close();
    expect(await answer).toBe('');
  });

  it('ends a request that is not sent in time', { timeout: 20_000 }, async () => {
    const server = await serve(await sqliteDatabase(), { limits: { requestTime: 500 } });
    const halfHeaders = connect(server.port, '127.0.0.1');
    halfHeaders.write('GET / HTTP/1.1\r\n');
    const { answer } = await requestInHand(server);
    for (const sent of [await answer, await text(halfHeaders)]) expect(sent).toContain('408');
  });

  it('says which port is in use', async () => {
    const { port } = await serve(await sqliteDatabase());
    await expect(serve(await sqliteDatabase(), { port })).rejects.toThrow(
      `port ${port}: another program`,
    );
  });

  it('leaves a SQLite file to the one process that serves it', async () => {
    const database = await sqliteDatabase();
    const first = await serve(database);
    await expect(serve(database)).rejects.toThrow(`${database} is being served by another process`);
    await first.close();
    expect((await fetch(`${(await serve(database)).url}/health`)).status).toBe(200);
  });

  it('answers a bad body with 400 and a large one with 413', async () => {
    const browser = browserOf(await serve(await sqliteDatabase()));
    const bad = ['{', '', '[]', 'null', '{"name":"Ada"}', '{"name":1,"password":"open sesame"}'];
    for (const body of [...bad, { ...ada, name: '\x1b[2J' }, { ...ada, password: 'short' }]) {
      expect(await browser.post('/api/register', body)).toMatchObject({
        status: 400,
        body: { message: expect.any(String) },
      });
    }
    expect(
      (await browser.post('/api/register', ada, { 'content-type': 'text/plain' })).status,
    ).toBe(400);
    const large = await browser.post('/api/register', { ...ada, name: 'a'.repeat(70_000) });
    expect(large).toMatchObject({
      status: 413,
      body: { message: expect.stringContaining('64 KiB') },
    });
  });

  it('blames the database for its own faults, and for no other', async () => {
    const database = await sqliteDatabase();
    const server = await serve(database);
    const browser = browserOf(server);
    vi.spyOn(server.hub.profiles, 'find').mockRejectedValue(new TypeError('a slip'));
    expect(await browser.get('/api/profile?name=Ada')).toMatchObject({
      status: 500,
      body: { code: 'internal', message: expect.not.stringMatching(/database|a slip/) },
    });
    expect(server.logged.join()).toContain('a slip');

    const socket = await browser.socket();
    (await lockSqlite(database)).exec('drop table bests; drop table seats; commit');
    expect(await browser.get('/api/scoreboards/expert')).toMatchObject({
      status: 503,
      body: { code: 'unavailable', message: expect.stringContaining('database') },
    });
    const refusal = await socket.ask({ type: 'create', offer: { preset: 'sonar' } });
    expect(refusal.code).toBe('unavailable');
  });

  it('refuses a foreign origin', async () => {
    const browser = browserOf(await serve(await sqliteDatabase()));
    for (const origin of ['https://other.example', 'null', 'http://127.0.0.1:1']) {
      expect((await browser.post('/api/register', ada, { origin })).status).toBe(403);
    }
    expect((await browser.post('/api/register', ada)).status).toBe(200);
  });

  it('limits tries by address, and believes a proxy only when told to', async () => {
    const limits = { triesPerMinute: 2 };
    const statuses = async (options) => {
      const browser = browserOf(await serve(await sqliteDatabase(), { limits, ...options }));
      const answers = [];
      for (const last of [1, 1, 1, 2]) {
        answers.push(
          await browser.post('/api/login', ada, { 'x-forwarded-for': `192.0.2.${last}` }),
        );
      }
      expect(answers[2].body.message).toMatch(/Try again in/);
      return answers.map(({ status }) => status);
    };
    expect(await statuses({})).toEqual([401, 401, 429, 429]);
    expect(await statuses({ trustProxy: '127.0.0.1' })).toEqual([401, 401, 429, 401]);
  });

  it.each([
    ['192.0.2.1', '192.0.2.1:50001', '[::ffff:192.0.2.1]:50002', '192.0.2.2:50001'],
    ['[2001:db8::1]', '[2001:db8::1]:50001', '2001:db8::1:50002', '[2001:db9::1]:50001'],
    ['unknown', '_hidden:1', '12345', '192.0.2.1'],
  ])('counts %s, %s and %s from a proxy as one address, and not %s', async (...addresses) => {
    const options = { limits: { triesPerMinute: 2 }, trustProxy: '127.0.0.1' };
    const browser = browserOf(await serve(await sqliteDatabase(), options));
    const statuses = [];
    for (const address of addresses)
      statuses.push((await browser.post('/api/login', ada, { 'x-forwarded-for': address })).status);
    expect(statuses).toEqual([401, 401, 429, 401]);
  });

  it('makes the cookie HttpOnly and SameSite, and Secure behind TLS', async () => {
    const browser = browserOf(await serve(await sqliteDatabase(), { trustProxy: '127.0.0.1' }));
    const plain = (await browser.post('/api/register', ada)).headers.get('set-cookie');
    expect(plain).toMatch(/HttpOnly; SameSite=Lax$/);
    const origin = 'https://play.example';
    const proxied = { origin, 'x-forwarded-proto': 'https', 'x-forwarded-host': 'play.example' };
    expect((await browser.post('/api/login', ada, proxied)).headers.get('set-cookie')).toContain(
      'Secure',
    );

    const told = await serve(await sqliteDatabase(), { origin: `${origin}/` });
    expect(
      (await browserOf(told).post('/api/register', ada, { origin })).headers.get('set-cookie'),
    ).toContain('Secure');
  });

  it('keeps passwords and tokens out of the database and the log', async () => {
    const database = await sqliteDatabase();
    const server = await serve(database);
    const browser = browserOf(server);
    await browser.post('/api/register', ada);
    await browser.post('/api/login', `{"name":"Ada","password":"${ada.password}"`);
    await browser.get('/api/me');
    await server.close();

    const kept = readFileSync(database, 'latin1') + server.logged.join('');
    expect(kept).toContain('scrypt$');
    expect(kept).not.toContain(ada.password);
    expect(kept).not.toContain(browser.cookies.get('gridops_session'));
    expect(server.logged.map((line) => JSON.parse(line).route)).toContain('/api/register');
  });
});
