import { failed, solitaire } from '@gridops/engine';
import type { Backend } from '../../backend';
import { Form } from '../../ui/form';
import { choiceField, numberField } from '../../ui/form-fields';
import type { ScreenStack } from '../../ui/screen-stack';

/** The search for a larger hard puzzle would keep a server's other players waiting. */
const largestHardOnline = 12;

/** The size and grade of a custom puzzle. */
export function customForm(screens: ScreenStack, backend: Backend): Form {
  const help = `From ${solitaire.sides.least} to ${solitaire.sides.most}. The fleet follows from the size.`;
  const width = numberField({ label: 'Width', name: 'width', help }, 12);
  const height = numberField({ label: 'Height', name: 'height', help }, 12);
  const grade = choiceField<solitaire.Grade>(
    { label: 'Grade', name: 'grade', help: 'The hardest reasoning that the puzzle needs.' },
    [
      ['Easy', 'easy'],
      ['Medium', 'medium'],
      ['Hard', 'hard'],
    ],
  );

  return new Form(screens, {
    title: 'Custom Solitaire',
    fields: [width, height, grade],
    action: 'start',
    staysOpen: true,
    submit() {
      const config = solitaire.checkConfig({
        width: width.value,
        height: height.value,
        grade: grade.value,
      });
      if (failed(config)) return config.left;
      const isLarge = config.right.width * config.right.height > largestHardOnline ** 2;
      if (backend.online && isLarge && grade.value === 'hard') {
        const message = `On a server, a hard puzzle may have the area of ${largestHardOnline}×${largestHardOnline} at most.`;
        return { message, field: 'grade' };
      }
      return () => backend.playCustom({ game: 'solitaire', config: config.right });
    },
  });
}
