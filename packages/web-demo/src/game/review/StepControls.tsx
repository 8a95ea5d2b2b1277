import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../../kit/controls/Button';
import { useShortcuts } from '../../kit/useShortcuts';

interface Props {
  readonly step: number;
  readonly last: number;
  readonly onStep: (step: number) => void;
}

/** Milliseconds between moves while a replay runs. */
const pace = 750;

/** The controls that step through a game, or let it run. */
export function StepControls({ step, last, onStep }: Props): ReactElement {
  const [started, setStarted] = useState(false);
  const running = started && step < last;

  useEffect(() => {
    if (!running) return undefined;
    const timer = setTimeout(() => onStep(step + 1), pace);
    return () => clearTimeout(timer);
  }, [running, step, onStep]);

  const go = (to: number): void => {
    setStarted(false);
    onStep(Math.max(0, Math.min(to, last)));
  };
  const toggle = (): void => {
    if (step === last) onStep(0);
    setStarted(!running);
  };
  useShortcuts({ ',': () => go(step - 1), '.': () => go(step + 1) });

  return (
    <div className="step-controls">
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={last}
        value={step}
        onChange={(event) => go(event.target.valueAsNumber)}
      />
      <Button icon="first" label="First move" onClick={() => go(0)} />
      <Button icon="back" label="Previous move" onClick={() => go(step - 1)} />
      <Button
        icon={running ? 'pause' : 'play'}
        tone="primary"
        label={running ? 'Pause' : 'Play'}
        onClick={toggle}
      />
      <Button icon="forward" label="Next move" onClick={() => go(step + 1)} />
      <Button icon="last" label="End" onClick={() => go(last)} />
    </div>
  );
}
