// SPDX-License-Identifier: GPL-3.0-or-later
// One picture of a level. Its tiles are gathered first and drawn afterwards, so that only the cells
// which differ from the canvas's last picture need drawing. In most frames those are a handful.

/** @typedef {{canvas: HTMLCanvasElement, id: number}} Tile No two tiles ever have the same id. */

/**
 * A tile that is repeated over a rectangle of the canvas's pixels, most often just once.
 * @typedef {object} Stamp
 * @property {Tile} tile
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} opacity A whole number, up to FULL_OPACITY.
 */

/**
 * The block of whole cells that shows.
 * @typedef {object} Grid
 * @property {number} tile The side of a cell, in the canvas's pixels as the next two are.
 * @property {number} left
 * @property {number} top
 * @property {number} columns
 * @property {number} rows
 */

/** If more of the cells than this have changed, drawing all is quicker. */
const MOST_CHANGED_SHARE = 0.3;
const HASH_MULTIPLIER = 0x9e3779b1;
export const FULL_OPACITY = 256;

/** @type {WeakMap<HTMLCanvasElement, {layout: string, hashes: Int32Array | null}>} */
const lastPictures = new WeakMap();

/**
 * @param {number} hash
 * @param {number} number
 */
function mixIntoHash(hash, number) {
  const product = Math.imul(hash ^ number, HASH_MULTIPLIER);
  return product ^ (product >>> 15);
}

export class Frame {
  #context;
  #grid;
  /** @type {Stamp[]} Those that wait to be drawn. */
  #stamps = [];
  #isBegun = false;

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Grid} grid
   */
  constructor(context, grid) {
    this.#context = context;
    this.#grid = grid;
  }

  /** @param {Stamp} stamp */
  add(stamp) {
    this.#stamps.push(stamp);
  }

  /** Draws all that waits, so that something other than a tile can go on top. */
  flush() {
    const { tile, left, top, columns, rows } = this.#grid;
    if (this.#isBegun && this.#stamps.length === 0) return;

    this.#context.resetTransform();
    if (!this.#isBegun) this.#blacken(left, top, columns * tile, rows * tile);
    for (const stamp of this.#stamps.splice(0)) this.#drawWhole(stamp);
    this.#context.globalAlpha = 1;
    this.#isBegun = true;
  }

  finish() {
    const { canvas } = this.#context;
    const layout = JSON.stringify([this.#grid, canvas.width, canvas.height]);
    const hashes = this.#isBegun ? null : this.#hashCells();
    const last = lastPictures.get(canvas);
    lastPictures.set(canvas, { layout, hashes });
    // A canvas comes back blank when the graphics card has been reset.
    if (!last) canvas.addEventListener("contextrestored", () => lastPictures.delete(canvas), { once: true });

    const before = last?.layout === layout ? last.hashes : null;
    const changed = hashes && before && [...hashes.keys()].filter((cell) => hashes[cell] !== before[cell]);
    if (changed && changed.length <= MOST_CHANGED_SHARE * hashes.length) this.#drawCells(changed);
    else this.flush();
  }

  /**
   * @param {Stamp} stamp
   * @param {(cell: number) => void} visit Is called for each cell that the stamp touches.
   */
  #visitCells({ x, y, width, height }, visit) {
    const { tile, left, top, columns, rows } = this.#grid;
    const firstColumn = Math.max(Math.floor((x - left) / tile), 0);
    const endColumn = Math.min(Math.ceil((x + width - left) / tile), columns);
    const endRow = Math.min(Math.ceil((y + height - top) / tile), rows);
    for (let row = Math.max(Math.floor((y - top) / tile), 0); row < endRow; row++)
      for (let column = firstColumn; column < endColumn; column++) visit(row * columns + column);
  }

  #hashCells() {
    const hashes = new Int32Array(this.#grid.columns * this.#grid.rows);
    for (const stamp of this.#stamps) {
      const look = mixIntoHash(mixIntoHash(1, stamp.tile.id), stamp.opacity);
      const hash = mixIntoHash(mixIntoHash(look, stamp.x), stamp.y);
      this.#visitCells(stamp, (cell) => (hashes[cell] = mixIntoHash(hashes[cell], hash)));
    }
    return hashes;
  }

  /** @param {number[]} cells */
  #drawCells(cells) {
    const { tile, left, top, columns, rows } = this.#grid;
    const leftOf = (/** @type {number} */ cell) => left + (cell % columns) * tile;
    const topOf = (/** @type {number} */ cell) => top + Math.floor(cell / columns) * tile;
    const isWanted = new Uint8Array(columns * rows);
    for (const cell of cells) {
      isWanted[cell] = 1;
      this.#blacken(leftOf(cell), topOf(cell), tile, tile);
    }

    for (const stamp of this.#stamps)
      this.#visitCells(stamp, (cell) => isWanted[cell] && this.#drawPart(stamp, leftOf(cell), topOf(cell)));
  }

  /**
   * Artwork may be transparent everywhere, and the editor then shows black.
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {number} height
   */
  #blacken(x, y, width, height) {
    this.#context.fillStyle = "black";
    this.#context.fillRect(x, y, width, height);
  }

  /** @param {Stamp} stamp */
  #drawWhole({ tile, x, y, width, height, opacity }) {
    const context = this.#context;
    context.globalAlpha = opacity / FULL_OPACITY;
    if (width === this.#grid.tile && height === this.#grid.tile) {
      context.drawImage(tile.canvas, x, y);
      return;
    }

    context.fillStyle = /** @type {CanvasPattern} */ (context.createPattern(tile.canvas, "repeat"));
    context.translate(x, y);
    context.fillRect(0, 0, width, height);
    context.resetTransform();
  }

  /**
   * Draws as much of a stamp as lies in the cell whose corner is given.
   * @param {Stamp} stamp
   * @param {number} cellX
   * @param {number} cellY
   */
  #drawPart(stamp, cellX, cellY) {
    const side = this.#grid.tile;
    const x = Math.max(stamp.x, cellX);
    const y = Math.max(stamp.y, cellY);
    const width = Math.min(stamp.x + stamp.width, cellX + side) - x;
    const height = Math.min(stamp.y + stamp.height, cellY + side) - y;
    const [fromX, fromY] = [(x - stamp.x) % side, (y - stamp.y) % side];

    this.#context.globalAlpha = stamp.opacity / FULL_OPACITY;
    this.#context.drawImage(stamp.tile.canvas, fromX, fromY, width, height, x, y, width, height);
  }
}
