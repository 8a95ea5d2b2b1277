import { failed, strengths } from '@gridops/engine';
import { duelBoards, gamesForTwo, presetWords, readClock, type Offer } from '@gridops/table';
import { useState, type ReactElement, type ReactNode, type SubmitEvent } from 'react';
import { Button } from '../../../kit/controls/Button';
import { capitalised, Choice, TextField } from '../../../kit/controls/fields';
import { useStore } from '../../../kit/store';
import { controls, draft, offerOf, type Draft } from './draft';
import './offers.css';
import { hasTerms, iconOf } from './summary';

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

const change = (changes: Partial<Draft>): void => draft.set({ ...draft.get(), ...changes });

/** The control inside has the same name, so a screen reader needs no caption. */
function Setting(props: { label: string; note?: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <p className="setting-name">
        <span className="caption" aria-hidden="true">
          {props.label}
        </span>
        <small>{props.note}</small>
      </p>
      {props.children}
    </div>
  );
}

function DuelSettings({ filled }: { filled: Draft }): ReactElement {
  const clock = readClock(filled.minutes, filled.seconds);
  return (
    <>
      <Setting label="Board" note={presetWords[filled.board].summary}>
        <Choice
          label="Board"
          options={duelBoards.map(capitalised)}
          value={filled.board}
          onChange={(board) => change({ board })}
        />
      </Setting>
      <Setting label="Clock" note="Minutes each + seconds a move">
        <Choice
          label="Clock"
          options={[...controls, 'custom' as const].map(capitalised)}
          value={filled.control}
          onChange={(control) => change({ control })}
        />
      </Setting>
      {filled.control === 'custom' && (
        <div className="custom-fields">
          {(['minutes', 'seconds'] as const).map((field) => (
            <TextField
              key={field}
              label={field === 'minutes' ? 'Minutes each' : 'Seconds a move'}
              inputMode="decimal"
              autoComplete="off"
              value={filled[field]}
              error={failed(clock) && clock.left.field === field ? clock.left.message : undefined}
              onChange={(event) => change({ [field]: event.target.value })}
            />
          ))}
        </div>
      )}
    </>
  );
}

interface Props {
  /** With no server there is one game to offer: a duel with the computer. */
  readonly noServer?: boolean;
  readonly onOffer: (offer: Offer) => Promise<void> | void;
}

export function OfferForm({ noServer = false, onOffer }: Props): ReactElement {
  const saved = useStore(draft);
  const filled: Draft = noServer ? { ...saved, preset: 'duel', opponent: 'computer' } : saved;
  const [sending, setSending] = useState(false);

  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const offer = offerOf(filled);
    if (!offer || sending) return;
    setSending(true);
    void Promise.resolve(onOffer(offer)).then(() => setSending(false));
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
      {hasTerms(filled.preset) && <DuelSettings filled={filled} />}
      {!noServer && (
        <Setting label="Opponent">
          <Choice
            label="Opponent"
            options={opponents}
            value={filled.opponent}
            onChange={(opponent) => change({ opponent })}
          />
        </Setting>
      )}
      {filled.opponent === 'computer' && (
        <Setting label="Strength">
          <Choice
            label="Strength"
            options={strengths.map(capitalised)}
            value={filled.strength}
            onChange={(strength) => change({ strength })}
          />
        </Setting>
      )}
      <Button type="submit" tone="primary" icon="duel" aria-disabled={sending}>
        {actions[filled.opponent]}
      </Button>
    </form>
  );
}
