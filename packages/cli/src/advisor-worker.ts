import { parentPort } from 'node:worker_threads';
import { reply, solvers, type Call } from '@gridops/table';

parentPort?.on('message', (call: Call) => parentPort?.postMessage(reply(solvers, call)));
