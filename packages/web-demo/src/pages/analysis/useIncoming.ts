import { useEffect, useEffectEvent, useState } from 'react';

/** Hands on what is pasted or dropped anywhere but in a field. Says whether a drag is over the page. */
export function useIncoming(onSource: (source: string | File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const receive = useEffectEvent((event: Event, data: DataTransfer | null) => {
    const file = data?.files.item(0);
    const isForField =
      event.target instanceof Element &&
      event.target.matches('textarea, input:not([type=radio], [type=checkbox])');
    const source = file ?? (isForField ? '' : data?.getData('text/plain'));
    if (!source) return;
    event.preventDefault();
    onSource(source);
  });
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const hover = (event: DragEvent): void => {
      event.preventDefault();
      setDragging(true);
    };
    const drop = (event: DragEvent): void => {
      setDragging(false);
      receive(event, event.dataTransfer);
    };
    addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', ({ relatedTarget }) => setDragging(relatedTarget !== null), {
      signal,
    });
    addEventListener('drop', drop, { signal });
    return () => stop.abort();
  }, []);
  return dragging;
}
