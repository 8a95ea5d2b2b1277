import { leaderboardOf } from '@gridops/engine';
import {
  formatScore,
  isMineView,
  mayBeHelped,
  presetWords,
  titleOf,
  unrankedWords,
  type Snapshot,
} from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { OddsKey } from '../advice/OddsKey';
import { isAdvisable, type Advice } from '../advice/useAdvice';
import { FleetRoster } from '../battleship/FleetRoster';
import { Button } from '../design/Button';
import { Confirm } from '../design/Confirm';
import { Switch } from '../design/fields';
import { Icon } from '../design/Icon';
import { LevelOptions } from '../levels/LevelOptions';
import { bests } from '../levels/progress';
import { useStore } from '../storage/store';
import { coaching } from './coaching';
import type { GameScreenProps } from './GameScreen';
import { HowToPlay } from './HowToPlay';
import { ResignButton } from './ResignButton';
import { useShortcuts } from './useShortcuts';
import { sendMove } from './useTable';

interface Props extends GameScreenProps {
  readonly snapshot: Snapshot;
  readonly advice: Advice;
  readonly training: boolean;
  readonly onTraining: (on: boolean) => void;
}

function Standing({
  snapshot: { view, unranked, viewer },
}: {
  snapshot: Snapshot;
}): ReactElement | null {
  const preset = leaderboardOf(view);
  const best = useStore(bests)[preset ?? '']?.at(0);
  if (viewer === 'spectator') return null;
  if (unranked) return <p className="standing muted">Unranked: {unrankedWords[unranked]}.</p>;
  return (
    <p className="standing muted">
      <Icon name="medal" />
      {preset && best ? `Your best: ${formatScore(preset, best.score)}` : 'No personal best yet'}
    </p>
  );
}

/** The side panel of a game in progress: what to do now, and the help on offer. */
export function Briefing({
  table,
  snapshot,
  level,
  advice,
  training,
  onTraining,
  onAgain,
  onUndo,
  online,
}: Props): ReactElement {
  const { view, viewer, unranked } = snapshot;
  const [unranking, setUnranking] = useState<{ help: () => void } | null>(null);
  const playing = viewer !== 'spectator';
  const helpAllowed = mayBeHelped(snapshot);
  const words = level && level.name !== 'custom' ? presetWords[level.name] : null;

  const warnThen = (help: () => void): void =>
    online && !unranked ? setUnranking({ help }) : help();
  const hint = helpAllowed && isAdvisable(view) && (() => warnThen(advice.askForHint));
  const train =
    helpAllowed && (() => (training ? onTraining(false) : warnThen(() => onTraining(true))));
  const pausable = !online && view.game === 'minesweeper';
  const paused = view.status === 'paused';
  const pause =
    pausable &&
    (paused || view.status === 'playing') &&
    (() => sendMove(table, { type: paused ? 'resume' : 'pause' }));
  useShortcuts({ h: hint, t: train, p: pause, u: onUndo });

  return (
    <section className="card stack briefing">
      <div className="briefing-title">
        <h1>{words?.title ?? (level ? 'Custom field' : titleOf(view))}</h1>
        {words && <p className="muted">{words.summary}</p>}
      </div>
      <p className="orders" data-hint={advice.hint ? '' : undefined}>
        <span aria-live="polite">{advice.hint?.sentence}</span>
        {!advice.hint && coaching(snapshot, level)}
      </p>
      {!isMineView(view) && <FleetRoster view={view} />}
      <div className="actions">
        {helpAllowed && (
          <Button icon="hint" disabled={!hint} onClick={hint || undefined}>
            Hint
          </Button>
        )}
        <HowToPlay view={view} />
        {onUndo && (
          <Button icon="undo" onClick={onUndo}>
            Undo
          </Button>
        )}
        {pausable && (
          <Button icon={paused ? 'play' : 'pause'} disabled={!pause} onClick={pause || undefined}>
            {paused ? 'Resume' : 'Pause'}
          </Button>
        )}
        {playing && view.game !== 'minesweeper' && (
          <ResignButton table={table} label={onAgain ? 'Give up' : 'Resign'}>
            The game ends as a loss, and the ships are shown.
          </ResignButton>
        )}
      </div>
      {level && <LevelOptions level={level} />}
      {train && (
        <Switch
          label="Training"
          detail="Shows the odds. Any help makes a game unranked."
          on={training}
          onChange={train}
        />
      )}
      {training && <OddsKey view={view} exact={advice.exact} />}
      <Standing snapshot={snapshot} />
      {unranking && (
        <Confirm
          title="Play unranked?"
          action="Play unranked"
          onConfirm={unranking.help}
          onClose={() => setUnranking(null)}
        >
          With a hint or the odds, this game will not count for the scoreboards.
        </Confirm>
      )}
    </section>
  );
}
