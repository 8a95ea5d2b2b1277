import { presetWords } from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { Icon } from '../design/Icon';
import { useStore } from '../storage/store';
import { CustomDialog } from './CustomDialog';
import './ladder.css';
import { addressFrom, gameOf, ladders } from './ladders';
import type { Level } from './level';
import { levelsWon } from './progress';

/** A game's levels, as waypoints on a plotted course. */
export function Ladder({ level }: { level: Level }): ReactElement {
  const { name, setup } = level;
  const won = useStore(levelsWon);
  const [customising, setCustomising] = useState(false);

  return (
    <>
      <nav className="ladder" aria-label="Levels">
        <ol>
          {ladders[gameOf(level)].map((rung, index) => (
            <li key={rung}>
              <a
                href={addressFrom(level, rung)}
                aria-current={rung === name ? 'page' : undefined}
                title={presetWords[rung].summary}
              >
                <span
                  className="waypoint"
                  data-won={won.includes(rung) || undefined}
                  aria-hidden="true"
                >
                  {won.includes(rung) ? <Icon name="check" /> : index + 1}
                </span>
                <span className="rung">{presetWords[rung].title}</span>
                {won.includes(rung) && <span className="unseen">(won)</span>}
              </a>
            </li>
          ))}
          {setup.game === 'minesweeper' && (
            <li>
              <button
                type="button"
                aria-current={name === 'custom' ? 'page' : undefined}
                onClick={() => setCustomising(true)}
              >
                <span className="waypoint">
                  <Icon name="sliders" />
                </span>
                <span className="rung">Custom</span>
              </button>
            </li>
          )}
        </ol>
      </nav>
      {customising && setup.game === 'minesweeper' && (
        <CustomDialog from={setup.config} onClose={() => setCustomising(false)} />
      )}
    </>
  );
}
