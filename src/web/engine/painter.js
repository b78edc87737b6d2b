// SPDX-License-Identifier: GPL-3.0-or-later
// Draws what the module asks for on a 2D canvas. As in the editor, each tile is scaled once for
// each size and copied onto whole pixels, which keeps it crisp.
import { FULL_OPACITY, Frame } from "./frame.js";
import { makePenImports } from "./pen.js";
import { createSurface, pixelsToCanvas, scaleCrisply } from "./pictures.js";

const FRAME_NUMBER = /-\d+$/;

/**
 * Its lengths are in the canvas's own pixels.
 * @typedef {object} View
 * @property {number} tile The side of a cell, a whole number.
 * @property {number} left Where the corner of cell 0,0 is.
 * @property {number} top
 * @property {number} width Of the picture, which starts at the canvas's corner.
 * @property {number} height
 * @property {number} [blend] From 0, the picture before the last tick, to 1, exactly the state.
 * @property {number} [beat] The moment of the sprites' own animation.
 */

/** @typedef {{artwork: import("./data.js").Artwork, columns: number, rows: number}} Scene */

/**
 * What is being drawn on: the picture, or a tile.
 * @typedef {object} Target
 * @property {CanvasRenderingContext2D} context
 * @property {DOMMatrix} cells The transform from cells to pixels.
 * @property {Frame} [frame] A tile has none.
 */

export class CanvasPainter {
  #machine;
  #target = /** @type {Target} */ ({});
  #view = { tile: 0, left: 0, top: 0 };
  /** @type {import("./data.js").Artwork} */
  #artwork = {};
  /** @type {Map<number, import("./frame.js").Tile>} The tiles of that artwork and size, by number. */
  #tiles = new Map();
  /** @type {Map<number, number>} How many frames its animations have, by the address of a name. */
  #frameCounts = new Map();
  /** The number of the tile that is being made. */
  #newTile = 0;
  #tilesMade = 0;

  /** @param {import("./machine.js").Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  /** @returns {Record<string, (...numbers: number[]) => void>} */
  imports() {
    return {
      ...makePenImports(this.#machine, () => this.#inCells()),
      tile: (number, x, y, opacity) => this.#stamp(number, { x, y, width: 1, height: 1 }, opacity),
      fill: (number, x, y, width, height) => this.#stamp(number, { x, y, width, height }, 1),
      picture: (name, frame, angle, mirrored, inked) => this.#putPicture(name, frame, angle, mirrored, inked),
      countFrames: (name) => this.#countFrames(name),
      forgetTiles: () => this.#tiles.clear(),
    };
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   * @param {Scene} scene
   * @param {() => void} draw Has the module draw.
   */
  paint(context, view, { artwork, columns, rows }, draw) {
    const tile = Math.max(Math.round(view.tile), 1);
    const left = Math.round(view.left);
    const top = Math.round(view.top);
    if (tile !== this.#view.tile || artwork !== this.#artwork) this.#tiles.clear();
    if (artwork !== this.#artwork) this.#frameCounts.clear();
    this.#view = { tile, left, top };
    this.#artwork = artwork;

    const x = Math.floor(-left / tile);
    const y = Math.floor(-top / tile);
    const right = Math.ceil((view.width - left) / tile);
    const bottom = Math.ceil((view.height - top) / tile);
    this.#machine.calls.setView(tile, x, y, right - x, bottom - y);

    const [firstColumn, firstRow] = [Math.max(x, 0), Math.max(y, 0)];
    const grid = {
      tile,
      left: left + firstColumn * tile,
      top: top + firstRow * tile,
      columns: Math.max(Math.min(right, columns) - firstColumn, 0),
      rows: Math.max(Math.min(bottom, rows) - firstRow, 0),
    };
    const frame = new Frame(context, grid);
    this.#target = { context, frame, cells: new DOMMatrix([tile, 0, 0, tile, left, top]) };

    context.save();
    context.resetTransform();
    context.beginPath();
    context.rect(grid.left, grid.top, grid.columns * tile, grid.rows * tile);
    context.clip();
    context.imageSmoothingEnabled = false;
    draw();
    frame.finish();
    context.restore();
  }

  #inCells() {
    const { context, frame, cells } = this.#target;
    frame?.flush();
    context.setTransform(cells);
    return context;
  }

  /** @param {number} number */
  #getTile(number) {
    const known = this.#tiles.get(number);
    if (known) return known;

    const picture = this.#target;
    const context = createSurface(this.#view.tile, this.#view.tile);
    this.#target = { context, cells: new DOMMatrix() };
    this.#newTile = number;
    this.#machine.calls.drawTile(number);
    this.#target = picture;

    const tile = { canvas: context.canvas, id: this.#tilesMade++ };
    this.#tiles.set(number, tile);
    return tile;
  }

  /** @param {number} name The address of a picture's name. One that ends in no number has no frames. */
  #countFrames(name) {
    let count = this.#frameCounts.get(name);
    if (count !== undefined) return count;

    const text = this.#machine.text(name);
    count = 0;
    while (FRAME_NUMBER.test(text) && text.replace(FRAME_NUMBER, `-${count + 1}`) in this.#artwork) count++;
    this.#frameCounts.set(name, count);
    return count;
  }

  /**
   * Begins a new tile. What the sprite paints over its picture is turned and mirrored with that.
   * @param {number} name The address of the picture's name, or 0.
   * @param {number} frame The frame of its animation to show in its place, or 0.
   * @param {number} angle
   * @param {number} mirrored
   * @param {number} inked
   */
  #putPicture(name, frame, angle, mirrored, inked) {
    const { tile } = this.#view;
    const context = this.#target.context;
    context.translate(tile / 2, tile / 2);
    context.rotate(angle);
    context.scale(mirrored ? -1 : 1, 1);
    context.translate(-tile / 2, -tile / 2);
    this.#target.cells = context.getTransform().scale(tile);
    if (!name) return;

    const { calls, data } = this.#machine;
    const text = this.#machine.text(name);
    const { width, pixels } = this.#artwork[frame ? text.replace(FRAME_NUMBER, `-${frame}`) : text];
    const ink = (/** @type {number} */ argb) => calls.inkPixel(this.#newTile, argb);
    const picture = pixelsToCanvas(data.bytesOf(pixels), width, inked ? ink : null);
    context.drawImage(scaleCrisply(picture, tile), 0, 0);
  }

  /**
   * @param {number} number
   * @param {{x: number, y: number, width: number, height: number}} cells
   * @param {number} opacity
   */
  #stamp(number, cells, opacity) {
    const { tile, left, top } = this.#view;
    this.#target.frame?.add({
      tile: this.#getTile(number),
      x: left + Math.round(cells.x * tile),
      y: top + Math.round(cells.y * tile),
      width: cells.width * tile,
      height: cells.height * tile,
      opacity: Math.floor(Math.min(Math.max(opacity, 0), 1) * FULL_OPACITY),
    });
  }
}
