import { parentPort, workerData } from 'node:worker_threads';
import { work, type Job } from './job';

await work(workerData as Job, (finished) => parentPort?.postMessage(finished));
