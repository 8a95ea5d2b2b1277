import type { ReactElement, ReactNode } from 'react';

interface Props {
  readonly caption: ReactNode;
  readonly title: ReactNode;
  /** Shown at the far side. */
  readonly children?: ReactNode;
}

/** The head of a page that is not a game. */
export function PageHead({ caption, title, children }: Props): ReactElement {
  return (
    <div className="page-head">
      <div>
        <p className="caption">{caption}</p>
        <h1>{title}</h1>
      </div>
      {children}
    </div>
  );
}
