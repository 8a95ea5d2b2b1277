import type { Cell } from '@gridops/engine';
import type { Finding, Report, Study } from '@gridops/table';
import { useEffect, useState } from 'react';
import type { Question } from './analysis.worker';

/** Milliseconds for which an edit waits to be drawn with its odds, so that they do not blink. */
const patience = 100;

const broken: Finding = {
  kind: 'bad',
  headline: 'No answer',
  sentence: 'The solver could not be run. Check the connection and try again.',
};

let idle: Worker | undefined;

/** Returns the function that withdraws the question, which stops a worker that is still at it. */
function ask<Answer>(
  question: Question,
  onAnswer: (answer: Answer) => void,
  ifBroken: Answer,
): () => void {
  let worker: Worker | undefined =
    idle ?? new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
  idle = undefined;
  const withdraw = (): void => {
    worker?.terminate();
    worker = undefined;
  };
  worker.onmessage = ({ data }: MessageEvent<Answer>) => {
    if (!worker) return;
    [idle, worker] = [worker, undefined];
    onAnswer(data);
  };
  worker.onerror = () => {
    if (worker) onAnswer(ifBroken);
    withdraw();
  };
  worker.postMessage(question);
  return withdraw;
}

export interface Reported {
  readonly study: Study;
  /** `null` while the solver is at work. */
  readonly report: Report | null;
}

/** The study to draw, which may be a moment behind, and the report on that very study. */
export function useReport(study: Study): Reported {
  const [shown, setShown] = useState<Reported>({ study, report: null });
  useEffect(() => {
    const show = (report: Report | null): void => {
      clearTimeout(timer);
      setShown({ study, report });
    };
    const timer = setTimeout(show, patience, null);
    const withdraw = ask({ study }, show, { advice: broken });
    return () => {
      clearTimeout(timer);
      withdraw();
    };
  }, [study]);
  return shown;
}

/** What the solver says of one cell. It is `undefined` until it has, and `null` if there is nothing to say. */
export function useFinding(
  { study, report }: Reported,
  cell: Cell | null,
): Finding | null | undefined {
  const [found, setFound] = useState<{ study: Study; cell: Cell; finding: Finding | null }>();
  const chance = cell && report?.odds?.cells.at(cell.row)?.at(cell.column);
  const isAsked = cell !== null && typeof chance === 'number';
  useEffect(() => {
    if (!isAsked) return undefined;
    const show = (finding: Finding | null): void => setFound({ study, cell, finding });
    return ask({ study, about: { cell, chance } }, show, broken);
  }, [study, cell, chance, isAsked]);
  if (!isAsked) return null;
  return found?.study === study && found.cell === cell ? found.finding : undefined;
}
