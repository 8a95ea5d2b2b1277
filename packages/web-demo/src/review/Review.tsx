import { failed, type GameRecord, type Player, type ReviewedMove } from '@gridops/engine';
import {
  endWords,
  largestScreenSide,
  ReplayTable,
  reviewSentence,
  titleOf,
  verdictWords,
} from '@gridops/table';
import { useCallback, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { OddsKey } from '../advice/OddsKey';
import { useOdds } from '../advice/useOdds';
import { Button } from '../design/Button';
import { Choice } from '../design/fields';
import { dealAddress } from '../levels/address';
import { Boards } from '../play/Boards';
import { Desk } from '../play/Desk';
import { Share } from '../play/Share';
import { useSnapshot } from '../play/useTable';
import { Mishap } from '../shell/Mishap';
import './review.css';
import { Transport } from './Transport';
import { useVerdicts } from './useVerdicts';

interface Props {
  readonly record: GameRecord;
  readonly names?: readonly string[];
  /** Whose moves are reviewed first. */
  readonly viewer?: Player;
  /** Goes back to wherever the review was opened from. */
  readonly onClose?: () => void;
}

interface SideProps extends Props {
  readonly table: ReplayTable;
  readonly moves: readonly ReviewedMove[] | null;
  /** What to say while there are no verdicts. */
  readonly excuse: string;
  readonly onViewer: (viewer: Player) => void;
}

const isMistake = ({ verdict }: ReviewedMove): boolean =>
  verdict === 'needless-risk' || verdict === 'weaker';

function Tally({
  moves,
  step,
  onStep,
}: {
  moves: readonly ReviewedMove[];
  step: number;
  onStep: (step: number) => void;
}): ReactElement {
  const verdicts = Object.keys(verdictWords) as ReviewedMove['verdict'][];
  return (
    <div className="verdicts">
      {verdicts.map((verdict) => {
        const steps = moves.flatMap((move, index) => (move.verdict === verdict ? index : []));
        const next = steps.find((index) => index > step) ?? steps[0];
        return (
          steps.length > 0 && (
            <Button
              key={verdict}
              data-verdict={verdict}
              title="Go to the next"
              onClick={() => onStep(next)}
            >
              <b>{steps.length}</b> {verdictWords[verdict]}
            </Button>
          )
        );
      })}
    </div>
  );
}

/** One player's moves. Each step shows the board as they saw it, with its odds and their choice. */
function Side({ table, record, moves, excuse, onViewer, onClose }: SideProps): ReactElement {
  const snapshot = useSnapshot(table);
  const { view, viewer, seats } = snapshot;
  // Until the verdicts are in, every action is a step.
  const stops = useMemo(
    () => [...(moves?.map(({ index }) => index) ?? record.actions.keys()), table.length],
    [moves, record, table],
  );
  const step = stops.findIndex((stop) => stop >= table.position);
  const onStep = useCallback((to: number) => table.seek(stops[to]), [table, stops]);
  useLayoutEffect(() => {
    if (stops[step] !== table.position) onStep(step);
  });

  const move = moves?.at(step);
  const moment = useMemo(() => ({ snapshot, move }), [snapshot, move]);
  const { scene, answer } = useOdds(moment, view.status === 'playing' ? view : null);
  const odds = answer && !failed(answer) ? answer.right : null;
  const ending = endWords(snapshot);
  const deal = dealAddress(record);
  const annotations = {
    odds: odds?.cells,
    played: scene.move && [scene.move.cell],
    pointed: scene.move && isMistake(scene.move) ? [scene.move.best.cell] : [],
  };

  return (
    <Desk view={view}>
      <Boards table={table} snapshot={scene.snapshot} live={false} annotations={annotations} />
      <section className="card stack reviewing" aria-label="Review">
        <div>
          <p className="caption">{titleOf(record)}</p>
          <h1>Review</h1>
        </div>
        <Transport step={step} last={stops.length - 1} onStep={onStep} />
        <div className="orders" data-verdict={move?.verdict} aria-live="polite">
          <p className="caption">
            {move
              ? `Move ${step + 1} of ${stops.length - 1}: ${verdictWords[move.verdict]}`
              : (ending?.headline ?? 'Replay')}
          </p>
          {move
            ? reviewSentence(move)
            : (ending?.detail ?? (moves ? 'The record stops here.' : excuse))}
        </div>
        <OddsKey view={view} exact={odds?.exact ?? null} />
        {moves && <Tally moves={moves} step={step} onStep={onStep} />}
        {seats.length > 1 && (
          <Choice
            label="Whose moves"
            options={seats.map(({ name }, player) => ({ value: String(player), label: name }))}
            value={String(viewer)}
            onChange={(player) => onViewer(player === '1' ? 1 : 0)}
          />
        )}
        <div className="actions">
          {onClose ? (
            <Button icon="back" onClick={onClose}>
              Back
            </Button>
          ) : (
            deal && (
              <a className="button primary" href={deal}>
                Play this board
              </a>
            )
          )}
          <Share record={record} />
        </div>
      </section>
    </Desk>
  );
}

function Judged(props: Omit<SideProps, 'moves' | 'excuse'>): ReactElement {
  const verdicts = useVerdicts(props.record);
  const { viewer } = props;
  const moves = useMemo(
    () =>
      verdicts && !failed(verdicts)
        ? verdicts.right.filter(({ player }) => player === viewer)
        : null,
    [verdicts, viewer],
  );
  const excuse = verdicts && failed(verdicts) ? verdicts.left.message : 'Working out the odds…';
  return <Side key={viewer} {...props} moves={moves} excuse={excuse} />;
}

function isTooLarge({ config }: GameRecord): boolean {
  // The record is unchecked, and must be measured before the work of replaying it.
  const { width, height, board } = Object(config) as Partial<Record<string, unknown>>;
  const inner = Object(board) as Partial<Record<string, unknown>>;
  return [width, height, inner.width, inner.height].some(
    (side) => Number(side) > largestScreenSide,
  );
}

/** Steps through any recorded game, with the odds and a verdict at each move. */
export function Review(props: Props): ReactElement {
  const { record } = props;
  const [names] = useState(props.names);
  const [viewer, setViewer] = useState(props.viewer ?? 0);
  const table = useMemo(
    () => (isTooLarge(record) ? null : ReplayTable.open(record, viewer, names)),
    [record, viewer, names],
  );
  if (!table)
    return (
      <Mishap
        title="This game is too large"
        message={`A screen shows boards of up to ${largestScreenSide} cells a side.`}
      />
    );
  if (failed(table)) return <Mishap title="This link is damaged" message={table.left.message} />;
  return <Judged {...props} table={table.right} viewer={viewer} onViewer={setViewer} />;
}
