import { useId, type ReactElement } from 'react';
import { Icon } from '../../kit/controls/Icon';
import type { Brush } from './kind';

/** The tool that paints nothing, and asks about the cell. */
export const asking = 'ask';

const ask: Brush = {
  name: asking,
  label: 'Why? Explain a cell',
  face: (
    <>
      <Icon name="hint" />
      Why?
    </>
  ),
  keys: [],
};

interface Props {
  readonly brushes: readonly Brush[];
  readonly chosen: string;
  readonly onChoose: (name: string) => void;
}

export function Palette({ brushes, chosen, onChoose }: Props): ReactElement {
  const radios = useId();
  const all = [ask, ...brushes];
  const radio = ({ name, label, face, keys }: Brush): ReactElement => {
    const key = keys.find(({ length }) => length === 1)?.toUpperCase();
    return (
      <label key={name} title={key && key !== label ? `${label} (${key})` : label}>
        <input
          type="radio"
          name={radios}
          aria-label={label}
          checked={name === chosen}
          onChange={() => onChoose(name)}
        />
        {face}
      </label>
    );
  };
  return (
    <div className="palette" role="radiogroup" aria-label="A tap or click will mark">
      {[...new Set(all.map(({ group }) => group))].map((caption = '') => (
        <div key={caption}>
          {caption && <span className="caption">{caption}</span>}
          {all.filter(({ group = '' }) => group === caption).map(radio)}
        </div>
      ))}
    </div>
  );
}
