import { cellName } from '@gridops/engine';
import type { Level } from '@gridops/table';
import { useState, type ReactElement, type ReactNode } from 'react';
import { LocalGame } from './LocalGame';
import type { Place } from '../../saved/keeping/local-games';
import { addressOf } from '../levels/address';

/** Each address has games of its own: every preset and its options, custom field and seed link. */
function placeOf(level: Level): Place {
  const { name, seed, start } = level;
  if (seed === undefined) return { level: name, address: addressOf(level) };
  const deal = [`seed=${encodeURIComponent(seed)}`, ...(start ? [`start=${cellName(start)}`] : [])];
  return { level: name, address: addressOf(level, deal) };
}

/** A level played in this browser. Give it a new `key` for another level. */
export function LocalPlay(props: { level: Level; children?: ReactNode }): ReactElement {
  const [level] = useState(props.level);
  return (
    <LocalGame
      place={placeOf(level)}
      setup={level.setup}
      level={level}
      nextAddress={level.seed === undefined ? undefined : addressOf(level)}
    >
      {props.children}
    </LocalGame>
  );
}
