import { failed, type GameError } from '@gridops/engine';
import { editorOf, studyValues, withSetting, type Study, type Values } from '@gridops/table';
import { useState, type ReactElement } from 'react';
import { SettingFields } from '../../kit/controls/SettingFields';
import type { Editing } from './useTrail';

/** What is typed takes effect on Enter or on leaving its field, since the 1 of a 16 would crop the board. */
export function StudySettings({
  study,
  change,
}: Pick<Editing, 'change'> & { study: Study }): ReactElement {
  const { settings } = editorOf(study);
  const [draft, setDraft] = useState<{ over: Study; changes: Values; error?: GameError }>();
  const typed = draft?.over === study ? draft : undefined;
  const settingIn = (changes: Values): (typeof settings)[number] | undefined =>
    settings.find(({ key }) => key in changes);

  const commit = (changes = typed?.changes ?? {}): void => {
    const setting = settingIn(changes);
    if (!setting) return;
    const next = withSetting(study, setting, changes[setting.key] ?? '');
    const done = failed(next) ? next : change(next.right);
    const error = failed(done) && { ...done.left, field: setting.key };
    setDraft(error ? { over: study, changes, error } : undefined);
  };
  const onChange = (changes: Values): void => {
    const kind = settingIn(changes)?.kind;
    if (kind === 'switch' || kind === 'choice') commit(changes);
    else setDraft({ over: study, changes });
  };
  return (
    <section
      className="card study-settings"
      aria-label="Settings"
      onBlur={() => commit()}
      onKeyDown={({ key, target }) =>
        key === 'Enter' && target instanceof HTMLInputElement && commit()
      }
    >
      <SettingFields
        settings={settings}
        values={{ ...studyValues(study, settings), ...typed?.changes }}
        error={typed?.error}
        onChange={onChange}
      />
    </section>
  );
}
