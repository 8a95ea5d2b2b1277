import { Geometry } from '@gridops/board/drawing';
import { failed } from '@gridops/engine';
import { editorOf, studyGames, studyQuery, type Study } from '@gridops/table';
import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { Choice } from '../../kit/controls/fields';
import { notify } from '../../kit/controls/notices';
import '../../game/play/play.css';
import '../../game/play/narrow.css';
import { ErrorPage } from '../../kit/controls/ErrorPage';
import { navigate } from '../../kit/route';
import './analysis.css';
import { open } from './open';
import { OpenDialog, type Attempt } from './OpenDialog';
import { SaveDialog } from './SaveDialog';
import { useIncoming } from './useIncoming';
import { useReport } from './useReport';
import { useTrail, type Editing } from './useTrail';
import { Workbench } from './Workbench';

function useUndoKeys({ undo, redo }: Pick<Editing, 'undo' | 'redo'>): void {
  useEffect(() => {
    const onKeyDown = ({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): void => {
      const isTyping = target instanceof Element && target.closest('dialog, .field');
      if ((ctrlKey || metaKey) && key.toLowerCase() === 'z' && !isTyping)
        (shiftKey ? redo : undo)?.();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [undo, redo]);
}

function Analysis(editing: Omit<Editing, 'study'> & { study: Study }): ReactElement {
  const { study, change, switchTo } = editing;
  const shown = useReport(study);
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [saving, setSaving] = useState(false);
  const [read, setRead] = useState<{ query: string; notes: readonly string[] }>();
  useUndoKeys(editing);

  const bring = async (source: string | File, bombs?: string): Promise<void> => {
    const opened = await open(source, bombs);
    if (failed(opened)) {
      setAttempt({ source, error: opened.left });
      return;
    }
    const { right } = opened;
    if ('address' in right) {
      if (right.notes.length > 0) notify(right.notes.join(' '));
      navigate(right.address);
      return;
    }
    const changed = change(right.study);
    setAttempt(failed(changed) ? { source, error: changed.left } : null);
    setRead({ query: studyQuery(right.study), notes: right.notes });
  };
  const dragging = useIncoming((source) => void bring(source));
  const { neighbourhood, wrap } = shown.study.game === 'minesweeper' ? shown.study.position : {};
  const size = editorOf(shown.study).sizeOf(shown.study);
  const { width, height } = new Geometry(size, { hexagons: neighbourhood === 'hex', wrap }).extent;

  return (
    <div
      className="game-layout fitted analysis"
      style={{ '--across': width + 1, '--down': height + 1 }}
    >
      <div className="analysis-head">
        <h1>Analysis</h1>
        <Choice label="Game" options={studyGames} value={study.game} onChange={switchTo} />
        <Button icon="upload" tone="primary" onClick={() => setAttempt({ source: '' })}>
          Paste or open
        </Button>
        <Button icon="link" onClick={() => setSaving(true)}>
          Share
        </Button>
      </div>
      <Workbench
        // A board that is brought in starts afresh: with no brush in hand, and its best move in sight.
        key={read?.query}
        {...editing}
        shown={shown}
        notes={read?.query === studyQuery(study) ? read.notes : []}
      />
      {attempt && (
        <OpenDialog
          attempt={attempt}
          onChange={setAttempt}
          onOpen={(source, bombs) => void bring(source, bombs)}
          onClose={() => setAttempt(null)}
        />
      )}
      {saving && <SaveDialog shown={shown} onClose={() => setSaving(false)} />}
      {dragging && <p className="drop-cue">Drop a position, a layout or a replay</p>}
    </div>
  );
}

/** `#/analysis`: any position of either game, with its odds, best move and proofs. */
export default function AnalysisPage(): ReactElement {
  const { study, ...editing } = useTrail();
  return failed(study) ? (
    <ErrorPage title="This link is damaged" message={study.left.message} />
  ) : (
    <Analysis {...editing} study={study.right} />
  );
}
