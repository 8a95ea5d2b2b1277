import { useEffect, useState } from 'react';

/** The reply to a question, once it has come. A new `ask` is a new question. */
export function useAsked<T>(ask: (() => Promise<T>) | null): T | undefined {
  const [latest, setLatest] = useState<{ ask: unknown; reply: T }>();
  useEffect(() => {
    let wanted = true;
    void ask?.().then((reply) => wanted && setLatest({ ask, reply }));
    return () => void (wanted = false);
  }, [ask]);
  return latest?.ask === ask ? latest.reply : undefined;
}
