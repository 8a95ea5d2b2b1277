import { drillGrades, drillMarks } from '@gridops/engine/minesweeper';
import type { ReactElement } from 'react';
import { navigate } from '../../kit/route';
import { useStore } from '../../kit/store';
import { drillAddress } from '../../kit/drill-addresses';
import { chooseLevel, practice } from '../../saved/drills/practice';
import { gradeWords } from './words';

const pennants = Array.from({ length: drillMarks }, (_, place) => place);

/** The levels, each under a line of pennants that fills as the player climbs. */
export function Ladder(): ReactElement {
  const { level, marks } = useStore(practice).standing;
  const reached = drillGrades.indexOf(level);
  return (
    <nav className="pills ladder" aria-label="Drill levels">
      {drillGrades.map((grade, place) => {
        const earned = place < reached ? drillMarks : place === reached ? Math.max(marks, 0) : 0;
        return (
          <button
            key={grade}
            type="button"
            aria-current={grade === level ? 'step' : undefined}
            onClick={() => navigate(drillAddress(chooseLevel(grade)))}
          >
            {gradeWords[grade].title}
            <span className="visually-hidden">{`, ${earned} of ${drillMarks}`}</span>
            <svg viewBox="0 0 48 14" aria-hidden="true">
              <path d="M0 1h48" />
              {pennants.map((pennant) => (
                <path
                  key={pennant}
                  className={pennant < earned ? 'earned' : undefined}
                  d={`M${3 + 15 * pennant} 1h12l-6 12z`}
                />
              ))}
            </svg>
          </button>
        );
      })}
    </nav>
  );
}
