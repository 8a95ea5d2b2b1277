import { failed, type Cell } from '@gridops/engine';
import type { Finding, Remote, Report, Study } from '@gridops/table';
import { useEffect, useState } from 'react';
import { inWorker, type InWorker } from '../../kit/in-worker';
import type { Examiner } from './analysis.worker';

/** Milliseconds for which an edit waits to be drawn with its odds, so that they do not blink. */
const patience = 100;

const noAnswer = ({ message }: { message: string }): Finding => ({
  kind: 'bad',
  headline: 'No answer',
  sentence: message,
});

const start = (): Worker =>
  new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });

let idle: InWorker<Examiner> | undefined;

/** Returns the function that withdraws the question, which stops a worker that is still at it. */
function ask<Answer>(
  question: (examiner: Remote<Examiner>) => Promise<Answer>,
  onAnswer: (answer: Answer) => void,
): () => void {
  const worker = idle ?? inWorker<Examiner>(start);
  idle = undefined;
  let isOpen = true;
  void question(worker.methods).then((answer) => {
    if (!isOpen) return;
    [isOpen, idle] = [false, worker];
    onAnswer(answer);
  });
  return () => {
    if (isOpen) worker.stop();
    isOpen = false;
  };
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
    const withdraw = ask(
      (examiner) => examiner.report(study),
      (report) => show(failed(report) ? { advice: noAnswer(report.left) } : report.right),
    );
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
    return ask(
      (examiner) => examiner.finding(study, cell, chance),
      (finding) => show(failed(finding) ? noAnswer(finding.left) : finding.right),
    );
  }, [study, cell, chance, isAsked]);
  if (!isAsked) return null;
  return found?.study === study && found.cell === cell ? found.finding : undefined;
}
