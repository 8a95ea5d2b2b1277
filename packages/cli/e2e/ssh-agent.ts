import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';

const message = { failure: 5, listKeys: 11, keys: 12, sign: 13, signature: 14 };

function number(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** Bytes after their length, which is how the agent protocol frames both messages and fields. */
function framed(...parts: Buffer[]): Buffer {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([number(bytes.length), bytes]);
}

const frameAt = (bytes: Buffer, start: number): Buffer =>
  bytes.subarray(start + 4, start + 4 + bytes.readUInt32BE(start));

/** Runs an SSH agent, for one test, that lists one Ed25519 key and signs however it is told to. */
export async function runAgent(path: string, publicKey: Buffer, sign: (data: Buffer) => Buffer) {
  const answer = (request: Buffer): Buffer => {
    if (request[0] === message.listKeys) {
      return framed(Buffer.of(message.keys), number(1), framed(publicKey), framed());
    }
    if (request[0] !== message.sign) return framed(Buffer.of(message.failure));
    const data = frameAt(request, 1 + framed(publicKey).length);
    const signature = framed(framed(Buffer.from('ssh-ed25519')), framed(sign(data)));
    return framed(Buffer.of(message.signature), signature);
  };

  const agent = createServer((socket) => {
    let heard = Buffer.alloc(0);
    socket.on('error', () => socket.destroy());
    socket.on('data', (chunk) => {
      heard = Buffer.concat([heard, chunk]);
      if (heard.length < 4 || heard.length < 4 + heard.readUInt32BE()) return;
      socket.write(answer(frameAt(heard, 0)));
      heard = Buffer.alloc(0);
    });
  });
  onTestFinished(() => void agent.close());
  await once(agent.listen(path), 'listening');
}
