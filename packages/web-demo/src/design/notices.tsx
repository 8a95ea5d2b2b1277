import { useEffect, type ReactElement } from 'react';
import { createStore, useStore } from '../storage/store';

const spoken = createStore({ text: '', serial: 0 });
const shown = createStore<{ text: string } | null>(null);
const noticeTime = 4000;

/** Says something to a screen reader only. */
export function announce(text: string): void {
  spoken.set({ text, serial: spoken.get().serial + 1 });
}

/** Shows a line at the foot of the page for a few seconds, and says it too. */
export function notify(text: string): void {
  shown.set({ text });
}

export function Notices(): ReactElement {
  const { text, serial } = useStore(spoken);
  const notice = useStore(shown);

  useEffect(() => {
    const timer = setTimeout(() => shown.set(null), noticeTime);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <>
      <div className="unseen" role="status">
        {/* A new element each time, so that the same words twice are read twice. */}
        <span key={serial}>{text}</span>
      </div>
      <div aria-live="polite">{notice && <p className="notice">{notice.text}</p>}</div>
    </>
  );
}
