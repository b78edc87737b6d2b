// SPDX-License-Identifier: GPL-3.0-or-later
// Reads what the exporter (src/engine/publish/web/) has written into the page.

/** @typedef {[offset: number, size: number]} Part A stretch of the payload. */
/** @typedef {Record<string, boolean | number>} Rules The values of some of a game's switches. */
/** @typedef {{seed: number, rules: Rules, moves: string}} Run */
/** @typedef {{token: string, control: string, instant: boolean}} Move */
/** @typedef {{noteSeconds: number, volume: number, noise: number, pitches: number[]}} Tune */
/** @typedef {Record<string, {width: number, pixels: Part}>} Artwork RGBA pictures, by name. */
/** @typedef {{width: number, height: number, bytes: Part}} World */

/**
 * @typedef {object} Switch
 * @property {string} key
 * @property {string} title
 * @property {boolean | number} value The game's default, which the text of a run leaves out.
 * @property {boolean | number} chosen What the author has exported the page with.
 * @property {number} [min] Only a number has this and the next.
 * @property {number} [max]
 */

/**
 * @typedef {object} LevelData
 * @property {string} id
 * @property {string} title It may be empty.
 * @property {string} sum It changes whenever the level does.
 * @property {number} artwork An index.
 * @property {number} stages
 * @property {(World | null)[]} worlds One for each difficulty; null where that cannot be played.
 * @property {Run} [win]
 */

/**
 * @typedef {object} About
 * @property {string} id It stays the same when the set is edited and exported again.
 * @property {string} title
 * @property {string} author It may be empty.
 * @property {string} gameTitle
 * @property {string} keysHelp It has marks such as "{move}" where the keys go.
 * @property {number} tickSeconds
 * @property {number} cellCentre What to add to the player's position to get his middle.
 * @property {number} leastTile In CSS pixels.
 * @property {number} maxMoves
 * @property {boolean} carriesLives
 * @property {boolean} playsInSequence
 * @property {boolean} seedsEachPlay
 * @property {Switch[]} switches
 * @property {Move[]} moves The index of each is its input.
 * @property {Record<string, Tune>} tunes In the order of the bits that stand for sounds.
 * @property {string} licence
 */

/**
 * @typedef {object} PageData
 * @property {About} about
 * @property {Part} module
 * @property {LevelData[]} levels
 * @property {Artwork[]} artworks
 * @property {(part: Part) => Uint8Array} bytesOf
 */

/** @param {string} base64 */
async function unpackPayload(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);

  const stream = new DecompressionStream("deflate");
  const writer = stream.writable.getWriter();
  const [unpacked] = await Promise.all([
    new Response(stream.readable).arrayBuffer(),
    writer.write(packed),
    writer.close(),
  ]);
  return unpacked;
}

/** @returns {Promise<PageData>} */
export async function readPageData() {
  const json = document.querySelector('script[type="application/json"]')?.textContent ?? "";
  const { payload, module, levels, artworks, ...about } = JSON.parse(json);
  const buffer = await unpackPayload(payload);
  return {
    about,
    module,
    levels,
    artworks,
    bytesOf: ([offset, size]) => new Uint8Array(buffer, offset, size),
  };
}
