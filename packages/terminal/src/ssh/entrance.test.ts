import { EventEmitter, once } from 'node:events';
import { connect as connectSocket } from 'node:net';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { pino } from 'pino';
import ssh2 from 'ssh2';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openEntrance } from './entrance';
import { generateKey } from './host-key';
import { sshLimits } from './limits';

const host = '127.0.0.1';
const hostKey = generateKey();
const log = pino({ level: 'silent' });

const gate = { networkOf: (address) => address, mayDial: () => true };

/** An entrance whose game only notes its visitors, and waits to be stopped. */
async function open(limits = {}, game = () => undefined) {
  const [visitors, faults] = [[], []];
  const welcome = async (visitor) => {
    visitors.push(visitor);
    game(visitor);
    await once(visitor.signal, 'abort');
    visitor.streams.output.write('restored ');
  };
  const options = {
    host,
    port: 0,
    hostKey,
    gate,
    log: pino({ level: 'error' }, { write: (line) => faults.push(JSON.parse(line).err.message) }),
    welcome,
    limits: { ...sshLimits, ...limits },
  };
  const entrance = await openEntrance(options);
  onTestFinished(() => entrance.close());
  return { ...entrance, visitors, faults };
}

async function logIn({ port }, options = {}) {
  const client = new ssh2.Client();
  onTestFinished(() => client.destroy());
  client.connect({ host, port, username: 'anyone', tryKeyboard: true, ...options });
  await once(client, 'ready');
  return client.on('error', () => undefined);
}

async function play(entrance, options = {}, window = {}) {
  const client = await logIn(entrance, options);
  const channel = await promisify(client.shell).call(client, window);
  const visitor = await vi.waitUntil(() => entrance.visitors.shift(), 10_000);
  return { client, channel, visitor };
}

const stopped = ({ signal }) => vi.waitUntil(() => signal.aborted, 20_000);

describe('logging in', () => {
  it.each([
    ['Ed25519', generateKey],
    ['ECDSA', () => ssh2.utils.generateKeyPairSync('ecdsa', { bits: 256 }).private],
    ['RSA', () => ssh2.utils.generateKeyPairSync('rsa', { bits: 2048 }).private],
  ])('knows a client by its %s key', async (_, generate) => {
    const privateKey = generate();
    const { visitor } = await play(await open(), { privateKey });
    expect(visitor.key).toEqual(ssh2.utils.parseKey(privateKey).getPublicSSH());
  });

  it('lets a client with no key in as a guest', async () => {
    expect((await play(await open())).visitor.key).toBeNull();
  });

  it.each([
    ['made with another key', (data) => ssh2.utils.parseKey(generateKey()).sign(data)],
    ['that is too short', () => Buffer.from('no')],
  ])('refuses a signature %s', async (_, forge) => {
    const entrance = await open();
    const key = ssh2.utils.parseKey(generateKey());
    key.sign = forge;
    const authHandler = [{ type: 'publickey', username: 'anyone', key }];
    await expect(logIn(entrance, { authHandler })).rejects.toThrow(/authentication methods failed/);
  });

  it('does not take a key that was offered and never signed with', async () => {
    const offered = ssh2.utils.parseKey(generateKey());
    const agent = new (class extends ssh2.BaseAgent {
      getIdentities = (answer) => answer(null, [offered]);
      sign = (...args) => args.at(-1)(new Error('The key is not here.'));
    })();
    const entrance = await open();
    const client = new ssh2.Client().on('error', () => undefined);
    onTestFinished(() => client.destroy());
    client.on('ready', () => client.shell(() => undefined));
    client.connect({ host, port: entrance.port, username: 'anyone', agent, tryKeyboard: true });
    expect((await vi.waitUntil(() => entrance.visitors[0], 10_000)).key).toBeNull();
  });
});

describe('limits', () => {
  it('hangs up on a client that never logs in', async () => {
    const { port } = await open({ loginTime: 50 });
    expect(await text(connectSocket(port, host))).toMatch(/^(SSH-2.0-gridops\r\n)?$/);
  });

  it.each([
    [{ connections: 1 }, /server is full/],
    [{ connectionsPerAddress: 1 }, /Too many connections from your address/],
  ])('turns a client away past %j, until there is room', async (limit, reason) => {
    const entrance = await open(limit);
    const { client } = await play(entrance);
    await expect(logIn(entrance)).rejects.toThrow(reason);
    client.end();
    await vi.waitFor(() => logIn(entrance), 10_000);
  });

  it('bounds the window, at the start and on a resize', async () => {
    const { channel, visitor } = await play(await open(), {}, { cols: 1e9, rows: 30 });
    const { output } = visitor.streams;
    expect([output.columns, output.rows]).toEqual([sshLimits.columns, 30]);
    channel.setWindow(1e9, 90, 0, 0);
    await once(output, 'resize');
    expect([output.columns, output.rows]).toEqual([90, sshLimits.rows]);
  });

  it('hands on a paste in order, in small pieces, with no escape sequence cut', async () => {
    const { channel, visitor } = await play(await open());
    const paste = 'é\x1b[<0;12;7Mabc'.repeat(20);
    const pieces = [];
    visitor.streams.input.on('data', (piece) => pieces.push(piece));
    channel.end(paste);
    await once(visitor.streams.input, 'end');
    expect(String(Buffer.concat(pieces))).toBe(paste);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThanOrEqual(32);
    expect(pieces.slice(1).every(([first]) => first === 0x1b)).toBe(true);
  });

  it.each([
    ['is idle', { idleTime: 50 }, '', /^restored .* idle/],
    ['types too much', {}, 'x'.repeat(100_000), /^restored .* more than anyone could type/],
  ])('restores the terminal of a player who %s, and says why', async (_, limits, typed, words) => {
    const { channel } = await play(await open(limits));
    channel.write(typed);
    expect(await text(channel)).toMatch(words);
  });

  it('drops a client that floods it with other messages', async () => {
    const { channel, visitor } = await play(await open({ traffic: 20_000 }));
    for (let size = 0; size < 2000; size++) channel.setWindow(size, size, 0, 0);
    await stopped(visitor);
  });

  it('drops a client that stops reading, while another plays on', async () => {
    const frame = 'x'.repeat(100_000);
    const entrance = await open({ stallTime: 1000 });
    const [deaf, other] = [await play(entrance), await play(entrance)];
    const { output } = deaf.visitor.streams;
    output.on('drain', () => output.write(frame)).write(frame);
    await stopped(deaf.visitor);
    expect(output.writableLength).toBeLessThan(2 * frame.length);

    other.visitor.streams.output.write('still here');
    expect(String(await once(other.channel, 'data'))).toBe('still here');
  });
});

it('gives one game to a connection', async () => {
  const { client } = await play(await open());
  await expect(promisify(client.shell).call(client)).rejects.toThrow(/open failure/);
});

it('keeps serving when one game fails', async () => {
  const game = vi.fn().mockImplementationOnce(() => JSON.parse('secret'));
  const entrance = await open({}, game);
  expect(await text((await play(entrance)).channel)).toMatch(/^Something went wrong on the server/);
  expect((await play(entrance)).visitor.signal.aborted).toBe(false);
});

describe('an error in one connection', () => {
  const fault = () => {
    throw new Error('planted');
  };
  /** Breaks a method of the server's end of the connection that logs in next. */
  function breakProtocol(method) {
    const { prototype } = ssh2.Server.IncomingClient;
    const emit = vi.spyOn(prototype, 'emit').mockImplementation(function (event, ...details) {
      if (event === 'ready') {
        this._protocol[method] = fault;
        emit.mockRestore();
      }
      return EventEmitter.prototype.emit.call(this, event, ...details);
    });
  }
  const dismiss = ({ visitor }) => visitor.dismiss('Goodbye.');

  it.each([
    ['sending a frame', 'channelData', dismiss],
    ['sending the exit status', 'exitStatus', dismiss],
    ['closing the channel', 'channelClose', dismiss],
    ['clearing up', 'cleanup', ({ client }) => client.destroy()],
    ['a key press', null, ({ channel }) => channel.write('x')],
    ['a resize', null, ({ channel }) => channel.setWindow(30, 90, 0, 0)],
  ])('ends it alone: %s', async (_, method, provoke) => {
    const entrance = await open();
    const other = await play(entrance);
    if (method) breakProtocol(method);
    const broken = await play(entrance);
    broken.visitor.streams.input.on('data', fault);
    broken.visitor.streams.output.on('resize', fault);
    const closed = new Promise((resolve) => broken.client.on('close', resolve));
    provoke(broken);
    await Promise.all([closed, stopped(broken.visitor)]);
    expect(entrance.faults).toContain('planted');

    other.visitor.streams.output.write('still here');
    expect(String(await once(other.channel, 'data'))).toBe('still here');
    other.client.end();
  });

  it.each([0, 1])('ends a client that takes packets of %i bytes', async (size) => {
    const entrance = await open();
    const client = await logIn(entrance);
    const { _protocol: protocol } = client;
    const session = protocol.session.bind(protocol);
    protocol.session = (id, window) => session(id, window, size);
    client.shell(() => undefined);
    await new Promise((resolve) => client.on('close', resolve));
    expect(entrance.visitors).toEqual([]);
    await play(entrance);
  });
});

it('closes once every terminal is restored, without waiting for a silent client', async () => {
  const entrance = await open();
  await once(
    connectSocket(entrance.port, host).on('error', () => undefined),
    'data',
  );
  const { channel, client } = await play(entrance);
  const seen = text(channel).finally(() => client.end());
  await entrance.close();
  expect(await seen).toMatch(/^restored The server is shutting down/);
});

it('names a port that is in use', async () => {
  const { port } = await open();
  await expect(openEntrance({ host, port, hostKey, gate, log, welcome: vi.fn() })).rejects.toThrow(
    `port ${port}: address already in use`,
  );
});
