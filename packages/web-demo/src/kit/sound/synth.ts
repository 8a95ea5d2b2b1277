import { afterPaint } from '@gridops/board/drawing';
import * as v from 'valibot';
import { savedStore } from '../storage';

export const muted = savedStore('muted', v.boolean(), false);

/** One sound that fades out. Times are in seconds. */
export interface Voice {
  readonly wave: OscillatorType | 'noise';
  /** The pitch in hertz, or for noise the cut-off of its filter, and where it slides to. */
  readonly from: number;
  readonly to?: number;
  readonly length: number;
  readonly volume: number;
  readonly delay?: number;
}

interface AudioGraph {
  readonly context: AudioContext;
  readonly output: AudioNode;
  readonly noise: AudioBuffer;
}

let audio: AudioGraph | undefined;

function openAudio(): AudioGraph {
  const context = new AudioContext();
  // Keeps an explosion's layers from clipping.
  const output = context.createDynamicsCompressor();
  output.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  noise.copyToChannel(
    new Float32Array(noise.length).map(() => 2 * Math.random() - 1),
    0,
  );
  return { context, output, noise };
}

/** A source, and the node after which it has its pitch. */
function sourceOf(
  { context, noise }: AudioGraph,
  wave: Voice['wave'],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator];
  }
  const hiss = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context);
  hiss.connect(filter);
  return [hiss, filter];
}

function sound(
  graph: AudioGraph,
  { wave, from, to = from, length, volume, delay = 0 }: Voice,
): void {
  const start = graph.context.currentTime + delay;
  const slide = (parameter: AudioParam, first: number, last: number): void => {
    parameter.setValueAtTime(first, start).exponentialRampToValueAtTime(last, start + length);
  };
  const [source, tuned] = sourceOf(graph, wave);
  const envelope = new GainNode(graph.context, { gain: 0 });
  slide(tuned.frequency, from, to);
  slide(envelope.gain, volume, 0.0005);
  tuned.connect(envelope).connect(graph.output);
  source.start(start);
  source.stop(start + length);
}

export function playVoices(voices: readonly Voice[]): void {
  // A browser refuses sound, with a warning, until the page has been touched.
  if (muted.get() || !navigator.userActivation.hasBeenActive) return;
  const play = (): void => {
    audio ??= openAudio();
    if (audio.context.state === 'suspended') void audio.context.resume();
    for (const voice of voices) sound(audio, voice);
  };
  // Making voices is slow, and opening the device slower, so a sound waits until its move is painted.
  afterPaint(play);
}
