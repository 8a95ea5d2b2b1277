import { failed, leaderboardOf, strengths, type Preset, type Strength } from '@gridops/engine';
import { computerName, gamesForTwo, offerForm, presetWords, setupOf } from '@gridops/table';
import type { PageStack } from '../ui/page-stack';
import type { Backend } from '../backend';
import { choiceField } from '../ui/form-fields';
import { Form } from '../ui/form';
import { settingFields } from './settings-form';

/** The settings of a game for two. Without a preset, the game is one of them. */
export function twoPlayerForm(
  pages: PageStack,
  backend: Pick<Backend, 'online' | 'play'>,
  { preset, computer }: { readonly preset?: Preset; readonly computer?: Strength } = {},
): Form {
  const games = (preset ? [preset] : gamesForTwo).map((name) => {
    const form = offerForm(name);
    return { name, form, ...settingFields(form, (): boolean => game.value.name === name) };
  });
  const game = choiceField(
    { label: 'Game', shown: () => !preset },
    games.map((each) => [presetWords[each.name].title, each]),
  );
  const computers = strengths.map((strength) => [computerName(strength), strength] as const);
  const ranked = (): boolean => {
    const setup = setupOf({ preset: game.value.name, computer: 'hard' });
    return !failed(setup) && leaderboardOf(setup.right) !== null;
  };
  const opponent = choiceField<Strength | undefined>(
    { label: 'Opponent' },
    [...(backend.online ? [['Another player', undefined] as const] : []), ...computers],
    computer ?? (backend.online ? undefined : 'medium'),
  );

  return new Form(pages, {
    title: preset ? presetWords[preset].title : 'New game',
    get intro() {
      const note = ranked() ? ' A win over the hard computer is ranked.' : '';
      return `${presetWords[game.value.name].summary}.${note}`;
    },
    fields: [game, opponent, ...games.flatMap(({ fields }) => fields)],
    action: 'start',
    submit() {
      const offer = game.value.form.read(game.value.values());
      if (failed(offer)) return offer.left;
      return () =>
        backend.play({ ...offer.right, ...(opponent.value && { computer: opponent.value }) });
    },
  });
}
