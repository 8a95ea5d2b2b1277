import { failed, strengths } from '@gridops/engine';
import { gamesForTwo, offerForm, presetWords, type Offer, type Values } from '@gridops/table';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { Button } from '../../../kit/controls/Button';
import { capitalised, CaptionedChoice, Choice } from '../../../kit/controls/fields';
import { SettingFields } from '../../../kit/controls/SettingFields';
import { useStore } from '../../../kit/store';
import { draft, offerOf, termsIn, type Draft } from './draft';
import './offers.css';
import { iconOf } from './summary';

const games = gamesForTwo.map((value) => ({
  value,
  label: presetWords[value].title,
  icon: iconOf(value),
}));

const opponents = [
  { value: 'anyone', label: 'Anyone' },
  { value: 'friend', label: 'A friend' },
  { value: 'computer', label: 'Computer' },
] as const;

const actions = {
  anyone: 'Post in the lobby',
  friend: 'Get an invitation link',
  computer: 'Play the computer',
};

const change = (changes: Values): void => draft.set({ ...draft.get(), ...changes } as Draft);

interface Props {
  /** With no server there is one game to offer: a duel with the computer. */
  readonly noServer?: boolean;
  readonly onOffer: (offer: Offer) => Promise<void> | void;
}

export function OfferForm({ noServer = false, onOffer }: Props): ReactElement {
  const saved = useStore(draft);
  const filled: Draft = noServer ? { ...saved, preset: 'duel', opponent: 'computer' } : saved;
  const [sending, setSending] = useState(false);
  const [terms, offer] = [termsIn(filled), offerOf(filled)];
  const settings = offerForm(filled.preset).shown(terms);

  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    if (failed(offer) || sending) return;
    setSending(true);
    void Promise.resolve(onOffer(offer.right)).then(() => setSending(false));
  };

  return (
    <form className="card stack offer" aria-label="New game" onSubmit={send} noValidate>
      {noServer ? <h1>Duel the computer</h1> : <h2>New game</h2>}
      {!noServer && (
        <div className="game-tiles">
          <Choice
            label="Game"
            options={games}
            value={filled.preset}
            onChange={(preset) => change({ preset })}
          />
        </div>
      )}
      <p className="muted">{presetWords[filled.preset].summary}.</p>
      {settings.length > 0 && (
        <SettingFields
          settings={settings}
          values={terms}
          error={failed(offer) ? offer.left : undefined}
          onChange={change}
        />
      )}
      {!noServer && (
        <CaptionedChoice
          label="Opponent"
          options={opponents}
          value={filled.opponent}
          onChange={(opponent) => change({ opponent })}
        />
      )}
      {filled.opponent === 'computer' && (
        <CaptionedChoice
          label="Strength"
          options={strengths.map(capitalised)}
          value={filled.strength}
          onChange={(strength) => change({ strength })}
        />
      )}
      <Button type="submit" tone="primary" icon="duel" aria-disabled={sending}>
        {actions[filled.opponent]}
      </Button>
    </form>
  );
}
