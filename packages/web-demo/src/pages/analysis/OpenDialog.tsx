import type { GameError } from '@gridops/engine';
import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { Dialog } from '../../kit/controls/Dialog';
import { TextField } from '../../kit/controls/fields';

/** What was last offered, and why it did not open. */
export interface Attempt {
  readonly source: string | File;
  readonly error?: GameError;
}

interface Props {
  readonly attempt: Attempt;
  readonly onChange: (attempt: Attempt) => void;
  readonly onOpen: (source: string | File, bombs?: string) => void;
  readonly onClose: () => void;
}

const example = '5x3x3\n0 1 ? ? ?\n0 2 F ? ?\n0 2 ? ? ?';

export function OpenDialog({
  attempt: { source, error },
  onChange,
  onOpen,
  onClose,
}: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [bombs, setBombs] = useState('');
  const needsCount = error?.field === 'mines';
  const isText = typeof source === 'string';
  return (
    <Dialog title="Bring a board" onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onOpen(source, needsCount && bombs.trim() ? bombs : undefined);
        }}
      >
        <label className="field">
          <span className="caption">Paste a position, a puzzle or a game ID</span>
          <textarea
            className="board-text"
            data-autofocus
            rows={8}
            spellCheck={false}
            autoCapitalize="off"
            placeholder={example}
            value={isText ? source : ''}
            onChange={(event) => onChange({ source: event.target.value })}
          />
        </label>
        {error && (
          <p className="error" role="alert">
            {!isText && `${source.name}: `}
            {error.message}
          </p>
        )}
        {needsCount && (
          <TextField
            label="Bombs on the board"
            inputMode="numeric"
            autoFocus
            value={bombs}
            onChange={(event) => setBombs(event.target.value)}
          />
        )}
        <div className="actions">
          <Button icon="upload" onClick={() => picker.current?.click()}>
            Choose a file
          </Button>
          <Button type="submit" tone="primary" disabled={source === ''}>
            Open
          </Button>
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ target }) => {
            const file = target.files?.item(0);
            if (file) onOpen(file);
            target.value = '';
          }}
        />
        <p className="muted">
          A position is analysed, a layout is played, and a replay (AVF, RMV, EVF or RAWVF) is
          reviewed. You can also paste or drop straight onto the page. Nothing leaves this device.
        </p>
      </form>
    </Dialog>
  );
}
