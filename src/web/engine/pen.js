// SPDX-License-Identifier: GPL-3.0-or-later
// The calls of the module's drawing that are not tiles: paths, text and veils. Their unit is a cell.
import { pixelsToCanvas } from "./pictures.js";

/** Browsers round the sizes of fonts, so text is laid out large and scaled down. */
const TEXT_LAYOUT_SIZE = 64;

/**
 * How to add each kind of segment to a path, in the order of LwSegmentKind.
 * @type {((path: Path2D, x: number, y: number, a: number, b: number, c: number) => void)[]}
 */
const SEGMENT_TRACERS = [
  (path, x, y) => path.moveTo(x, y),
  (path, x, y) => path.lineTo(x, y),
  (path, x, y, a, b) => path.bezierCurveTo(a, b, a, b, x, y),
  (path, x, y, radius, from, to) => path.arc(x, y, Math.max(radius, 0), from, to),
  (path, x, y, width, height) => path.rect(x, y, width, height),
];

/** @param {number[]} colour Red, green, blue and alpha, from 0 to 1. */
function colourToCss([red, green, blue, alpha]) {
  return `rgba(${red * 255},${green * 255},${blue * 255},${alpha})`;
}

/**
 * @param {import("./machine.js").Machine} machine
 * @param {() => CanvasRenderingContext2D} inCells Gives the context, set to draw in cells.
 * @returns {Record<string, (...numbers: number[]) => void>}
 */
export function makePenImports(machine, inCells) {
  let path = new Path2D();
  let colour = [0, 0, 0, 0];
  let colourBefore = colour;
  /** @type {CanvasGradient | null} */
  let gradient = null;

  return {
    segment: (kind, x, y, a, b, c) => SEGMENT_TRACERS[kind](path, x, y, a, b, c),

    colour(...parts) {
      colourBefore = colour;
      colour = parts;
    },

    fade(fromX, fromY, toX, toY) {
      gradient = inCells().createLinearGradient(fromX, fromY, toX, toY);
      gradient.addColorStop(0, colourToCss(colourBefore));
      gradient.addColorStop(1, colourToCss(colour));
    },

    fillPath() {
      const context = inCells();
      context.fillStyle = colourToCss(colour);
      context.fill(path);
    },

    strokePath(width, hasRoundEnds, hasRoundCorners) {
      const context = inCells();
      context.strokeStyle = gradient ?? colourToCss(colour);
      context.lineWidth = width;
      context.lineCap = hasRoundEnds ? "round" : "butt";
      context.lineJoin = hasRoundCorners ? "round" : "miter";
      context.stroke(path);
    },

    endPath() {
      path = new Path2D();
      gradient = null;
    },

    text(address, x, y, size) {
      const context = inCells();
      context.save();
      context.translate(x, y);
      context.scale(size / TEXT_LAYOUT_SIZE, size / TEXT_LAYOUT_SIZE);
      context.font = `bold ${TEXT_LAYOUT_SIZE}px sans-serif`;
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.fillStyle = colourToCss(colour);
      context.fillText(machine.text(address), 0, 0);
      context.restore();
    },

    // The mask has a pixel for each cell, and softens as it is stretched.
    veil(address, x, y, width, height) {
      const [red, green, blue, alpha] = colour;
      const rgba = new Uint8Array(4 * width * height);
      machine.bytes(address, width * height).forEach((depth, cell) => {
        rgba.set([red * 255, green * 255, blue * 255, alpha * depth], 4 * cell);
      });

      const context = inCells();
      context.save();
      context.imageSmoothingEnabled = true;
      context.drawImage(pixelsToCanvas(rgba, width, null), x, y);
      context.restore();
    },
  };
}
