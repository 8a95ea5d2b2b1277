import { drillGrades } from '@gridops/engine/minesweeper';
import { useState, type ReactElement } from 'react';
import { VictoryFlags } from '../../game/play/VictoryFlags';
import { useStore } from '../../kit/store';
import { lessonAddress } from '../../kit/drill-addresses';
import { practice, stepsTaken } from '../../saved/drills/practice';
import { progressOf } from '../../saved/drills/standing';
import { gradeWords } from './words';
import { FigureList } from '../../game/play/FigureList';

/** The player's record, and any change of level that the drill on the screen brought. */
export function Tally(): ReactElement {
  const { level, streak, bestStreak, solved, tried } = progressOf(useStore(practice).standing);
  const [before] = useState(level);
  const rise = drillGrades.indexOf(level) - drillGrades.indexOf(before);
  const figures = { Streak: `${streak}`, Best: `${bestStreak}`, Solved: `${solved} of ${tried}` };
  return (
    <>
      <div className="level-change" aria-live="polite">
        {rise > 0 && <VictoryFlags />}
        {rise !== 0 && `${rise > 0 ? 'Level up' : 'Back a level'}: ${gradeWords[level].title}`}
      </div>
      <FigureList figures={Object.entries(figures)} />
      <a className="muted" href={lessonAddress} onClick={() => stepsTaken.set(0)}>
        Learn the basics
      </a>
    </>
  );
}
