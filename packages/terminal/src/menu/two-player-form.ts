import {
  failed,
  leaderboardOf,
  minesweeper,
  setups,
  strengths,
  succeed,
  type Preset,
  type Strength,
} from '@gridops/engine';
import {
  computerName,
  duelBoards,
  gamesForTwo,
  presetWords,
  readClock,
  setupOf,
  traitsOf,
  type Offer,
} from '@gridops/table';
import type { ScreenStack } from '../ui/screen-stack';
import type { Backend } from '../backend';
import { choiceField, numberField } from '../ui/form-fields';
import { Form } from '../ui/form';

const titled = <P extends Preset>(preset: P): [string, P] => [presetWords[preset].title, preset];

/** The settings of a game for two. Without a preset, the game is one of them. */
export function twoPlayerForm(
  screens: ScreenStack,
  backend: Pick<Backend, 'online' | 'play'>,
  { preset, computer }: { readonly preset?: Preset; readonly computer?: Strength } = {},
): Form {
  const game = choiceField<Preset>(
    { label: 'Game', shown: () => !preset },
    gamesForTwo.map(titled),
    preset,
  );
  const computers = strengths.map((strength) => [computerName(strength), strength] as const);
  const ranked = (): boolean => {
    const setup = setupOf({ preset: game.value, computer: 'hard' });
    return !failed(setup) && leaderboardOf(setup.right) !== null;
  };
  const opponent = choiceField<Strength | undefined>(
    { label: 'Opponent' },
    [...(backend.online ? [['Another player', undefined] as const] : []), ...computers],
    computer ?? (backend.online ? undefined : 'medium'),
  );

  const hasClock = (): boolean => traitsOf(setups[game.value]).hasClock;
  const board = choiceField(
    { label: 'Board', shown: hasClock },
    duelBoards.map(titled),
    'intermediate',
  );
  const control = choiceField<minesweeper.TimeControl | null>(
    {
      label: 'Clock',
      help: 'Minutes for each player, plus seconds for each move.',
      shown: hasClock,
    },
    [...Object.entries(minesweeper.timeControls), ['Custom', null]],
    minesweeper.timeControls['3+2'],
  );
  const isCustom = (): boolean => hasClock() && !control.value;
  const minutes = numberField({ label: 'Minutes', name: 'minutes', shown: isCustom }, 10);
  const seconds = numberField({ label: 'Seconds a move', name: 'seconds', shown: isCustom }, 5);

  return new Form(screens, {
    title: preset ? presetWords[preset].title : 'New game',
    get intro() {
      const note = ranked() ? ' A win over the hard computer is ranked.' : '';
      return `${presetWords[game.value].summary}.${note}`;
    },
    fields: [game, opponent, board, control, minutes, seconds],
    action: 'start',
    submit() {
      const clock = control.value
        ? succeed(control.value)
        : readClock(minutes.value, seconds.value);
      if (hasClock() && failed(clock)) return clock.left;
      const offer: Offer = {
        preset: game.value,
        ...(opponent.value && { computer: opponent.value }),
        ...(hasClock() && !failed(clock) && { board: board.value, clock: clock.right }),
      };
      return () => backend.play(offer);
    },
  });
}
