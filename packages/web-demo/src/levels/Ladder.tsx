import { strengths } from '@gridops/engine';
import { presetWords } from '@gridops/table';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '../design/Button';
import { Choice, Switch } from '../design/fields';
import { Icon } from '../design/Icon';
import { navigate } from '../shell/route';
import { useStore } from '../storage/store';
import { addressOf } from './address';
import { CustomDialog } from './CustomDialog';
import './ladder.css';
import { addressFrom, gameOf, ladders } from './ladders';
import type { Level } from './level';
import { levelsWon } from './progress';

const opponents = strengths.map((value) => ({
  value,
  label: value[0].toUpperCase() + value.slice(1),
}));

/** A game's levels as waypoints on a plotted course, and the options of the one being played. */
export function Ladder({ level }: { level: Level }): ReactElement {
  const { name, setup, computer } = level;
  const won = useStore(levelsWon);
  const [customising, setCustomising] = useState(false);
  const strip = useRef<HTMLElement>(null);

  // On a phone the strip scrolls sideways.
  useEffect(() => {
    const current = strip.current?.querySelector<HTMLElement>('[aria-current]');
    if (current)
      strip.current?.scrollTo(
        current.offsetLeft - (strip.current.offsetWidth - current.offsetWidth) / 2,
        0,
      );
  }, [name]);

  return (
    <nav className="ladder" aria-label="Levels" ref={strip}>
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
              {presetWords[rung].title}
              {won.includes(rung) && <span className="unseen">(won)</span>}
            </a>
          </li>
        ))}
      </ol>
      {setup.game === 'minesweeper' && (
        <>
          <Button
            icon="sliders"
            tone="quiet"
            aria-current={name === 'custom' ? 'page' : undefined}
            onClick={() => setCustomising(true)}
          >
            Custom
          </Button>
          <Switch
            label="No-guess"
            on={setup.config.noGuess ?? false}
            onChange={(noGuess) =>
              navigate(
                addressOf({ name, setup: { ...setup, config: { ...setup.config, noGuess } } }),
              )
            }
          />
          {customising && (
            <CustomDialog from={setup.config} onClose={() => setCustomising(false)} />
          )}
        </>
      )}
      {computer && name !== 'custom' && (
        <Choice
          label="Computer"
          options={opponents}
          value={computer}
          onChange={(strength) => navigate(addressFrom(level, name, strength))}
        />
      )}
    </nav>
  );
}
