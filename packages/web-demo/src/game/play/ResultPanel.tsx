import { leaderboardOf, type RankedPreset } from '@gridops/engine';
import type { WirePuzzle } from '@gridops/engine/minesweeper';
import { formatScore, screenOf, traitsOf, type EndWords, type Snapshot } from '@gridops/table';
import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { Icon } from '../../kit/controls/Icon';
import { nextChallenge } from '../levels/next-level';
import { bests } from '../../saved/levels/progress';
import { useStore } from '../../kit/store';
import { FigureList } from './FigureList';
import { SolvedWires } from './SolvedWires';
import type { GameScreenProps } from './screen-props';
import { UnrankedNote } from './UnrankedNote';
import { useShortcuts } from '../../kit/useShortcuts';
import { VictoryFlags } from './VictoryFlags';
import { ShareButton } from './ShareButton';

const LossOffer = lazy(() => import('./LossOffer'));

interface Props extends GameScreenProps {
  readonly snapshot: Snapshot;
  readonly words: EndWords;
  /** The game's last defusal. */
  readonly wires?: WirePuzzle;
  readonly onReview: () => void;
}

/** Milliseconds for which the board is left in view before a narrow screen scrolls to the report. */
const scrollDelay = 1800;

const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });

function Bests({
  preset,
  seed,
}: {
  preset: RankedPreset;
  seed: string | null;
}): ReactElement | null {
  const entries = useStore(bests)[preset] ?? [];
  if (entries.length === 0) return null;
  const thisGame = entries[0].seed === seed ? 'New best' : 'This game';
  return (
    <div className="bests">
      <h2 className="caption">Personal bests</h2>
      <ol>
        {entries.map((entry) => (
          <li key={entry.seed} aria-current={entry.seed === seed || undefined}>
            <b>{formatScore(preset, entry.score)}</b>
            <span>{entry.seed === seed ? thisGame : dayOf(entry.finishedAt)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The side panel of a finished game. */
export default function ResultPanel({
  snapshot,
  words,
  wires,
  level,
  onAgain,
  onUndo,
  onReview,
  occasion,
  rematch,
}: Props): ReactElement {
  const { view, viewer, record, unranked } = snapshot;
  const { boards, actions: offered } = screenOf(snapshot);
  const lostField =
    view.status === 'lost' && boards.length === 1 && boards[0].diagram.kind === 'minefield';
  const lostDefusal =
    'ending' in view && (view.ending === 'wrong-wire' || view.ending === 'too-slow');
  const playing = viewer !== 'spectator';
  const won = playing && view.status === 'won';
  const preset = playing && !occasion ? leaderboardOf(view) : null;
  const next = won && level ? nextChallenge(level) : null;
  const actions = useRef<HTMLDivElement>(null);
  const undo = view.status === 'lost' && offered.undo && onUndo;
  useShortcuts({ u: undo });

  useEffect(() => {
    const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
    const timer = setTimeout(
      () => actions.current?.scrollIntoView({ block: 'nearest', behavior }),
      scrollDelay,
    );
    return () => clearTimeout(timer);
  }, []);

  return (
    <section
      className="card stack result-panel"
      data-won={view.status !== 'lost' || undefined}
      aria-label="Result"
    >
      {won && <VictoryFlags />}
      <div>
        <h1>{words.headline}</h1>
        <p>{words.detail}</p>
      </div>
      <FigureList figures={words.figures} solo={snapshot.seats.length === 1} />
      {occasion?.standing}
      <div className="actions" ref={actions}>
        {rematch}
        {next && (
          <a className="button primary wide" href={next.address}>
            Next: {next.title}
            <Icon name="forward" />
          </a>
        )}
        {onAgain && (
          <Button
            icon="again"
            className={occasion ? undefined : 'wide'}
            tone={next || occasion ? undefined : 'primary'}
            onClick={onAgain}
          >
            Play again
          </Button>
        )}
        {record && (
          <Button icon="eye" onClick={onReview}>
            Review
          </Button>
        )}
        {record && !occasion && <ShareButton record={record} />}
        {record && (
          <Button
            icon="analyse"
            className="wide"
            onClick={() =>
              void import('./analysis-address').then(({ analyseEnding }) =>
                analyseEnding(record, viewer),
              )
            }
          >
            Analyse
          </Button>
        )}
        {undo && (
          <Button icon="undo" tone="quiet" className="wide" onClick={undo}>
            Take back the last move
          </Button>
        )}
      </div>
      <Suspense>{lostField && record && <LossOffer record={record} />}</Suspense>
      {lostDefusal && wires && (
        <figure className="lost-defusal">
          <SolvedWires puzzle={wires} />
          <figcaption className="muted">Where the live wires ran</figcaption>
        </figure>
      )}
      {preset && <Bests preset={preset} seed={unranked ? null : view.seed} />}
      {playing && !traitsOf(view).hasClock && unranked && !occasion && (
        <UnrankedNote view={view} reason={unranked} />
      )}
    </section>
  );
}
