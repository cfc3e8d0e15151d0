import { clamp } from "./dom.js";
import { Pane } from "./pane.js";
import { axesOf, membership, planeOf } from "./scene.js";

const PLANES = ["Axial", "Coronal", "Sagittal"];
const SIDES = ["RL", "RL", "AP"];

/** One plane of one sequence. Both of its axes run backwards on the screen, as radiologists read them. */
export class SlicePane extends Pane {
  /** @param {import("./viewer.js").Viewer} viewer @param {number} axis @param {number} [sequence] */
  constructor(viewer, axis, sequence) {
    super();
    this.viewer = viewer;
    this.axis = axis;
    this.ownSequence = sequence;
    this.down = axesOf(axis)[0];
    this.across = axesOf(axis)[1];
    this.element.dataset.plane = PLANES[axis].toLowerCase();
  }

  get sequence() {
    return this.ownSequence ?? this.viewer.sequence;
  }

  get pixelsPerMm() {
    const { shape, spacing } = this.viewer.geometry;
    const [height, width] = [this.down, this.across].map((axis) => shape[axis] * spacing[axis]);
    return this.viewer.zoom * Math.min(this.canvas.clientWidth / width, this.canvas.clientHeight / height);
  }

  /** @param {number} row @param {number} column @returns {[number, number]} */
  toScreen(row, column) {
    const { centre, geometry } = this.viewer;
    const x = (centre[this.across] - column) * geometry.spacing[this.across];
    const y = (centre[this.down] - row) * geometry.spacing[this.down];
    return [this.canvas.clientWidth / 2 + x * this.pixelsPerMm, this.canvas.clientHeight / 2 + y * this.pixelsPerMm];
  }

  /** The place under the mouse, in voxels of the stage. @param {MouseEvent} event */
  pointAt(event) {
    const { centre, geometry, cursor } = this.viewer;
    const frame = this.canvas.getBoundingClientRect();
    const point = [...cursor];
    const along = (/** @type {number} */ axis, /** @type {number} */ pixels) =>
      centre[axis] - pixels / this.pixelsPerMm / geometry.spacing[axis];
    point[this.across] = along(this.across, event.clientX - frame.left - frame.width / 2);
    point[this.down] = along(this.down, event.clientY - frame.top - frame.height / 2);
    return point;
  }

  draw() {
    const { viewer, axis } = this;
    const context = this.cleared();
    this.drawImage(context);
    if (viewer.isOn("overlay")) this.drawOverlay(context);
    this.drawCrosses(context);
    if (viewer.isOn("crosshair")) this.drawCrosshair(context);
    if (viewer.ring) this.drawRing(context, viewer.ring);
    const { first, step, count } = viewer.geometry.slices[axis];
    this.caption("title", `${viewer.geometry.sequences[this.sequence]} · ${PLANES[axis]}`);
    this.caption("slice", `${first + step * viewer.cursor[axis] + 1} of ${count}`);
    this.caption("left", SIDES[axis][0]);
    this.caption("right", SIDES[axis][1]);
  }

  /** Draws in units of a block's voxels. @param {CanvasRenderingContext2D} context @param {number[]} start @param {() => void} paint */
  inVoxels(context, start, paint) {
    const { spacing } = this.viewer.geometry;
    context.save();
    context.translate(...this.toScreen(start[this.down] - 0.5, start[this.across] - 0.5));
    context.scale(-this.pixelsPerMm * spacing[this.across], -this.pixelsPerMm * spacing[this.down]);
    paint();
    context.restore();
  }

  /** @param {CanvasRenderingContext2D} context */
  drawImage(context) {
    const { geometry, cursor, images, windows } = this.viewer;
    const { shape, imageShape } = geometry;
    const index = Math.floor(((cursor[this.axis] + 0.5) * imageShape[this.axis]) / shape[this.axis]);
    const { values, rows, columns } = planeOf(images[this.sequence], imageShape, this.axis, index);
    const { level, width } = windows[this.sequence];
    const pixels = new ImageData(columns, rows);
    values.forEach((value, place) => {
      pixels.data.fill(value && ((value - level) / width + 0.5) * 255, 4 * place, 4 * place + 3);
      pixels.data[4 * place + 3] = 255;
    });
    context.imageSmoothingQuality = "high";
    this.inVoxels(context, [0, 0, 0], () =>
      context.drawImage(this.holding(pixels), 0, 0, shape[this.across], shape[this.down]),
    );
  }

  /** Each voxel takes the colour of the last structure shown that holds it. @param {CanvasRenderingContext2D} context */
  drawOverlay(context) {
    const { overlay, cursor, shown } = this.viewer;
    const plane = planeOf(overlay.values, overlay.shape, this.axis, cursor[this.axis] - overlay.start[this.axis]);
    if (!plane.values.length) return;
    if (!this.viewer.isOn("outline")) {
      const colours = new Map(shown.flatMap(({ values, colour }) => values.map((value) => [value, [...colour, 255]])));
      const pixels = new ImageData(plane.columns, plane.rows);
      plane.values.forEach((value, place) => {
        if (value) pixels.data.set(colours.get(value) ?? [], 4 * place);
      });
      this.inVoxels(context, overlay.start, () => {
        context.imageSmoothingEnabled = false;
        context.globalAlpha = this.viewer.opacity;
        context.drawImage(this.holding(pixels), 0, 0);
      });
    }
    for (const structure of shown) {
      context.beginPath();
      this.inVoxels(context, overlay.start, () => traceEdges(context, plane, membership(structure)));
      context.strokeStyle = `rgb(${structure.colour})`;
      context.lineWidth = this.viewer.isOn("outline") ? 1.5 : 1;
      context.stroke();
    }
  }

  /** @param {CanvasRenderingContext2D} context */
  drawCrosses(context) {
    const { overlay, cursor } = this.viewer;
    const wanted = this.axis === 0 && this.viewer.isOn("diameters") && this.viewer.isOn("overlay");
    const crosses = wanted
      ? overlay.lesions.flatMap((lesion) => lesion.crosses.find(({ slice }) => slice === cursor[0]) ?? [])
      : [];
    context.beginPath();
    for (const [from, to] of crosses.flatMap(({ lines }) => lines)) {
      context.moveTo(...this.toScreen(from[0], from[1]));
      context.lineTo(...this.toScreen(to[0], to[1]));
    }
    strokeBoldly(context);
    this.caption("lengths", crosses.map(({ text }) => text).join("\n"));
  }

  /** @param {CanvasRenderingContext2D} context */
  drawCrosshair(context) {
    const [x, y] = this.toScreen(this.viewer.cursor[this.down], this.viewer.cursor[this.across]);
    context.fillStyle = "#fff9";
    for (const side of [-1, 1]) {
      context.fillRect(x + 6 * side, y - 0.5, side * 1e4, 1);
      context.fillRect(x - 0.5, y + 6 * side, 1, side * 1e4);
    }
  }

  /** Where this plane cuts a ball. @param {CanvasRenderingContext2D} context @param {import("./viewer.js").Ring} ring */
  drawRing(context, { point, radius, axis }) {
    const away = (point[this.axis] - this.viewer.cursor[this.axis]) * this.viewer.geometry.spacing[this.axis];
    if (axis !== null && axis !== this.axis) return;
    const cut = Math.sqrt(clamp(radius ** 2 - away ** 2, 0, Infinity)) * this.pixelsPerMm;
    context.beginPath();
    context.arc(...this.toScreen(point[this.down], point[this.across]), cut, 0, 2 * Math.PI);
    context.setLineDash([4, 4]);
    strokeBoldly(context);
  }
}

/** @param {CanvasRenderingContext2D} context */
function strokeBoldly(context) {
  for (const [strokeStyle, lineWidth] of [
    ["#000", 3],
    ["#fff", 1.5],
  ])
    Object.assign(context, { strokeStyle, lineWidth }).stroke();
}

/** @param {CanvasRenderingContext2D} context @param {ReturnType<typeof planeOf>} plane @param {Uint8Array} holds */
function traceEdges(context, { values, rows, columns }, holds) {
  const inside = (/** @type {number} */ row, /** @type {number} */ column) =>
    row >= 0 && row < rows && column >= 0 && column < columns ? holds[values[row * columns + column]] : 0;
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const here = inside(row, column);
      if (here !== inside(row - 1, column)) context.rect(column, row, 1, 0);
      if (here !== inside(row, column - 1)) context.rect(column, row, 0, 1);
    }
  }
}
