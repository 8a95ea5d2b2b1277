import { createRef, useEffect, type ReactElement } from 'react';
import { createStore, useStore } from '../store';

/** Written to directly, since every move is announced and few need a render. */
const spoken = createRef<HTMLDivElement>();
const shown = createStore<{ text: string; action?: NoticeAction } | null>(null);
const noticeTime = 4000;
const actionTime = 10_000;

interface NoticeAction {
  readonly label: string;
  readonly act: () => void;
}

/** Says something to a screen reader only. */
export function announce(text: string): void {
  // A new element each time, so that the same words twice are read twice.
  spoken.current?.replaceChildren(
    Object.assign(document.createElement('span'), { textContent: text }),
  );
}

/** Shows a line at the foot of the page for a few seconds, and says it too. */
export function notify(text: string, action?: NoticeAction): void {
  shown.set({ text, action });
}

export function Notices(): ReactElement {
  const notice = useStore(shown);

  useEffect(() => {
    const timer = setTimeout(() => shown.set(null), notice?.action ? actionTime : noticeTime);
    return () => clearTimeout(timer);
  }, [notice]);

  const act = (): void => {
    shown.set(null);
    notice?.action?.act();
  };
  return (
    <>
      <div className="visually-hidden" role="status" ref={spoken} />
      <div aria-live="polite">
        {notice && (
          <p className="notice">
            {notice.text}
            {notice.action && (
              <button type="button" onClick={act}>
                {notice.action.label}
              </button>
            )}
          </p>
        )}
      </div>
    </>
  );
}
