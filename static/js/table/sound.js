// Quiet synthesised sounds, off until they are switched on.

import { preferences } from "../preferences.js";

// Each note is [delay, pitch, length], in seconds and hertz.
const SOUNDS = {
  card: { wave: "triangle", notes: [[0, 190, 0.05]] },
  die: {
    wave: "square",
    notes: [
      [0, 520, 0.02],
      [0.07, 410, 0.02],
      [0.16, 470, 0.03],
    ],
  },
  chip: {
    wave: "sine",
    notes: [
      [0, 2300, 0.03],
      [0.04, 2900, 0.04],
    ],
  },
  player: {
    wave: "sine",
    notes: [
      [0, 523, 0.2],
      [0.09, 659, 0.2],
      [0.18, 784, 0.4],
    ],
  },
  dealer: {
    wave: "sine",
    notes: [
      [0, 262, 0.2],
      [0.14, 208, 0.35],
    ],
  },
  draw: {
    wave: "sine",
    notes: [
      [0, 392, 0.15],
      [0.16, 392, 0.25],
    ],
  },
};
const VOLUME = 0.07;

let audio;

export function play(name) {
  // A browser allows no sound before the page has been touched.
  if (!preferences.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  for (const [delay, frequency, length] of SOUNDS[name].notes) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: SOUNDS[name].wave, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
