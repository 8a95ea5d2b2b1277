import {
  failed,
  leaderboardOf,
  rankedScore,
  replay,
  type minesweeper,
  type RankedPreset,
} from '@gridops/engine';
import { formatScore, unrankedWords, type EndWords, type Snapshot } from '@gridops/table';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../design/Button';
import { Icon } from '../design/Icon';
import { invitationAfter } from '../levels/ladders';
import { bests, enterScore, markWon } from '../levels/progress';
import { Wires } from '../minesweeper/Wires';
import { useStore } from '../storage/store';
import { Bunting } from './Bunting';
import type { GameScreenProps } from './GameScreen';
import { Share } from './Share';

interface Props extends GameScreenProps {
  readonly snapshot: Snapshot;
  readonly words: EndWords;
  readonly fatalPuzzle: minesweeper.WirePuzzle | null;
  readonly onReview: () => void;
}

/** Milliseconds for which the board is left in view before a narrow screen scrolls to the report. */
const lingering = 1800;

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
export function Report({
  snapshot,
  words,
  fatalPuzzle,
  level,
  onAgain,
  onUndo,
  onReview,
}: Props): ReactElement {
  const { view, viewer, record, unranked } = snapshot;
  const playing = viewer !== 'spectator';
  const won = playing && view.status === 'won';
  const preset = playing ? leaderboardOf(view) : null;
  const next = won && level ? invitationAfter(level) : null;
  const actions = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (won && level) markWon(level.name);
    const match = playing && !unranked && record ? replay(record) : null;
    const score = match && !failed(match) ? rankedScore(match.right) : null;
    if (score && record) enterScore(score, record.seed);
  }, [won, level, playing, unranked, record]);

  useEffect(() => {
    const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
    const timer = setTimeout(
      () => actions.current?.scrollIntoView({ block: 'nearest', behavior }),
      lingering,
    );
    return () => clearTimeout(timer);
  }, []);

  return (
    <section
      className="card stack report"
      data-won={view.status !== 'lost' || undefined}
      aria-label="Result"
    >
      {won && <Bunting />}
      <div>
        <h1>{words.headline}</h1>
        <p>{words.detail}</p>
      </div>
      <dl className={snapshot.seats.length > 1 ? 'figures' : 'figures solo'}>
        {words.figures.map(([label, value], index) => (
          <div key={index}>
            <dt className="caption">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="actions" ref={actions}>
        {next && (
          <a className="button primary wide" href={next.address}>
            Next: {next.title}
            <Icon name="forward" />
          </a>
        )}
        {onAgain && (
          <Button
            icon="again"
            className="wide"
            tone={next ? undefined : 'primary'}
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
        {record && <Share record={record} />}
        {onUndo && view.status === 'lost' && (
          <Button icon="undo" tone="quiet" className="wide" onClick={onUndo}>
            Take back the last move
          </Button>
        )}
      </div>
      {fatalPuzzle && (
        <figure className="inquest">
          <Wires puzzle={fatalPuzzle} solved />
          <figcaption className="muted">Where the live wires ran</figcaption>
        </figure>
      )}
      {preset && <Bests preset={preset} seed={view.seed} />}
      {playing && unranked && (
        <p className="standing muted">Unranked: {unrankedWords[unranked]}.</p>
      )}
    </section>
  );
}
