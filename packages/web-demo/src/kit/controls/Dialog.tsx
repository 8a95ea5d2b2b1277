import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  readonly title: string;
  /** Without it the dialog cannot be dismissed. */
  readonly onClose?: () => void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. An element marked `data-autofocus` gets the focus. */
export function Dialog({ title, onClose, className = '', children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing it before it leaves the page hands the focus back to where it was.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={`dialog ${className}`}
      aria-labelledby={heading}
      closedby={onClose ? 'any' : 'none'}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
    >
      <div className="stack">
        <div className="dialog-head">
          <h2 id={heading}>{title}</h2>
          {onClose && <Button icon="close" tone="quiet" label="Close" onClick={onClose} />}
        </div>
        {children}
      </div>
    </dialog>
  );
}
