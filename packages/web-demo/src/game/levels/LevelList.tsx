import type { Preset, Setup } from '@gridops/engine';
import { customForm, families, presetWords, traitsOf, type Level } from '@gridops/table';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Icon } from '../../kit/controls/Icon';
import { navigate } from '../../kit/route';
import { useStore } from '../../kit/store';
import { addressFrom, addressOf } from './address';
import './levels.css';
import { newGameRequests } from './new-game';
import { levelsWon } from '../../saved/levels/progress';

const CustomDialog = lazy(() => import('./CustomDialog'));

/** The levels of a family of games, with those won ticked off: one path, or a group for each kind. */
export function LevelList({ level }: { level: Level }): ReactElement {
  const { name, setup } = level;
  const form = customForm(setup.game);
  const { kinds } = families[traitsOf(setup).family];
  const won = useStore(levelsWon);
  const [customising, setCustomising] = useState(false);

  const startCustom = (custom: Setup): void => {
    const address = addressOf({ name: 'custom', setup: custom });
    if (address === addressOf(level)) newGameRequests.tell(null);
    else navigate(address);
  };

  const itemFor = (preset: Preset, index: number, short?: string): ReactElement => (
    <li key={preset}>
      <a
        href={addressFrom(level, preset)}
        aria-current={preset === name ? 'page' : undefined}
        title={presetWords[preset].summary}
      >
        <span
          className="level-number"
          data-won={won.includes(preset) || undefined}
          aria-hidden="true"
        >
          {won.includes(preset) ? <Icon name="check" /> : index + 1}
        </span>
        <span className="level-name">{short ?? presetWords[preset].title}</span>
        {won.includes(preset) && <span className="visually-hidden">(won)</span>}
      </a>
    </li>
  );
  const custom = form && (
    <button
      type="button"
      aria-current={name === 'custom' ? 'page' : undefined}
      onClick={() => setCustomising(true)}
    >
      <span className="level-number">
        <Icon name="sliders" />
      </span>
      <span className="level-name">Custom</span>
    </button>
  );

  return (
    <>
      {kinds.length === 1 ? (
        <nav className="level-list level-path" aria-label="Levels">
          <ol>
            {kinds[0].levels.map((preset, index) => itemFor(preset, index))}
            {custom && <li>{custom}</li>}
          </ol>
        </nav>
      ) : (
        <nav className="level-list level-kinds" aria-label="Levels">
          {kinds.map(({ title, levels, names }) => (
            <div key={title} data-current={levels.some((preset) => preset === name) || undefined}>
              <a
                className="kind"
                href={addressFrom(
                  level,
                  levels.find((preset) => !won.includes(preset)) ?? levels[0],
                )}
              >
                {title}
              </a>
              <ol aria-label={title}>
                {levels.map((preset, index) => itemFor(preset, index, names?.[index]))}
              </ol>
            </div>
          ))}
          {custom}
        </nav>
      )}
      {customising && form && (
        <Suspense>
          <CustomDialog
            form={form}
            level={level}
            onStart={startCustom}
            onClose={() => setCustomising(false)}
          />
        </Suspense>
      )}
    </>
  );
}
