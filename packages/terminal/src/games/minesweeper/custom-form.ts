import { failed, type minesweeper } from '@gridops/engine';
import { checkCustomField, largestScreenSide } from '@gridops/table';
import type { Backend } from '../../backend';
import { Form } from '../../ui/form';
import { choiceField, numberField, switchField } from '../../ui/form-fields';
import type { ScreenStack } from '../../ui/screen-stack';

/** A search for an awkward no-guess board would keep a server's other players waiting. */
function isQuickToDeal({ noGuess, width, height, mines }: minesweeper.Rules): boolean {
  const ordinary = [width, height].every((side) => side >= 5 && side <= 32);
  return !noGuess || (ordinary && 4 * mines <= width * height);
}

const slowToDeal = 'On a server, no-guess needs sides of 5 to 32, and at most a bomb to 4 cells.';

/** The settings of a custom Minesweeper game. */
export function customForm(screens: ScreenStack, backend: Backend): Form {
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
  const noGuess = switchField(
    {
      label: 'No-guess',
      name: 'noGuess',
      help: 'A board that logic alone can clear, from a marked start.',
    },
    false,
  );

  return new Form(screens, {
    title: 'Custom Minesweeper',
    fields: [width, height, mines, maxPerCell, kits, firstClick, noGuess],
    action: 'start',
    // The form stays beneath the game, ready for another try.
    staysOpen: true,
    submit() {
      const config = checkCustomField({
        width: width.value,
        height: height.value,
        mines: mines.value,
        maxPerCell: maxPerCell.value,
        kits: kits.value,
        firstClick: firstClick.value,
        noGuess: noGuess.value,
      });
      if (failed(config)) return config.left;
      if (backend.online && !isQuickToDeal(config.right))
        return { message: slowToDeal, field: 'noGuess' };
      return () => backend.playCustom({ game: 'minesweeper', config: config.right });
    },
  });
}
