import { reply, solvers, type Call } from '@gridops/table';

self.onmessage = ({ data }: MessageEvent<Call>) => self.postMessage(reply(solvers, data));
