import { createFleetLists } from '@gridops/board/widgets';
import { leaderboardOf } from '@gridops/engine';
import {
  coaching,
  customForm,
  formatScore,
  presetWords,
  screenOf,
  summaryOf,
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
import { Widget } from '../../kit/controls/Widget';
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
  const { view, unranked } = snapshot;
  const [unranking, setUnranking] = useState<{ help: () => void } | null>(null);
  const screen = screenOf(snapshot);
  const { actions } = screen;
  const words = level && level.name !== 'custom' ? presetWords[level.name] : occasion;
  const summary = words?.summary ?? summaryOf(view);

  const warnThen = (help: () => void): void =>
    online && !unranked ? setUnranking({ help }) : help();
  const hint = actions.hint && (() => warnThen(advice.showHint));
  const train =
    'odds' in actions && (() => (training ? onTraining(false) : warnThen(() => onTraining(true))));
  const pausable = !online && ('pause' in actions || 'resume' in actions);
  const paused = 'resume' in actions;
  const pause =
    pausable &&
    (paused || actions.pause) &&
    (() => sendMove(table, { type: paused ? 'resume' : 'pause' }));
  const undo = 'undo' in actions && onUndo;
  useShortcuts({ h: hint, t: train, p: pause, u: undo });

  return (
    <section className="card stack play-panel">
      <div className="panel-title" data-custom={!words || undefined}>
        <h1>{words?.title ?? (level && customForm(view.game)?.title) ?? titleOf(view)}</h1>
        {summary && <p className="muted">{summary}</p>}
      </div>
      <p className="instructions" data-hint={advice.hint ? '' : undefined}>
        <span aria-live="polite">{advice.hint?.sentence}</span>
        {!advice.hint &&
          coaching(view, {
            input: touchScreen.matches ? 'touch' : 'mouse',
            countdown: snapshot.countdown,
            sharedStart: level?.start !== undefined,
          })}
      </p>
      <Widget create={createFleetLists} state={screen} />
      {onAgain && screen.boards[0].diagram.kind === 'puzzle' && (
        <Button icon="again" onClick={onAgain}>
          New puzzle
        </Button>
      )}
      <div className="actions">
        {'hint' in actions && (
          <Button icon="hint" disabled={!hint} onClick={hint || undefined}>
            Hint
          </Button>
        )}
        <HowToPlay snapshot={snapshot} />
        {undo && (
          <Button icon="undo" disabled={!actions.undo} onClick={undo}>
            Undo
          </Button>
        )}
        {pausable && (
          <Button icon={paused ? 'play' : 'pause'} disabled={!pause} onClick={pause || undefined}>
            {paused ? 'Resume' : 'Pause'}
          </Button>
        )}
        {actions.resign && <ResignButton table={table}>{screen.resignWarning}</ResignButton>}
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
      {occasion?.standing ?? (!traitsOf(view).hasClock && <RankingNote snapshot={snapshot} />)}
      {unranking && (
        <Confirm
          title="Play unranked?"
          action="Play unranked"
          onConfirm={unranking.help}
          onClose={() => setUnranking(null)}
        >
          With a hint or the odds, this game will not count for the leaderboards.
        </Confirm>
      )}
    </section>
  );
}
