import { useEffectEvent, useLayoutEffect } from 'react';

const ownsItsKeys =
  'dialog, textarea, select, input:not([type=radio], [type=checkbox], [type=range])';

/** Acts on keys pressed anywhere but in a field or a dialog. Name them in lower case. */
export function useShortcuts(shortcuts: Partial<Record<string, (() => void) | false>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const typing = event.target instanceof Element && event.target.closest(ownsItsKeys);
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const act = shortcuts[event.key.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
