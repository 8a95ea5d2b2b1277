import type { battleship, minesweeper } from '@gridops/engine';
import { plural, type Snapshot } from '@gridops/table';

import type { Level } from '../levels/level';

const touchScreen = matchMedia('(pointer: coarse)');

function coachMines(
  { status, start, config, minesLeft }: minesweeper.View,
  shared: boolean,
): string {
  const [click, flag] = touchScreen.matches ? ['Tap', 'Hold'] : ['Click', 'Right-click'];
  if (status === 'ready') {
    if (start) return 'Start at the cross. From there, logic alone clears the field.';
    if (shared) return 'Start at the cross to get exactly the board that was shared.';
    return `${click} anywhere to dig. Open every cell that hides no bomb: the first is always safe.`;
  }
  if (minesLeft === config.mines) {
    const stacks = config.maxPerCell > 1 ? ', once for each bomb in the cell' : '';
    return `A number counts the bombs that touch it. ${flag} to plant a flag${stacks}.`;
  }
  if (minesLeft < 0) return 'There are more flags than bombs, so one of them is wrong.';
  return `${click} a number that has all its flags to open the rest around it.`;
}

function coachSalvo({ salvo, aimed }: battleship.TargetView): string {
  if (aimed.length === 0)
    return `Pick ${plural(salvo, 'cell')}. Nothing is fired until the last is aimed.`;
  return `${salvo - aimed.length} more to aim. Pick a sight again to take it back.`;
}

function coachHunt({ config, target }: battleship.SoloView): string {
  if (config.salvo > 1) return coachSalvo(target);
  if (!config.lineCounts) return 'Pick a cell to fire at.';
  return target.tally.hits === 0
    ? 'Each number counts the ship cells in its line. Start where two high numbers cross.'
    : `Ships never touch, even at a corner. ${touchScreen.matches ? 'Hold' : 'Right-click'} a cell to pencil it in as water.`;
}

function coachBattle({
  status,
  viewer,
  waitingFor,
  targets,
  config,
}: battleship.VersusView): string {
  if (viewer === 'spectator') return 'You are watching. The ships stay hidden until the end.';
  if (status === 'placing') {
    return waitingFor.includes(viewer)
      ? 'Hide your ships where the enemy will not look, then set sail.'
      : 'Your fleet is ready. The other side is still placing theirs.';
  }
  if (config.salvo > 1) return coachSalvo(targets[viewer]);
  return 'Pick a cell in enemy waters. After a hit, try the cells beside it.';
}

/** The one thing that a newcomer needs to know at this point of the game. */
export function coaching({ view, viewer }: Snapshot, level?: Level): string {
  if (view.game === 'versus') return coachBattle(view);
  if (viewer === 'spectator' || view.game === 'duel') return 'You are watching.';
  return view.game === 'minesweeper'
    ? coachMines(view, level?.start !== undefined)
    : coachHunt(view);
}
