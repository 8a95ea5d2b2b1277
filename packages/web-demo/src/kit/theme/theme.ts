import * as v from 'valibot';
import { savedStore } from '../storage';
import { isDark } from './contrast';
import './themes.css';

export const themes = {
  light: 'Day chart',
  dark: 'Night watch',
  classic: 'Classic grey',
  contrast: 'High contrast',
};
export type ThemeName = keyof typeof themes;

/** The colours that a player can change, by the name of the CSS variable. */
export const colours = {
  land: 'Land',
  water: 'Water',
  flag: 'Flags',
  page: 'Table',
  panel: 'Paper',
  ink: 'Ink',
  accent: 'Accent',
};
export type ColourName = keyof typeof colours;

export const themeNames = Object.keys(themes) as ThemeName[];
export const colourNames = Object.keys(colours) as ColourName[];

function systemTheme(): ThemeName {
  if (matchMedia('(prefers-contrast: more)').matches) return 'contrast';
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

const ownColours = v.record(v.picklist(colourNames), v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i)));

/** The chosen theme, and the player's own colours for each theme, so that trying another loses none. */
export const look = savedStore(
  'theme',
  v.object({ theme: v.picklist(themeNames), own: v.record(v.picklist(themeNames), ownColours) }),
  { theme: systemTheme(), own: {} },
);

/** A colour as the page now shows it, as `#rrggbb`. */
export function colourInUse(name: ColourName | 'hull' | 'on-water'): string {
  const colour = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  // The build shortens colours to forms such as "navy", and a canvas spells any of them out.
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  if (pen) pen.fillStyle = colour;
  return typeof pen?.fillStyle === 'string' ? pen.fillStyle : colour;
}

function apply(): void {
  const { theme, own } = look.get();
  const root = document.documentElement;
  root.dataset.theme = theme;
  for (const name of colourNames) root.style.setProperty(`--${name}`, own[theme]?.[name] ?? null);
  root.dataset.water = isDark(colourInUse('water')) ? 'dark' : 'light';
  root.dataset.paper = isDark(colourInUse('panel')) ? 'dark' : 'light';
  root.style.setProperty('--on-accent', isDark(colourInUse('accent')) ? '#fff' : '#000');
}

/** Applies the chosen theme, now and whenever it changes. */
export function followTheme(): void {
  apply();
  look.subscribe(apply);
}
