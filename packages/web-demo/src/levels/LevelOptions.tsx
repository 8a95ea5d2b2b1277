import { strengths } from '@gridops/engine';
import type { ReactElement } from 'react';
import { capitalised, Choice, Switch } from '../design/fields';
import { navigate } from '../shell/route';
import { addressOf } from './address';
import { addressFrom } from './ladders';
import type { Level } from './level';

const opponents = strengths.map(capitalised);

/** The variants of a level. Each has its own address, and keeps its own game in progress. */
export function LevelOptions({ level }: { level: Level }): ReactElement | null {
  const { name, setup, computer } = level;
  if (setup.game === 'minesweeper') {
    const vary = (noGuess: boolean): void =>
      navigate(addressOf({ name, setup: { ...setup, config: { ...setup.config, noGuess } } }));
    return (
      <Switch
        label="No-guess"
        detail="Logic alone clears the board."
        on={setup.config.noGuess ?? false}
        onChange={vary}
      />
    );
  }
  if (!computer || name === 'custom') return null;
  return (
    <div className="opponent">
      <b aria-hidden="true">Computer</b>
      <Choice
        label="Computer"
        options={opponents}
        value={computer}
        onChange={(strength) => navigate(addressFrom(level, name, strength))}
      />
    </div>
  );
}
