import { failed, orThrow } from '@gridops/engine';
import { formatPosition } from '@gridops/engine/minesweeper';
import { editorOf, pictureOf } from '@gridops/table';
import type { ReactElement } from 'react';
import { Dialog } from '../../kit/controls/Dialog';
import { Icon } from '../../kit/controls/Icon';
import { LinkField } from '../../kit/controls/LinkField';
import { studyAddress } from '../../game/play/analysis-address';
import type { Reported } from './useReport';

export function SaveDialog({
  shown,
  onClose,
}: {
  shown: Reported;
  onClose: () => void;
}): ReactElement {
  const { study, report } = shown;
  const picture = orThrow(pictureOf(study, report));
  const text = editorOf(study).toText(study);
  const asMine = study.game === 'minesweeper' && formatPosition(study.position);
  const files = [
    { title: 'Save as text', type: 'text/plain', ending: 'txt', content: text },
    { title: 'Save as SVG', type: 'image/svg+xml', ending: 'svg', content: picture },
  ];
  return (
    <Dialog title="Share this position" onClose={onClose}>
      <LinkField label="Link" address={studyAddress(study)} />
      <label className="field">
        <span className="caption">As text</span>
        <textarea
          className="board-text"
          readOnly
          rows={6}
          value={text}
          onFocus={(event) => event.target.select()}
        />
      </label>
      {asMine && failed(asMine) && <p className="muted">{asMine.left.message}</p>}
      <div className="actions">
        {files.map(({ title, type, ending, content }) => (
          <a
            key={ending}
            className="button"
            download={`${study.game}-position.${ending}`}
            href={`data:${type};charset=utf-8,${encodeURIComponent(content)}`}
          >
            <Icon name="download" />
            {title}
          </a>
        ))}
      </div>
    </Dialog>
  );
}
