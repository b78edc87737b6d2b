// SPDX-License-Identifier: GPL-3.0-or-later
// Turns the artwork's pixels into canvases of a tile's size.

/**
 * @param {number} width
 * @param {number} height
 */
export function createSurface(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {Uint8Array} rgba
 * @param {number} width
 * @param {((argb: number) => number) | null} ink What becomes of each pixel.
 */
export function pixelsToCanvas(rgba, width, ink) {
  const image = new ImageData(new Uint8ClampedArray(rgba), width);
  const pixels = new DataView(image.data.buffer);
  for (let at = 0; ink && at < rgba.length; at += 4) {
    const pixel = pixels.getUint32(at);
    const argb = ink((pixel >>> 8) | (pixel << 24));
    pixels.setUint32(at, (argb << 8) | (argb >>> 24));
  }

  const surface = createSurface(width, image.height);
  surface.putImageData(image, 0, 0);
  return surface.canvas;
}

/**
 * @param {HTMLCanvasElement} picture
 * @param {number} size
 * @param {boolean} smooths
 */
function stretchPicture(picture, size, smooths) {
  if (picture.width === size && picture.height === size) return picture;

  const surface = createSurface(size, size);
  surface.imageSmoothingEnabled = smooths;
  surface.imageSmoothingQuality = "medium";
  surface.drawImage(picture, 0, 0, size, size);
  return surface.canvas;
}

/**
 * Pixel art stays sharp and even if it is enlarged by a whole number and then averaged down.
 * @param {HTMLCanvasElement} picture
 * @param {number} size
 */
export function scaleCrisply(picture, size) {
  const enlarged = Math.ceil(size / picture.width) * picture.width;
  const large = picture.width < size ? stretchPicture(picture, enlarged, false) : picture;
  return stretchPicture(large, size, true);
}
