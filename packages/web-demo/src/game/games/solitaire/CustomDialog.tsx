import { orThrow } from '@gridops/engine';
import { checkConfig, grades, sides, type Grade } from '@gridops/engine/solitaire';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { Button } from '../../../kit/controls/Button';
import { Dialog } from '../../../kit/controls/Dialog';
import { capitalised, Choice } from '../../../kit/controls/fields';
import type { CustomDialogProps, SetupOf } from '../definition';
import './solitaire.css';

const sizes = Array.from({ length: sides.most - sides.least + 1 }, (_, step) => {
  const side = sides.least + step;
  return { value: String(side), label: `${side}×${side}` };
});

const gradeWords: Record<Grade, string> = {
  easy: 'One line or one ship at a time is enough.',
  medium: 'You must ask where the missing ships still fit.',
  hard: 'You must see what a ship in one cell would shut out.',
};

export default function CustomDialog({
  setup,
  onChange,
  onClose,
}: CustomDialogProps<SetupOf<'solitaire'>>): ReactElement {
  const played = orThrow(checkConfig(setup.config));
  const [side, setSide] = useState(played.width);
  const [grade, setGrade] = useState(played.grade);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onChange({ game: 'solitaire', config: { width: side, height: side, grade } });
    onClose();
  };

  return (
    <Dialog title="Custom Solitaire" onClose={onClose}>
      <form className="stack custom-puzzle" onSubmit={submit}>
        <Choice
          label="Size"
          options={sizes}
          value={String(side)}
          onChange={(size) => setSide(Number(size))}
        />
        <Choice label="Grade" options={grades.map(capitalised)} value={grade} onChange={setGrade} />
        <p className="muted">{gradeWords[grade]}</p>
        <Button type="submit" tone="primary" icon="play">
          Start
        </Button>
      </form>
    </Dialog>
  );
}
