import type { ReactElement } from 'react';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { useStore } from '../store';
import './editor.css';
import { colourWarnings } from './legibility';
import { colourInUse, colourNames, colours, look, themeNames, themes } from './theme';

function Swatch(): ReactElement {
  return (
    <svg viewBox="0 0 80 44" aria-hidden="true">
      <path fill="var(--water)" d="M0 0h80v44H0z" />
      <path
        fill="var(--land)"
        stroke="var(--coast)"
        strokeWidth="1.5"
        d="M-2-2h54v10q0 5-5 5h-8q-5 0-5 5v10q0 5-5 5H-2z"
      />
      <path fill="var(--flag)" stroke="#17212b" strokeWidth="1.5" d="M12 27V6l13 5-13 6" />
      <text x="52" y="35" fill="var(--ink)" fontSize="19" fontWeight="700">
        2
      </text>
    </svg>
  );
}

export default function ThemeDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { theme, own } = useStore(look);
  const mine = own[theme] ?? {};
  const warnings = colourWarnings();
  const setMine = (changed: typeof mine): void =>
    look.set({ theme, own: { ...own, [theme]: changed } });

  return (
    <Dialog title="Colours" className="colours" onClose={onClose}>
      <div className="themes" role="radiogroup" aria-label="Theme">
        {themeNames.map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="theme"
              checked={name === theme}
              onChange={() => look.set({ theme: name, own })}
            />
            <span data-theme={name}>
              <Swatch />
            </span>
            {themes[name]}
          </label>
        ))}
      </div>
      <h3>Make it your own</h3>
      <div className="colour-inputs">
        {colourNames.map((name) => (
          <label key={name}>
            <input
              type="color"
              value={colourInUse(name)}
              onChange={(event) => setMine({ ...mine, [name]: event.target.value })}
            />
            {colours[name]}
          </label>
        ))}
      </div>
      {warnings.length > 0 && (
        <p className="illegible" role="alert">
          {warnings.join(' ')}
        </p>
      )}
      <Button icon="undo" disabled={Object.keys(mine).length === 0} onClick={() => setMine({})}>
        Restore the theme’s colours
      </Button>
    </Dialog>
  );
}
