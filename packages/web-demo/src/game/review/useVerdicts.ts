import type { GameRecord, Result, ReviewedMove } from '@gridops/engine';
import { useEffect, useState } from 'react';
import { workerAdvisor } from '../../kit/advisor';

/** The judgement of every move. It has a worker to itself, since a long game would hold up the odds. */
export function useVerdicts(record: GameRecord): Result<ReviewedMove[]> | null {
  const [verdicts, setVerdicts] = useState<Result<ReviewedMove[]> | null>(null);
  useEffect(() => {
    const { advisor, stop } = workerAdvisor();
    void advisor.review(record).then((result) => {
      setVerdicts(result);
      stop();
    });
    return stop;
  }, [record]);
  return verdicts;
}
