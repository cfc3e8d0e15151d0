// A visit's voxels as they lie on the baseline's grid, the stage. See follow_up/pages.py.

import { contextOf, make } from "./dom.js";
import { axesOf } from "./scene.js";

/** @typedef {{shape: number[], matrix: number[][]}} Placement From the stage's indices to a volume's. */

/** The voxels in a JPEG mosaic of slices. @param {string} base64 @param {number[]} shape @param {number} across */
export async function unpackMosaic(base64, shape, across) {
  const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${base64}` });
  await image.decode();
  const canvas = Object.assign(make("canvas"), { width: image.width, height: image.height });
  const context = contextOf(canvas);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height).data;
  const [slices, rows, columns] = shape;
  const voxels = new Uint8Array(slices * rows * columns);
  for (let line = 0; line < slices * rows; line++) {
    const slice = Math.floor(line / rows);
    const start = (Math.floor(slice / across) * rows + (line % rows)) * image.width + (slice % across) * columns;
    for (let column = 0; column < columns; column++) voxels[line * columns + column] = pixels[4 * (start + column)];
  }
  return voxels;
}

/**
 * One plane of the stage as it is drawn, with the head or the face at the top and the patient's right on the left.
 * @param {Uint8Array} voxels
 * @param {Placement} placement
 * @param {{shape: number[], axis: number, index: number, zoom: number}} plane
 * @param {number} [bit] Given for a map, whose voxels then count as 1 or 0.
 */
export function movedPlane(voxels, { shape, matrix }, plane, bit) {
  const [down, across] = axesOf(plane.axis);
  const [rows, columns] = [plane.shape[down] * plane.zoom, plane.shape[across] * plane.zoom];
  const values = new Float32Array(rows * columns);
  /** @param {number} i @param {number} j @param {number} k */
  const at = (i, j, k) => {
    if (i < 0 || j < 0 || k < 0 || i >= shape[0] || j >= shape[1] || k >= shape[2]) return 0;
    const value = voxels[(i * shape[1] + j) * shape[2] + k];
    return bit ? Math.sign(value & bit) : value;
  };
  const steps = matrix.map((line) => -line[across] / plane.zoom);
  for (let row = 0; row < rows; row++) {
    const [first, level] = [(columns - 0.5) / plane.zoom - 0.5, (rows - row - 0.5) / plane.zoom - 0.5];
    let [a, b, c] = matrix.map((m) => m[plane.axis] * plane.index + m[down] * level + m[across] * first + m[3]);
    for (let column = 0; column < columns; column++, a += steps[0], b += steps[1], c += steps[2]) {
      if (a > -1 && b > -1 && c > -1 && a < shape[0] && b < shape[1] && c < shape[2])
        values[row * columns + column] = interpolated(at, a, b, c);
    }
  }
  return values;
}

/** @param {(i: number, j: number, k: number) => number} at @param {number} a @param {number} b @param {number} c */
function interpolated(at, a, b, c) {
  const i = Math.floor(a);
  const j = Math.floor(b);
  const k = Math.floor(c);
  let total = 0;
  for (let corner = 0; corner < 4; corner++) {
    const weight = (corner & 2 ? a - i : 1 - a + i) * (corner & 1 ? b - j : 1 - b + j);
    const low = at(i + (corner >> 1), j + (corner & 1), k);
    total += weight * (low + (c - k) * (at(i + (corner >> 1), j + (corner & 1), k + 1) - low));
  }
  return total;
}
