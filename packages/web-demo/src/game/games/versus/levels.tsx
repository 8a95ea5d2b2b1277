import { fail, strengths, succeed } from '@gridops/engine';
import { capitalised, Choice } from '../../../kit/controls/fields';
import { customLevels } from '../battleship/levels';
import type { LevelsDefinition } from '../definition';

export const levels: LevelsDefinition<'versus'> = {
  ...customLevels,
  read({ game, config }, query) {
    const computer = strengths.find((strength) => strength === (query.get('computer') ?? 'easy'));
    if (!computer) return fail('invalid-config', `The computer plays at: ${strengths.join(', ')}.`);
    const first = query.has('first') ? (query.get('first') === 'computer' ? 1 : 0) : null;
    return succeed({ computer, setup: { game, config: { ...config, computer, first } } });
  },
  optionParameters: ({ config }) => (config.computer ? [`computer=${config.computer}`] : []),
  Options: ({ setup: { game, config }, onChange }) => (
    <div className="opponent">
      <b aria-hidden="true">Computer</b>
      <Choice
        label="Computer"
        options={strengths.map(capitalised)}
        value={config.computer ?? 'easy'}
        onChange={(computer) => onChange({ game, config: { ...config, computer } })}
      />
    </div>
  ),
  dealParameters: ({ config: { first } }) =>
    typeof first === 'number' ? [`first=${first === 0 ? 'you' : 'computer'}`] : [],
};
