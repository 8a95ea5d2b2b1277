import { failed, type Result } from '@gridops/engine';
import { plural } from '@gridops/table';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { isAllStored } from '../../kit/storage';
import { exportHistory, importHistory, type Imported } from '../../saved/transfer/history-file';

function download(): void {
  const href = URL.createObjectURL(new Blob([exportHistory()], { type: 'application/json' }));
  const name = `gridops-history-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function importWords({ games, progress }: Imported): string {
  if (games === 0 && !progress) return 'Nothing new: this browser has all of that already.';
  return `Imported ${games > 0 ? `${plural(games, 'game')}, with ` : ''}your statistics and progress.`;
}

/** Takes a player's history from one browser to another. */
export function Transfer(): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Result<Imported> | 'reading' | null>(null);

  const read = (input: HTMLInputElement): void => {
    const file = input.files?.item(0);
    if (!file) return;
    setOutcome('reading');
    void importHistory(file).then(setOutcome);
    // So that choosing the same file again is a change.
    input.value = '';
  };
  const result = outcome === 'reading' ? null : outcome;
  return (
    <section className="card stack">
      <h2>Take it with you</h2>
      <p className="muted">
        Your games, statistics and progress are kept in this browser. Export them to a file, and
        import it in another: it adds to what is there, and counts no game twice.
      </p>
      {!isAllStored() && (
        <p className="error">This browser cannot save just now, so export what you want to keep.</p>
      )}
      <div className="cluster">
        <Button icon="download" onClick={download}>
          Export
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          Import
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ target }) => read(target)}
        />
        <b role="status">
          {outcome === 'reading' && 'Checking the file…'}
          {result && !failed(result) && importWords(result.right)}
        </b>
        {result && failed(result) && (
          <p className="error" role="alert">
            {result.left.message} Nothing was changed.
          </p>
        )}
      </div>
    </section>
  );
}
