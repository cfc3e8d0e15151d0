// What report/scene.py sends. Indices run to the head, the face and the right; the last one is the fastest.

/**
 * @typedef {object} Geometry
 * @property {number[]} shape Of the stage, whose voxels are the label map's.
 * @property {number[]} spacing
 * @property {{first: number, step: number, count: number}[]} slices From the stage's indices to the label file's.
 * @property {number[]} imageShape The images fill the stage with voxels of their own.
 * @property {string[]} sequences
 * @property {number} white
 *
 * @typedef {{name: string, title: string, values: number[], colour: number[]}} Structure
 * @typedef {{text: string, slice: number, lines: number[][][]}} Cross
 *
 * @typedef {object} PackedOverlay
 * @property {number[]} start
 * @property {number[]} shape
 * @property {string} voxels
 * @property {Structure[]} structures
 * @property {{focus: number[], crosses: Cross[]}[]} lesions
 * @property {number[][]} candidates
 *
 * @typedef {PackedOverlay & {values: Uint8Array}} Overlay
 */

/** @param {string} base64 */
export async function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {PackedOverlay} packed @returns {Promise<Overlay>} */
export async function unpackOverlay(packed) {
  return { ...packed, values: await unpack(packed.voxels) };
}

/** The axes that run down and across a plane. @param {number} axis */
export function axesOf(axis) {
  return [0, 1, 2].filter((each) => each !== axis);
}

/** One plane of a volume; empty outside it. @param {Uint8Array} voxels @param {number[]} shape @param {number} axis @param {number} index */
export function planeOf(voxels, shape, axis, index) {
  const strides = [shape[1] * shape[2], shape[2], 1];
  const [down, across] = axesOf(axis);
  const [rows, columns] = [shape[down], shape[across]];
  const values = new Uint8Array(rows * columns);
  for (let row = 0; row < rows && index >= 0 && index < shape[axis]; row++) {
    const start = index * strides[axis] + row * strides[down];
    for (let column = 0; column < columns; column++)
      values[row * columns + column] = voxels[start + column * strides[across]];
  }
  return { values, rows, columns };
}

/** A table that is 1 for the values of a structure. @param {Structure} structure */
export function membership(structure) {
  const table = new Uint8Array(256);
  for (const value of structure.values) table[value] = 1;
  return table;
}
