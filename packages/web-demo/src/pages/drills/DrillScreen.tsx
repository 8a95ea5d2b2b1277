import type { BoardMove } from '@gridops/board';
import { cellName, sameCell, type Cell, type Grid } from '@gridops/engine';
import type { DrillAnswer, DrillProof, Square } from '@gridops/engine/minesweeper';
import type { PosedDrill } from '@gridops/table';
import { useMemo, useState, type ReactElement } from 'react';
import type { Annotations } from '../../game/board/annotations';
import { Button } from '../../kit/controls/Button';
import { ResultStamp } from '../../game/play/ResultStamp';
import { useShortcuts } from '../../kit/useShortcuts';
import { navigate } from '../../kit/route';
import { playCue } from '../../kit/sound/cues';
import { drillAddress, type SeededDrill } from '../../kit/drill-addresses';
import { DrillLayout } from './DrillLayout';
import { waitingDrill } from '../../saved/drills/practice';
import { squaresOf, withAnswer, withFailure, withFlags } from './squares';
import { Tally } from './Tally';
import { useAttempt } from './useAttempt';
import { goalWords, gradeWords, guessWords, hintWords } from './words';

/** What the board and the panel show at one stage of a drill. */
interface Stage {
  readonly name: 'asking' | 'hinted' | 'right' | 'failure' | 'proof';
  readonly squares: Grid<Square>;
  readonly annotations?: Annotations;
  readonly headline: string;
  readonly text: string;
}

function proofStage(squares: Grid<Square>, { cell, clues, sentence, pattern }: DrillProof): Stage {
  const headline = pattern ? `The answer: a ${pattern}` : 'The answer';
  const annotations = { pointed: [cell], proof: clues };
  return { name: 'proof', squares, annotations, headline, text: sentence };
}

function askingStage(drill: PosedDrill, notes: readonly Cell[], hinted: boolean): Stage {
  const { title, idea } = gradeWords[drill.grade];
  const stage = { squares: withFlags(squaresOf(drill), notes), headline: title };
  if (!hinted) return { ...stage, name: 'asking', text: idea };
  const annotations = { proof: drill.proof.clues };
  return { ...stage, name: 'hinted', annotations, text: hintWords(drill.proof) };
}

function judgedStage(drill: PosedDrill, cell: Cell, verdict: DrillAnswer): Stage {
  const squares = squaresOf(drill);
  if (verdict.right) {
    const { pattern } = verdict.proof;
    return {
      ...proofStage(withAnswer(squares, drill, cell), verdict.proof),
      name: 'right',
      headline: pattern ? `Right: a ${pattern}` : 'Right',
    };
  }
  const { counterexample, refutation, chance } = verdict;
  return {
    name: 'failure',
    squares: withFailure(squares, counterexample, cell),
    annotations: { played: [cell], proof: refutation?.clues },
    headline: refutation ? 'Not that one' : 'That is a guess',
    text: refutation?.sentence ?? guessWords(cell, drill.goal, chance),
  };
}

const goOn = (): void => navigate(drillAddress(waitingDrill()));

export interface DrillProps {
  readonly drill: PosedDrill;
  /** Absent for a position from the player's own game, which does not count towards their level. */
  readonly seeded?: SeededDrill;
  /** The move that lost that game. */
  readonly lostAt?: Cell;
}

export function DrillScreen({ drill, seeded, lostAt }: DrillProps): ReactElement {
  const { goal, position } = drill;
  const attempt = useAttempt(drill, seeded);
  const { answer, verdict, hinted } = attempt;
  const [notes, setNotes] = useState<readonly Cell[]>([]);
  const [proving, setProving] = useState(false);

  const stage = useMemo((): Stage => {
    if (answer === null || proving) return proofStage(squaresOf(drill), drill.proof);
    if (answer && verdict) return judgedStage(drill, answer, verdict);
    const annotations = { played: lostAt && [lostAt] };
    return { annotations, ...askingStage(drill, notes, hinted) };
  }, [drill, answer, verdict, proving, notes, hinted, lostAt]);
  const isOpen = answer === undefined;
  const isOver = stage.name === 'right' || stage.name === 'proof';

  const play = (move: BoardMove): void => {
    if (move.type !== 'reveal' && move.type !== 'flag') return;
    const { type, cell } = move;
    if (squaresOf(drill)[cell.row][cell.column].kind !== 'covered') return;
    const others = notes.filter((note) => !sameCell(note, cell));
    const wasNoted = others.length < notes.length;
    if (goal === 'mined' || (type === 'reveal' && !wasNoted)) attempt.choose(cell);
    else {
      setNotes(wasNoted ? others : [...notes, cell]);
      playCue(wasNoted ? 'unflag' : 'flag');
    }
  };
  const retry = (): void => {
    attempt.retry();
    setProving(false);
  };
  const help = hinted ? attempt.giveUp : attempt.askForHint;
  useShortcuts({ h: isOpen && help, n: !isOpen && goOn });

  const flags = (position.known ?? []).reduce((sum, { mines }) => sum + mines, 0);
  return (
    <DrillLayout
      squares={stage.squares}
      annotations={stage.annotations}
      task={goalWords[goal].task}
      bombsLeft={position.mines - flags}
      onMove={isOpen ? play : undefined}
      cover={
        stage.name === 'right' &&
        attempt.isFresh && <ResultStamp won>{goalWords[goal].stamp}</ResultStamp>
      }
    >
      <div className="drill-words" data-stage={stage.name} aria-live="polite" aria-atomic>
        <h2>{stage.headline}</h2>
        <p>{stage.text}</p>
      </div>
      <div className="actions">
        {isOpen && (
          <Button icon={hinted ? 'eye' : 'hint'} className="wide" onClick={help}>
            {hinted ? 'Show me' : 'Hint'}
          </Button>
        )}
        {stage.name === 'failure' && (
          <Button icon="eye" tone="primary" className="wide" onClick={() => setProving(true)}>
            Show the answer
          </Button>
        )}
        {isOver && (
          <>
            <Button icon="forward" tone="primary" onClick={goOn}>
              Next drill
            </Button>
            <Button icon="again" onClick={retry}>
              Try again
            </Button>
          </>
        )}
      </div>
      {isOpen && <p className="muted">{goalWords[goal].controls} The flags on show are right.</p>}
      {seeded && <Tally />}
      {lostAt && <p className="muted">This is the game just before {cellName(lostAt)} lost it.</p>}
    </DrillLayout>
  );
}
