import { parentPort } from 'node:worker_threads';
import { answer, type Question } from '@gridops/table';

parentPort?.on('message', (question: Question) => parentPort?.postMessage(answer(question)));
