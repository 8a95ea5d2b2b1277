import { failed, presetOf, strengths, type GameError } from '@gridops/engine';
import {
  appliesTo,
  checkCustomBattle,
  customBattleOf,
  type BattleSetup,
  type CustomBattle,
} from '@gridops/table';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import * as v from 'valibot';
import { Button } from '../../../kit/controls/Button';
import { Dialog } from '../../../kit/controls/Dialog';
import { capitalised, Choice, numberIn, Switch, TextField } from '../../../kit/controls/fields';
import { useTrialDeal } from '../useTrialDeal';
import { load, save } from '../../../kit/storage';
import type { CustomDialogProps } from '../definition';

const opponents = [{ value: 'none', label: 'None' } as const, ...strengths.map(capitalised)];

const fields = [
  ['width', 'Width'],
  ['height', 'Height'],
  ['ships', 'Ship lengths'],
  ['salvo', 'Shots a turn'],
  ['rounds', 'Rounds (0: no limit)'],
] as const;

const switches = [
  ['extraShotOnHit', 'Extra shot on a hit', 'A turn with a hit is followed by another'],
  ['salvoByShips', 'Salvo by ships', 'One shot for each of your ships afloat'],
  ['touching', 'Ships may touch', 'If not, they keep apart even at corners'],
  ['markAroundSunk', 'Mark around sunk ships', 'The water there costs no shot'],
  ['lineCounts', 'Line counts', 'Show the ship cells in each row and column'],
] as const;

const savedBattle: v.GenericSchema<unknown, CustomBattle> = v.object({
  computer: v.nullable(v.picklist(strengths)),
  ships: v.string(),
  ...v.entriesFromList(['width', 'height', 'salvo', 'rounds'], v.number()),
  ...v.entriesFromList(
    switches.map(([setting]) => setting),
    v.boolean(),
  ),
});

/** The custom game being played, or else the last one entered, or else the preset being played. */
const firstValues = (setup: BattleSetup): CustomBattle =>
  (presetOf(setup) && load('custom-battle', savedBattle)) ?? customBattleOf(setup);

export default function CustomDialog({
  setup,
  onChange,
  onClose,
}: CustomDialogProps<BattleSetup>): ReactElement {
  const [battle, setBattle] = useState(() => firstValues(setup));
  const trial = useTrialDeal();
  const checked = checkCustomBattle(battle);
  const error: GameError | undefined = failed(checked) ? checked.left : trial.error;

  const change = (changes: Partial<CustomBattle>): void => {
    const changed = { ...battle, ...changes };
    if (!failed(checkCustomBattle(changed))) save('custom-battle', changed);
    trial.drop();
    setBattle(changed);
  };

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (failed(checked)) return;
    trial.run(checked.right, () => {
      onChange(checked.right);
      onClose();
    });
  };

  const applies = ([setting]: readonly [keyof CustomBattle, ...string[]]): boolean =>
    appliesTo(battle, setting);

  return (
    <Dialog title="Custom Battleship" onClose={onClose}>
      <form className="stack" onSubmit={submit} noValidate>
        <div className="opponent">
          <b aria-hidden="true">Opponent</b>
          <Choice
            label="Opponent"
            options={opponents}
            value={battle.computer ?? 'none'}
            onChange={(value) => change({ computer: value === 'none' ? null : value })}
          />
        </div>
        <div className="custom-fields">
          {fields.filter(applies).map(([setting, label]) => (
            <TextField
              key={setting}
              label={label}
              inputMode={setting === 'ships' ? 'text' : 'numeric'}
              autoComplete="off"
              defaultValue={Number.isNaN(battle[setting]) ? '' : battle[setting]}
              // A fleet that cannot be dealt has too many ships, so that message goes beside them.
              error={(error?.field ?? 'ships') === setting ? error?.message : undefined}
              data-autofocus={setting === 'width' || undefined}
              onChange={({ target: { value } }) =>
                change({ [setting]: setting === 'ships' ? value : numberIn(value) })
              }
            />
          ))}
        </div>
        {switches.filter(applies).map(([setting, label, detail]) => (
          <Switch
            key={setting}
            label={label}
            detail={detail}
            on={battle[setting]}
            onChange={(on) => change({ [setting]: on })}
          />
        ))}
        <Button type="submit" tone="primary" icon="play">
          {trial.running ? 'Fitting the fleet…' : 'Start'}
        </Button>
      </form>
    </Dialog>
  );
}
