import { playVoices, type Voice } from './synth';

const tune = (pitches: readonly number[], step: number, wait = 0): Voice[] =>
  pitches.map((from, note) => ({
    wave: 'triangle',
    from,
    length: 0.45,
    volume: 0.16,
    delay: wait + note * step,
  }));

const cues = {
  dig: [{ wave: 'sine', from: 420, to: 760, length: 0.08, volume: 0.1 }],
  flood: [
    { wave: 'noise', from: 2600, to: 300, length: 0.7, volume: 0.14 },
    { wave: 'sine', from: 300, to: 900, length: 0.18, volume: 0.1 },
  ],
  flag: [{ wave: 'triangle', from: 260, to: 110, length: 0.09, volume: 0.22 }],
  unflag: [{ wave: 'triangle', from: 160, to: 300, length: 0.07, volume: 0.14 }],
  aim: [{ wave: 'sine', from: 1250, length: 0.08, volume: 0.07 }],
  alarm: [0, 0.16, 0.32].map((delay) => ({
    wave: 'square',
    from: 880,
    to: 660,
    length: 0.14,
    volume: 0.07,
    delay,
  })),
  tick: [{ wave: 'square', from: 1500, length: 0.04, volume: 0.05 }],
  snip: [{ wave: 'noise', from: 9000, to: 4000, length: 0.07, volume: 0.3 }],
  relief: tune([523, 784], 0.11, 0.08),
  explosion: [
    { wave: 'noise', from: 5000, to: 90, length: 2.2, volume: 1 },
    { wave: 'sine', from: 130, to: 28, length: 1.4, volume: 1 },
    { wave: 'noise', from: 700, to: 60, length: 2.4, volume: 0.6, delay: 0.12 },
  ],
  splash: [
    { wave: 'sine', from: 520, to: 140, length: 0.14, volume: 0.14 },
    { wave: 'noise', from: 3800, to: 700, length: 0.45, volume: 0.12, delay: 0.04 },
  ],
  hit: [
    { wave: 'noise', from: 2400, to: 120, length: 0.7, volume: 0.45 },
    { wave: 'sine', from: 150, to: 45, length: 0.45, volume: 0.5 },
  ],
  ping: [
    { wave: 'sine', from: 1320, length: 0.8, volume: 0.13 },
    { wave: 'sine', from: 1320, length: 0.8, volume: 0.03, delay: 0.22 },
  ],
  sinking: [
    { wave: 'noise', from: 1400, to: 60, length: 1.6, volume: 0.6, delay: 0.15 },
    { wave: 'sawtooth', from: 110, to: 40, length: 1.3, volume: 0.12, delay: 0.2 },
  ],
  victory: tune([392, 523, 659, 784, 1047], 0.1, 0.15),
  defeat: tune([330, 262, 196], 0.2, 0.5),
} satisfies Record<string, readonly Voice[]>;

export type Cue = keyof typeof cues;

/** Plays a cue unless the sound is off, after a delay in milliseconds. */
export function playCue(cue: Cue, after = 0): void {
  playVoices(
    cues[cue].map((voice: Voice) => ({ ...voice, delay: (voice.delay ?? 0) + after / 1000 })),
  );
}
