import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

// Parts of a game's screen that stay out of the first load. React's `lazy` would hold each back for
// 300 ms when it is first shown, while a clock or a fuse may be running.

type Load<Props> = () => Promise<ComponentType<Props>>;

function lazyPart<Props extends object>(
  load: Load<Props>,
  placeholder: ReactNode,
): { Part: ComponentType<Props>; fetchPart: Load<Props> } {
  let loaded: ComponentType<Props> | undefined;
  const fetchPart = async (): Promise<ComponentType<Props>> => (loaded ??= await load());

  function Part(props: Props): ReactNode {
    const [Loaded, setLoaded] = useState(() => loaded);
    useEffect(() => {
      fetchPart().then(
        (part) => setLoaded(() => part),
        // An error reaches the boundary only from a render.
        (error: unknown) =>
          setLoaded(() => {
            throw error;
          }),
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : placeholder;
  }
  return { Part, fetchPart };
}

/** A game's boards, fetched when they are first shown. */
export function lazyBoards<Props extends object>(load: Load<Props>): ComponentType<Props> {
  return lazyPart(load, <div className="board" />).Part;
}

/** What only a move can bring on. It is fetched at the first click or key, so as to be there at once. */
export function lazyUntilPlay<Props extends object>(load: Load<Props>): ComponentType<Props> {
  const { Part, fetchPart } = lazyPart(load, null);
  // A failure is reported when the part is shown.
  const fetchEarly = (): void => void fetchPart().catch(() => undefined);
  for (const event of ['pointerdown', 'keydown'])
    window.addEventListener(event, fetchEarly, { once: true, capture: true });
  return Part;
}
