import { answer, type Question } from '@gridops/table';

self.onmessage = ({ data }: MessageEvent<Question>) => self.postMessage(answer(data));
