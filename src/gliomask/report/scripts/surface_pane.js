import { Pane } from "./pane.js";
import { membership } from "./scene.js";

const SIZE = 420; // Pixels of the picture before it is fitted to the pane.
const NEIGHBOURS = [-2, -1, 0, 1, 2];
/** @type {[string, number[]][]} */
const DIRECTIONS = [
  ["S", [1, 0, 0]],
  ["A", [0, 1, 0]],
  ["P", [0, -1, 0]],
  ["R", [0, 0, 1]],
  ["L", [0, 0, -1]],
];

/** @typedef {{points: number[], gap: number}} Surface Six numbers a point: its place in mm and its normal. */

/** The structures inside a glass brain. Surfaces are drawn as points, so no graphics card is needed. */
export class SurfacePane extends Pane {
  /** @param {import("./viewer.js").Viewer} viewer */
  constructor(viewer) {
    super();
    this.viewer = viewer;
    const { shape, spacing, imageShape } = viewer.geometry;
    this.extent = shape.map((size, axis) => size * spacing[axis]);
    this.element.dataset.plane = "3d";
    this.azimuth = viewer.cursor[2] < shape[2] / 2 ? -1 : 1; // From the front of the tumour's side.
    this.elevation = 0.35;
    const sizes = this.extent.map((length, axis) => length / imageShape[axis]);
    this.brain = surfaceOf(viewer.images[0], imageShape, [0, 0, 0], sizes, new Uint8Array(256).fill(1, 1), 2);
    /** @type {WeakMap<object, Surface>} */
    this.surfaces = new WeakMap();
    /** @type {{key: unknown[], pixels: ImageData} | null} */
    this.last = null;
  }

  /** @param {number} across @param {number} down */
  turn(across, down) {
    this.azimuth += across / 100;
    this.elevation = Math.max(-1.5, Math.min(1.5, this.elevation + down / 100));
  }

  /** The directions of the screen's right, its top and the eye. */
  get basis() {
    const [sin, cos, up, level] = [
      Math.sin(this.azimuth),
      Math.cos(this.azimuth),
      Math.sin(this.elevation),
      Math.cos(this.elevation),
    ];
    return [
      [0, sin, -cos],
      [level, -up * cos, -up * sin],
      [up, level * cos, level * sin],
    ];
  }

  draw() {
    const shown = this.viewer.isOn("overlay") ? this.viewer.shown : [];
    const key = [this.azimuth, this.elevation, shown.length, ...shown];
    if (!this.last || key.some((part, index) => part !== this.last?.key[index]))
      this.last = { key, pixels: this.picture(shown) };
    const context = this.cleared();
    const side = Math.min(this.canvas.clientWidth, this.canvas.clientHeight);
    context.translate(this.canvas.clientWidth / 2, this.canvas.clientHeight / 2);
    context.drawImage(this.holding(this.last.pixels), -side / 2, -side / 2, side, side);
    Object.assign(context, {
      fillStyle: "#e8edf2",
      font: "12px system-ui",
      textAlign: "center",
      textBaseline: "middle",
    });
    for (const [letter, direction] of DIRECTIONS) {
      const [x, y, near] = this.basis.map((axis) => dot(axis, direction, 0));
      if (near > -0.3) context.fillText(letter, x * side * 0.47, -y * side * 0.47);
    }
    this.caption("title", "3D");
  }

  /** Inner structures are drawn first, and show through the outer ones. @param {import("./scene.js").Structure[]} shown */
  picture(shown) {
    const pixels = new ImageData(SIZE, SIZE);
    const { overlay, geometry } = this.viewer;
    this.blend(pixels, this.brain, [150, 158, 168], 0.42);
    for (const structure of shown.toReversed()) {
      const surface =
        this.surfaces.get(structure) ??
        surfaceOf(overlay.values, overlay.shape, overlay.start, geometry.spacing, membership(structure), 1);
      this.surfaces.set(structure, surface);
      const isShell = shown.some(
        (other) => other !== structure && other.values.every((value) => structure.values.includes(value)),
      );
      this.blend(pixels, surface, structure.colour, isShell ? 0.38 : 1);
    }
    return pixels;
  }

  /** @param {ImageData} pixels @param {Surface} surface @param {number[]} colour @param {number} alpha */
  blend({ data }, { points, gap }, colour, alpha) {
    const [right, top, eye] = this.basis;
    const scale = (0.95 * SIZE) / Math.max(...this.extent);
    const middle = this.extent.map((length) => length / 2);
    const width = Math.ceil(1.6 * gap * scale);
    const [left, upper] = [
      (SIZE - width) / 2 - scale * dot(right, middle, 0),
      (SIZE - width) / 2 + scale * dot(top, middle, 0),
    ];
    const [depths, shades] = [new Float32Array(SIZE * SIZE).fill(-Infinity), new Float32Array(SIZE * SIZE)];
    for (let at = 0; at < points.length; at += 6) {
      const [x, y] = [
        Math.round(left + scale * dot(right, points, at)),
        Math.round(upper - scale * dot(top, points, at)),
      ];
      if (Math.min(x, y) < 0 || Math.max(x, y) + width > SIZE) continue;
      const depth = dot(eye, points, at);
      const shade = 0.25 + 0.75 * Math.max(0, 0.9 * dot(eye, points, at + 3) + 0.4 * dot(top, points, at + 3));
      for (let row = y; row < y + width; row++) {
        for (let place = row * SIZE + x; place < row * SIZE + x + width; place++) {
          if (depth <= depths[place]) continue;
          depths[place] = depth;
          shades[place] = shade;
        }
      }
    }
    shades.forEach((shade, place) => {
      if (!shade) return;
      for (let part = 0; part < 3; part++)
        data[4 * place + part] += alpha * (shade * colour[part] - data[4 * place + part]);
      data[4 * place + 3] = 255;
    });
  }
}

/** @param {number[]} direction @param {number[]} numbers @param {number} at */
function dot(direction, numbers, at) {
  return direction[0] * numbers[at] + direction[1] * numbers[at + 1] + direction[2] * numbers[at + 2];
}

/**
 * The outer points of a mask, sampled every `gap` mm.
 * @param {Uint8Array} voxels @param {number[]} shape @param {number[]} start @param {number[]} spacing
 * @param {Uint8Array} holds @param {number} gap
 * @returns {Surface}
 */
function surfaceOf(voxels, shape, start, spacing, holds, gap) {
  const sources = shape.map((size, axis) =>
    Array.from({ length: Math.floor((size * spacing[axis]) / gap) }, (_, step) =>
      Math.floor(((step + 0.5) * gap) / spacing[axis]),
    ),
  );
  const [depth, height, width] = sources.map(({ length }) => length + 4);
  const plane = height * width;
  const mask = new Uint8Array(depth * plane);
  sources[0].forEach((i, z) => {
    sources[1].forEach((j, y) => {
      const [from, to] = [(i * shape[1] + j) * shape[2], (z + 2) * plane + (y + 2) * width + 2];
      for (let x = 0; x < width - 4; x++) mask[to + x] = holds[voxels[from + sources[2][x]]];
    });
  });
  const points = [];
  for (let at = 0; at < mask.length; at++) {
    if (
      !mask[at] ||
      mask[at - 1] & mask[at + 1] & mask[at - width] & mask[at + width] & mask[at - plane] & mask[at + plane]
    )
      continue;
    let [up, ahead, aside] = [0, 0, 0];
    for (const z of NEIGHBOURS) {
      for (const y of NEIGHBOURS) {
        const middle = at + z * plane + y * width;
        const count = mask[middle - 2] + mask[middle - 1] + mask[middle] + mask[middle + 1] + mask[middle + 2];
        up -= z * count;
        ahead -= y * count;
        aside += 2 * (mask[middle - 2] - mask[middle + 2]) + mask[middle - 1] - mask[middle + 1];
      }
    }
    const length = Math.hypot(up, ahead, aside) || 1;
    const place = [Math.floor(at / plane), Math.floor((at % plane) / width), at % width];
    points.push(
      ...place.map((step, axis) => (step - 1.5) * gap + start[axis] * spacing[axis]),
      up / length,
      ahead / length,
      aside / length,
    );
  }
  return { points, gap };
}
