import {
  failed,
  leaderboardOf,
  minesweeper,
  setups,
  strengths,
  type Preset,
  type Strength,
} from '@gridops/engine';
import {
  computerName,
  duelBoards,
  gamesForTwo,
  largestScreenSide,
  presetWords,
  type Offer,
} from '@gridops/table';
import type { Stage } from './stage';
import type { Venue } from './venue';
import { choiceField, numberField } from './widgets/fields';
import { Form } from './widgets/form';

/** A search for an awkward no-guess board would keep a server's other players waiting. */
function isQuickToDeal({ noGuess, width, height, mines }: minesweeper.Rules): boolean {
  const ordinary = [width, height].every((side) => side >= 5 && side <= 32);
  return !noGuess || (ordinary && 4 * mines <= width * height);
}

const slowToDeal = 'On a server, no-guess needs sides of 5 to 32, and at most a bomb to 4 cells.';

const titled = <P extends Preset>(preset: P): [string, P] => [presetWords[preset].title, preset];

/** The settings of a game for two. Without a preset, the game is one of them. */
export function contestForm(
  stage: Stage,
  venue: Pick<Venue, 'online' | 'play'>,
  { preset, computer }: { readonly preset?: Preset; readonly computer?: Strength } = {},
): Form {
  const game = choiceField<Preset>(
    { label: 'Game', shown: () => !preset },
    gamesForTwo.map(titled),
    preset,
  );
  const computers = strengths.map((strength) => [computerName(strength), strength] as const);
  const ranked = (): boolean => {
    const setup = setups[game.value];
    return (
      setup.game === 'versus' &&
      leaderboardOf({ ...setup, config: { ...setup.config, computer: 'hard' } }) !== null
    );
  };
  const opponent = choiceField<Strength | undefined>(
    { label: 'Opponent' },
    [...(venue.online ? [['Another player', undefined] as const] : []), ...computers],
    computer ?? (venue.online ? undefined : 'medium'),
  );

  const isDuel = (): boolean => game.value === 'duel';
  const board = choiceField(
    { label: 'Board', shown: isDuel },
    duelBoards.map(titled),
    'intermediate',
  );
  const control = choiceField<minesweeper.TimeControl | null>(
    { label: 'Clock', help: 'Minutes for each player, plus seconds for each move.', shown: isDuel },
    [...Object.entries(minesweeper.timeControls), ['Custom', null]],
    minesweeper.timeControls['3+2'],
  );
  const isCustom = (): boolean => isDuel() && !control.value;
  const minutes = numberField({ label: 'Minutes', name: 'minutes', shown: isCustom }, 10);
  const increment = numberField({ label: 'Seconds a move', name: 'increment', shown: isCustom }, 5);

  return new Form(stage, {
    title: preset ? presetWords[preset].title : 'New game',
    get intro() {
      const note = ranked() ? ' A win over the hard computer is ranked.' : '';
      return `${presetWords[game.value].summary}.${note}`;
    },
    fields: [game, opponent, board, control, minutes, increment],
    action: 'start',
    submit() {
      if (isCustom() && (minutes.value < 1 || minutes.value > 1440)) {
        return { message: 'A clock has from 1 to 1440 minutes.', field: 'minutes' };
      }
      if (isCustom() && increment.value > 3600) {
        return { message: 'A move adds at most 3600 seconds.', field: 'increment' };
      }
      const clock = control.value ?? {
        initial: 60_000 * minutes.value,
        increment: 1000 * increment.value,
      };
      const offer: Offer = {
        preset: game.value,
        ...(opponent.value && { computer: opponent.value }),
        ...(isDuel() && { board: board.value, clock }),
      };
      return () => venue.play(offer);
    },
  });
}

/** The settings of a custom Minesweeper game. */
export function customForm(stage: Stage, venue: Venue): Form {
  const sides = `Up to ${largestScreenSide}. A board too large for the window scrolls.`;
  const width = numberField({ label: 'Width', name: 'width', help: sides }, 20);
  const height = numberField({ label: 'Height', name: 'height', help: sides }, 14);
  const mines = numberField({ label: 'Bombs', name: 'mines' }, 45);
  const maxPerCell = numberField({ label: 'Most in a cell', name: 'maxPerCell' }, 1);
  const kits = numberField(
    {
      label: 'Defusal kits',
      name: 'kits',
      help: 'Each is a chance to defuse a bomb that you strike.',
    },
    1,
  );
  const firstClick = choiceField<minesweeper.Rules['firstClick']>({ label: 'First click' }, [
    ['Opens an area', 'opening'],
    ['Is only safe', 'safe'],
  ]);
  const noGuess = choiceField(
    {
      label: 'No-guess',
      name: 'noGuess',
      help: 'A board that logic alone can clear, from a marked start.',
    },
    [
      ['Off', false],
      ['On', true],
    ],
  );

  return new Form(stage, {
    title: 'Custom Minesweeper',
    fields: [width, height, mines, maxPerCell, kits, firstClick, noGuess],
    action: 'start',
    // The form stays beneath the game, ready for another try.
    stays: true,
    submit() {
      const side = [width, height].find(({ value }) => value < 1 || value > largestScreenSide);
      if (side)
        return {
          message: `The ${side.name ?? ''} must be from 1 to ${largestScreenSide}.`,
          field: side.name,
        };
      const config = minesweeper.checkConfig({
        width: width.value,
        height: height.value,
        mines: mines.value,
        maxPerCell: maxPerCell.value,
        kits: kits.value,
        firstClick: firstClick.value,
        noGuess: noGuess.value,
      });
      if (failed(config)) return config.left;
      if (venue.online && !isQuickToDeal(config.right))
        return { message: slowToDeal, field: 'noGuess' };
      return () => venue.playCustom({ game: 'minesweeper', config: config.right });
    },
  });
}
