import type { ReactElement } from 'react';

const [red, blue, yellow, white] = ['#d0301a', '#1c4fa1', '#ffcd3c', '#fff'];
const whole = 'M0 0h20v20H0z';

/** Flags of the International Code of Signals, each as layers of a colour and a shape. */
const flags = {
  V: [
    [white, whole],
    [red, 'M0 0h3l17 17v3h-3L0 3zM20 0v3L3 20H0v-3L17 0z'],
  ],
  I: [
    [yellow, whole],
    ['#111', 'M10 5a5 5 0 1 0 0 10 5 5 0 0 0 0-10'],
  ],
  C: [
    [blue, whole],
    [white, 'M0 4h20v12H0z'],
    [red, 'M0 8h20v4H0z'],
  ],
  T: [
    [red, whole],
    [white, 'M7 0h13v20H7z'],
    [blue, 'M13 0h7v20h-7z'],
  ],
  O: [
    [red, whole],
    [yellow, 'M0 0v20h20z'],
  ],
  R: [
    [red, whole],
    [yellow, 'M8 0h4v8h8v4h-8v8H8v-8H0V8h8z'],
  ],
  Y: [
    [yellow, whole],
    [red, 'M4 0h4L0 8V4zM12 0h4L0 16v-4zM20 0v4L4 20H0zM20 8v4l-8 8H8zM20 16v4h-4z'],
  ],
};

/** A line of signal flags that spells VICTORY. */
export function VictoryFlags(): ReactElement {
  return (
    <svg className="victory-flags" viewBox="0 0 220 36" aria-hidden="true">
      <path className="flag-line" d="M0 1q110 24 220 0" />
      {Object.entries(flags).map(([letter, layers], place) => {
        const offset = place - 3;
        return (
          <g
            key={letter}
            transform={`translate(${110 + 29 * offset} ${13 - 0.83 * offset ** 2}) rotate(${-3.3 * offset}) translate(-10)`}
          >
            <g className="victory-flag" style={{ '--place': place }}>
              {layers.map(([colour, shape]) => (
                <path key={shape} fill={colour} d={shape} />
              ))}
              <path className="flag-line" d={whole} />
            </g>
          </g>
        );
      })}
    </svg>
  );
}
