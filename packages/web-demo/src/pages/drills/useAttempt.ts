import { failed, type Cell, type Result } from '@gridops/engine';
import type { DrillAnswer } from '@gridops/engine/minesweeper';
import type { PosedDrill } from '@gridops/table';
import { useMemo, useState } from 'react';
import { advisor } from '../../kit/advisor';
import { notify } from '../../kit/controls/notices';
import { playCue } from '../../kit/sound/cues';
import { useStore } from '../../kit/store';
import type { SeededDrill } from '../../kit/drill-addresses';
import { firstAttempt, keepAttempt, practice, type Attempt } from '../../saved/drills/practice';
import { useAsked } from '../../kit/useAsked';

interface Trying extends Attempt {
  /** Absent until the worker has judged the answer. */
  readonly verdict?: DrillAnswer;
  /** Whether this try was made on this screen, and not before a reload or in another tab. */
  readonly isFresh: boolean;
  readonly askForHint: () => void;
  readonly choose: (cell: Cell) => void;
  readonly giveUp: () => void;
  readonly retry: () => void;
}

const untried: Attempt = { hinted: false };

/** The player's try at a drill. The first try at a seeded one is kept, and counts. */
export function useAttempt(drill: PosedDrill, seeded?: SeededDrill): Trying {
  const saved = useStore(practice);
  const [own, setOwn] = useState<Attempt & { verdict?: DrillAnswer }>();
  const kept = (seeded && firstAttempt(saved, seeded)) ?? untried;
  const attempt = own ?? kept;

  const { row, column } = (own ? null : kept.answer) ?? {};
  const recalled = useAsked(
    useMemo(() => {
      if (row === undefined || column === undefined) return null;
      return (): Promise<Result<DrillAnswer>> => advisor.answerDrill(drill, { row, column });
    }, [drill, row, column]),
  );

  const settle = (next: Attempt, verdict?: DrillAnswer): void => {
    setOwn({ ...next, verdict });
    if (seeded) keepAttempt(seeded, next, verdict?.right);
  };
  const judge = async (answer: Cell): Promise<void> => {
    const { hinted } = attempt;
    setOwn({ hinted, answer });
    const verdict = await advisor.answerDrill(drill, answer);
    if (failed(verdict)) {
      setOwn({ hinted });
      notify(verdict.left.message);
      return;
    }
    const level = practice.get().standing.level;
    settle({ hinted, answer }, verdict.right);
    const won = practice.get().standing.level === level ? 'relief' : 'victory';
    playCue(verdict.right.right ? won : 'hit');
  };

  return {
    ...attempt,
    verdict: own?.verdict ?? (recalled && !failed(recalled) ? recalled.right : undefined),
    isFresh: own !== undefined,
    askForHint: () => settle({ hinted: true }),
    choose: (cell) => void judge(cell),
    giveUp: () => settle({ hinted: attempt.hinted, answer: null }),
    retry: () => setOwn(untried),
  };
}
