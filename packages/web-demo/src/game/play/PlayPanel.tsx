import { leaderboardOf } from '@gridops/engine';
import {
  coaching,
  customForm,
  formatScore,
  isAdvisable,
  mayBeHelped,
  presetWords,
  titleOf,
  traitsOf,
  type Snapshot,
} from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { OddsKey } from '../advice/OddsKey';
import type { Advice } from '../advice/useAdvice';
import { Button } from '../../kit/controls/Button';
import { Confirm } from '../../kit/controls/Confirm';
import { Switch } from '../../kit/controls/fields';
import { Icon } from '../../kit/controls/Icon';
import { definitionOf } from '../games';
import { LevelOptions } from '../levels/LevelOptions';
import { bests } from '../../saved/levels/progress';
import { useStore } from '../../kit/store';
import { HowToPlay } from './HowToPlay';
import { ResignButton } from './ResignButton';
import type { GameScreenProps } from './screen-props';
import { UnrankedNote } from './UnrankedNote';
import { useShortcuts } from '../../kit/useShortcuts';
import { sendMove } from '../board/useTable';

interface Props extends GameScreenProps {
  readonly snapshot: Snapshot;
  readonly advice: Advice;
  readonly training: boolean;
  readonly onTraining: (on: boolean) => void;
}

const touchScreen = matchMedia('(pointer: coarse)');

function RankingNote({
  snapshot: { view, unranked, viewer },
}: {
  snapshot: Snapshot;
}): ReactElement | null {
  const preset = leaderboardOf(view);
  const best = useStore(bests)[preset ?? '']?.at(0);
  if (viewer === 'spectator') return null;
  if (unranked) return <UnrankedNote view={view} reason={unranked} />;
  return (
    <p className="ranking-note muted">
      <Icon name="medal" />
      {preset && best ? `Your best: ${formatScore(preset, best.score)}` : 'No personal best yet'}
    </p>
  );
}

/** The side panel of a game in progress: what to do now, and the help on offer. */
export function PlayPanel({
  table,
  snapshot,
  level,
  advice,
  training,
  onTraining,
  onUndo,
  onAgain,
  online,
  occasion,
}: Props): ReactElement {
  const { view, viewer, unranked } = snapshot;
  const [unranking, setUnranking] = useState<{ help: () => void } | null>(null);
  const playing = viewer !== 'spectator';
  const game = definitionOf(view);
  const helpAllowed = game.assisted && mayBeHelped(snapshot);
  const words = level && level.name !== 'custom' ? presetWords[level.name] : occasion;
  const summary = words?.summary ?? game.summary?.(view);

  const warnThen = (help: () => void): void =>
    online && !unranked ? setUnranking({ help }) : help();
  const hint = helpAllowed && isAdvisable(view) && (() => warnThen(advice.showHint));
  const train =
    helpAllowed &&
    traitsOf(view).hasOdds &&
    (() => (training ? onTraining(false) : warnThen(() => onTraining(true))));
  const pausable = !online && game.pausable;
  const paused = view.status === 'paused';
  const pause =
    pausable &&
    (paused || view.status === 'playing') &&
    (() => sendMove(table, { type: paused ? 'resume' : 'pause' }));
  useShortcuts({ h: hint, t: train, p: pause, u: onUndo });

  return (
    <section className="card stack play-panel">
      <div className="panel-title">
        <h1>{words?.title ?? (level && customForm(view.game)?.title) ?? titleOf(view)}</h1>
        {summary && <p className="muted">{summary}</p>}
      </div>
      <p className="instructions" data-hint={advice.hint ? '' : undefined}>
        <span aria-live="polite">{advice.hint?.sentence}</span>
        {snapshot.countdown && 'Get ready. No clock runs until the countdown ends.'}
        {!advice.hint &&
          !snapshot.countdown &&
          coaching(view, {
            input: touchScreen.matches ? 'touch' : 'mouse',
            sharedStart: level?.start !== undefined,
          })}
      </p>
      {game.PlayExtra && <game.PlayExtra view={view} snapshot={snapshot} onAgain={onAgain} />}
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
        {playing && game.resignWarning && (
          <ResignButton table={table}>{game.resignWarning}</ResignButton>
        )}
      </div>
      {level && <LevelOptions level={level} />}
      {train && (
        <Switch
          label="Training"
          detail={`Shows the odds.${occasion ? '' : ' Any help makes a game unranked.'}`}
          on={training}
          onChange={train}
        />
      )}
      {training && <OddsKey view={view} exact={advice.exact} />}
      {occasion?.standing ?? (game.assisted && <RankingNote snapshot={snapshot} />)}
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
