// The game's sounds, made from sine waves and noise so that there are no files to ship.
import type { Sound } from '../../../electron/api/table-view.ts';

export type Effect = Sound | 'clack' | 'rattle' | 'turn';

/** A running audio device keeps a core ticking over. */
const REST_AFTER_MS = 5000;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let resting: number | undefined;

const EFFECTS: Record<Effect, (audio: AudioContext) => void> = {
  clack: (audio) => knock(audio, 0, 900 + Math.random() * 200, 0.9),
  rattle(audio) {
    for (const at of [0, 0.07, 0.12, 0.2, 0.26, 0.35])
      knock(audio, at, 2000 + Math.random() * 1200, 0.5);
  },
  roll: (audio) => knock(audio, 0, 1700, 0.7),
  good: (audio) => tune(audio, [880], 0, 0.25, 0.12),
  // Harsh and in the ear's most sensitive range, to carry over a pub.
  warn: (audio) => tune(audio, [466, 349], 0.16, 0.24, 0.22, 'sawtooth'),
  stuck: (audio) => tune(audio, [392, 311, 262], 0.16, 0.5, 0.3, 'triangle'),
  shut: (audio) => tune(audio, [523, 659, 784, 1047], 0.09, 0.7, 0.25),
  win: (audio) => tune(audio, [392, 523, 659, 784, 659, 784, 1047], 0.12, 0.9, 0.25, 'triangle'),
  lost: (audio) => tune(audio, [330, 220], 0.22, 0.3, 0.2, 'square'),
  undo: (audio) => tune(audio, [659, 523], 0.07, 0.15, 0.15),
  turn: (audio) => tune(audio, [784, 1175], 0.14, 0.6, 0.3),
};

export function playEffect(effect: Effect): void {
  const context = (audio ??= new AudioContext({ latencyHint: 'interactive' }));
  if (context.state === 'suspended') void context.resume();
  EFFECTS[effect](context);
  clearTimeout(resting);
  resting = window.setTimeout(() => void context.suspend(), REST_AFTER_MS);
}

function tune(
  audio: AudioContext,
  pitches: readonly number[],
  gap: number,
  length: number,
  volume: number,
  type: OscillatorType = 'sine',
): void {
  for (const [index, frequency] of pitches.entries()) {
    const tone = new OscillatorNode(audio, { frequency, type });
    sound(audio, tone, tone, index * gap, length, volume);
  }
}

/** Wood on wood: a burst of noise, ringing at one pitch. */
function knock(audio: AudioContext, delay: number, frequency: number, volume: number): void {
  noise ??= makeNoise(audio);
  const burst = new AudioBufferSourceNode(audio, { buffer: noise });
  const body = new BiquadFilterNode(audio, { type: 'bandpass', frequency, Q: 5 });
  sound(audio, burst, burst.connect(body), delay, 0.07, volume * 4);
}

function sound(
  audio: AudioContext,
  source: AudioScheduledSourceNode,
  output: AudioNode,
  delay: number,
  length: number,
  volume: number,
): void {
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function makeNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}
