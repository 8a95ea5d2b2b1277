import { failed, limits, strengths, type battleship, type Strength } from '@gridops/engine';
import { appliesTo, checkCustomBattle, computerName, type CustomBattle } from '@gridops/table';
import type { Backend } from '../../backend';
import { Form } from '../../ui/form';
import { choiceField, numberField, switchField, textField } from '../../ui/form-fields';
import type { ScreenStack } from '../../ui/screen-stack';

/** The search for room for a larger or denser fleet would keep a server's other players waiting. */
const onServer = { side: 20, ships: 10, cellsPerShipCell: 4 };

const tooSlow = `On a server, a board has sides of up to ${onServer.side} and up to ${onServer.ships} ships, which cover at most a quarter of it.`;

function isQuickToDeal({ width, height, ships }: battleship.FleetConfig): boolean {
  const covered = ships.reduce((sum, { cells }) => sum + cells.length, 0);
  return (
    Math.max(width, height) <= onServer.side &&
    ships.length <= onServer.ships &&
    covered * onServer.cellsPerShipCell <= width * height
  );
}

/** The settings of a custom Battleship game, alone or against the computer. */
export function customForm(screens: ScreenStack, backend: Backend): Form {
  const named = (name: keyof CustomBattle): { name: string; shown: () => boolean } => ({
    name,
    shown: () => appliesTo(values(), name),
  });
  const opponent = choiceField<Strength | null>(
    { label: 'Opponent' },
    [
      ...strengths.map((strength) => [computerName(strength), strength] as const),
      ['None: find a hidden fleet', null],
    ],
    'medium',
  );
  const sides = `From 1 to ${limits.battleshipSide}.`;
  const width = numberField({ label: 'Width', name: 'width', help: sides }, 10);
  const height = numberField({ label: 'Height', name: 'height', help: sides }, 10);
  const fleet = textField(
    { label: 'Ships', name: 'ships', help: 'The length of each, with spaces or commas between.' },
    { initial: '5 4 3 3 2', accepts: /[\d ,]/ },
  );
  const salvoByShips = switchField(
    {
      label: 'Salvo by ships',
      help: 'A turn has one shot for each of your ships afloat.',
      ...named('salvoByShips'),
    },
    false,
  );
  const salvo = numberField({ label: 'Shots a turn', ...named('salvo') }, 1);
  const touching = switchField({ label: 'Ships may touch' }, true);
  const lineCounts = switchField(
    { label: 'Line counts', help: 'The ship cells in each row and column are shown.' },
    false,
  );
  const rounds = numberField({ label: 'Rounds', help: '0 is no limit.', ...named('rounds') }, 0);
  const extraShotOnHit = switchField(
    {
      label: 'Extra shot on a hit',
      help: 'A turn with a hit is followed by another.',
      ...named('extraShotOnHit'),
    },
    false,
  );
  const markAroundSunk = switchField(
    {
      label: 'Mark around sunk',
      help: 'The water around a sunk ship is marked for you.',
      ...named('markAroundSunk'),
    },
    false,
  );

  const values = (): CustomBattle => ({
    computer: opponent.value,
    width: width.value,
    height: height.value,
    ships: fleet.value,
    salvo: salvo.value,
    rounds: rounds.value,
    touching: touching.value,
    lineCounts: lineCounts.value,
    extraShotOnHit: extraShotOnHit.value,
    salvoByShips: salvoByShips.value,
    markAroundSunk: markAroundSunk.value,
  });

  return new Form(screens, {
    title: 'Custom Battleship',
    fields: [
      opponent,
      width,
      height,
      fleet,
      salvoByShips,
      salvo,
      touching,
      markAroundSunk,
      lineCounts,
      rounds,
      extraShotOnHit,
    ],
    action: 'start',
    staysOpen: true,
    submit() {
      const setup = checkCustomBattle(values());
      if (failed(setup)) return setup.left;
      if (backend.online && !isQuickToDeal(setup.right.config))
        return { message: tooSlow, field: 'ships' };
      return () => backend.playCustom(setup.right);
    },
  });
}
