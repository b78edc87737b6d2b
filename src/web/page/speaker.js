// SPDX-License-Identifier: GPL-3.0-or-later
// Plays the game's tunes, which are the editor's notes made into samples in the same way.

/** @import {Game, Tune} from "../engine/game.js" */

/**
 * Notes of equal length, each dying away.
 * @param {AudioContext} audio
 * @param {Tune} tune
 */
function recordTune(audio, tune) {
  const noteLength = Math.round(tune.noteSeconds * audio.sampleRate);
  const buffer = audio.createBuffer(1, noteLength * tune.pitches.length, audio.sampleRate);
  const samples = buffer.getChannelData(0);

  for (let i = 0; i < samples.length; i++) {
    const along = (i % noteLength) / noteLength;
    const angle = 2 * Math.PI * tune.pitches[Math.floor(i / noteLength)] * along * tune.noteSeconds;
    const tone = Math.sin(angle) + Math.sin(3 * angle) / 4;
    const hiss = Math.random() * 2 - 1;
    const loudness = tune.volume * Math.min(along * 30, 1) * (1 - along);
    samples[i] = loudness * (tone + tune.noise * (hiss - tone));
  }
  return buffer;
}

export class Speaker {
  /** @param {Game["tunes"]} tunes */
  constructor(tunes) {
    this.tunes = tunes;
    /** @type {AudioContext | null} */
    this.audio = null;
    /** @type {Map<string, AudioBuffer>} */
    this.recordings = new Map();

    // A browser lets sound start only while the player presses something.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.wake(), true);
  }

  wake() {
    this.audio ??= new AudioContext();
    if (this.audio.state !== "running") void this.audio.resume();
  }

  /** @param {string[]} names */
  play(names) {
    const { audio } = this;
    if (audio?.state !== "running") return;

    for (const name of new Set(names)) {
      const buffer = this.recordings.get(name) ?? recordTune(audio, this.tunes[name]);
      this.recordings.set(name, buffer);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
    }
  }
}
