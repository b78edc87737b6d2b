// SPDX-License-Identifier: GPL-3.0-or-later
// Puts a level on a canvas, with tiles of whole device pixels so that nothing is stretched.

/** @import {Game, Session} from "../engine/game.js" */
/** @typedef {{width: number, height: number}} Extent */

// These are in CSS pixels. A level follows the player if it would fit only below the smallest tile.
const SMALLEST_FITTED_TILE = 14;
// Phones get this larger one, and so do games that ask for large tiles.
const SMALLEST_DETAILED_TILE = 20;
const FOLLOWING_TILE = 32;
const LARGEST_TILE = 96;

/**
 * The largest tile at which all of a level fits.
 * @param {Extent} level In cells.
 * @param {Extent} room In device pixels.
 */
export function fittedTile(level, room) {
  const fitted = Math.min(room.width / level.width, room.height / level.height);
  return Math.max(Math.floor(Math.min(fitted, LARGEST_TILE * devicePixelRatio)), 1);
}

/**
 * The tile to play at: the fitted one if that is large enough to see.
 * @param {Game} game
 * @param {Extent} level In cells.
 * @param {Extent} room In device pixels.
 */
export function comfortableTile(game, level, room) {
  const byTouch = document.body.dataset.input === "touch";
  const needsDetail = byTouch || game.leastTile > SMALLEST_FITTED_TILE;
  const least = needsDetail ? SMALLEST_DETAILED_TILE : SMALLEST_FITTED_TILE;
  const fitted = fittedTile(level, room);
  if (fitted >= least * devicePixelRatio) return fitted;

  // It is easier to keep one's bearings if the view moves along one axis only.
  const oneAxis = Math.max(room.width / level.width, room.height / level.height);
  const wanted = Math.min(oneAxis, FOLLOWING_TILE * devicePixelRatio);
  return Math.floor(Math.max(wanted, least * devicePixelRatio));
}

/**
 * Where along one axis a level starts in the picture, to have the player nearest the middle.
 * @param {number} player
 * @param {number} shown
 * @param {number} whole
 */
function followPlayer(player, shown, whole) {
  return Math.min(Math.max(Math.round(shown / 2 - player), shown - whole), 0);
}

/**
 * Sizes a canvas to as much of the level as there is room for, and draws that.
 * @param {HTMLCanvasElement} canvas
 * @param {Session} session
 * @param {object} request
 * @param {Extent} request.level In cells.
 * @param {Extent} request.room In device pixels.
 * @param {number} request.tile
 * @param {{x: number, y: number}} request.middle The cell to keep in view.
 * @param {number} [request.blend]
 * @param {number} [request.beat]
 * @returns {{x: number, y: number}} The device pixel of that cell on the canvas.
 */
export function paintLevel(canvas, session, { level, room, tile, middle, blend = 1, beat = 0 }) {
  const width = Math.max(Math.min(level.width * tile, room.width), 1);
  const height = Math.max(Math.min(level.height * tile, room.height), 1);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;

  const left = followPlayer(middle.x * tile, width, level.width * tile);
  const top = followPlayer(middle.y * tile, height, level.height * tile);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  session.draw(context, { tile, left, top, width, height, blend, beat });
  return { x: left + middle.x * tile, y: top + middle.y * tile };
}

/**
 * An element's inside, in device pixels.
 * @param {HTMLElement} element
 * @returns {Extent}
 */
export function roomIn(element) {
  return {
    width: Math.floor(element.clientWidth * devicePixelRatio),
    height: Math.floor(element.clientHeight * devicePixelRatio),
  };
}
