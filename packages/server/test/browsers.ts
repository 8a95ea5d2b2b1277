import { once } from 'node:events';
import { Client } from '@gridops/table';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

const cookieHeader = (cookies) => [...cookies].map((pair) => pair.join('=')).join('; ');

/** Calls a server as one of its pages would: with its origin and a jar of cookies. */
export function browserOf({ port }, cookies = new Map<string, string>()) {
  const origin = `http://127.0.0.1:${port}`;
  const usual = () => ({ origin, cookie: cookieHeader(cookies) });
  const keep = (lines = []) => {
    for (const line of lines) cookies.set(...line.split(';')[0].split('='));
  };

  const call =
    (method) =>
    async (path, body?, headers = {}) => {
      const answer = await fetch(origin + path, {
        method,
        headers: { ...usual(), 'content-type': 'application/json', ...headers },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      });
      keep(answer.headers.getSetCookie());
      return { status: answer.status, headers: answer.headers, body: await answer.json() };
    };

  /** An open socket that has been greeted, with all that it has `heard`, and a way to `ask`. */
  async function socket(headers = {}, options = {}) {
    const opened = new WebSocket(`ws://127.0.0.1:${port}/api/socket`, {
      headers: { ...usual(), ...headers },
      ...options,
    });
    onTestFinished(() => opened.terminate());
    const heard = [];
    const answers = [];
    opened.on('upgrade', (response) => keep(response.headers['set-cookie']));
    opened.on('message', (frame) => {
      const notice = JSON.parse(frame.toString());
      heard.push(notice);
      if ('ref' in notice) answers.shift()?.(notice);
    });
    const closed = new Promise((resolve) => opened.on('close', resolve));
    await once(opened, 'message');
    const ask = (request) => {
      opened.send(typeof request === 'string' ? request : JSON.stringify({ ref: 1, ...request }));
      return new Promise((resolve) => answers.push(resolve));
    };
    return Object.assign(opened, { heard, ask, closed });
  }

  return { cookies, socket, get: call('GET'), post: call('POST'), delete: call('DELETE') };
}

/** The table's client on a real WebSocket, to whichever server `where` gives when it dials. */
export function socketClientOf(where, cookies: Map<string, string>) {
  const client = new Client((listener) => {
    const socket = new WebSocket(`ws://127.0.0.1:${where().port}/api/socket`, {
      headers: { cookie: cookieHeader(cookies) },
    });
    socket.on('message', (frame) => listener.notice(JSON.parse(frame.toString())));
    socket.on('close', listener.closed).on('error', () => undefined);
    return {
      send: (request) => socket.send(JSON.stringify(request)),
      close: () => socket.terminate(),
    };
  });
  onTestFinished(() => client.close());
  return client;
}
