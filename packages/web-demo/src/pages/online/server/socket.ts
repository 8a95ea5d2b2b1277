import type { Dial, Notice } from '@gridops/table';
import { apiAddress } from './api';

/** Opens the server's WebSocket, which carries one JSON value a frame. */
export const dial: Dial = (listener) => {
  const address = apiAddress('socket');
  address.protocol = address.protocol.replace('http', 'ws');
  const socket = new WebSocket(address);
  socket.onmessage = ({ data }: MessageEvent<string>) =>
    listener.notice(JSON.parse(data) as Notice);
  socket.onclose = () => listener.closed();
  return {
    send(request) {
      if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(request));
    },
    close() {
      // Closing a socket that is still opening puts a warning in the console.
      if (socket.readyState === socket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    },
  };
};
