// A patient's visits side by side, with one cursor and what changed in colour.

import { clamp, contextOf, control, find, make } from "./dom.js";
import { movedPlane, unpackMosaic } from "./moved.js";
import { axesOf, unpack } from "./scene.js";

/**
 * @typedef {import("./moved.js").Placement} Placement
 * @typedef {{case: string, day: number | null, regions: string[], pictures: Record<string, string>,
 *   scan: Placement, map: Placement & {voxels: string}}} Visit
 * @type {{shape: number[], tilesAcross: number, baseline: number, regions: string[], region: string,
 *   sequences: string[], places: number[][], focus: number[], visits: Visit[]}}
 */
const course = JSON.parse(find("#scene").textContent ?? "");
const ZOOM = course.visits.length > 6 ? 1 : 2;
const [GREW, SHRANK, OUTLINE] = [
  [255, 110, 0],
  [40, 150, 255],
  [255, 235, 90],
];
const EDGES = ["RL", "RL", "AP"];
let cursor = [...course.focus];
let drawing = Promise.resolve();
let waiting = false;

class VisitPane {
  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.canvas = make("canvas");
    this.labels = ["title", "left", "right"].map((className) => make("span", { className }));
    /** @type {Record<string, Promise<Uint8Array>>} */
    this.scans = {};
    this.map = unpack(visit.map.voxels);
    find("#panes").append(make("div", {}, this.canvas, ...this.labels));
    for (const kind of /** @type {const} */ (["pointerdown", "pointermove"]))
      this.canvas.addEventListener(kind, (event) => event.buttons && this.point(event));
    this.canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      goToSlice(cursor[plane().axis] - Math.sign(event.deltaY));
    });
  }

  /** @param {PointerEvent} event */
  point(event) {
    const box = this.canvas.getBoundingClientRect();
    const shares = [(event.clientY - box.top) / box.height, (event.clientX - box.left) / box.width];
    axesOf(plane().axis).forEach((axis, which) => {
      cursor[axis] = clamp(Math.floor((1 - shares[which]) * course.shape[axis]), 0, course.shape[axis] - 1);
    });
    redraw();
  }

  /** The chosen sequence or, if this visit lacks it, another. */
  async scan() {
    const { pictures, scan } = this.visit;
    const name = control("sequence").value in pictures ? control("sequence").value : Object.keys(pictures)[0];
    this.scans[name] ??= unpackMosaic(pictures[name], scan.shape, course.tilesAcross);
    return { name, greys: movedPlane(await this.scans[name], scan, plane()) };
  }

  /** Null if this visit cannot show the chosen region. */
  async region() {
    const name = control("region").value;
    if (!this.visit.regions.includes(name)) return null;
    return movedPlane(await this.map, this.visit.map, plane(), 1 << course.regions.indexOf(name));
  }

  /** @param {Float32Array | null} now @param {Float32Array | null} before */
  async draw(now, before) {
    const { name, greys } = await this.scan();
    const [down, across] = axesOf(plane().axis);
    const [width, height] = [course.shape[across] * ZOOM, course.shape[down] * ZOOM];
    const picture = new ImageData(width, height);
    greys.forEach((grey, at) => {
      const [colour, share] = tint(now, before, at, width);
      for (let channel = 0; channel < 3; channel++)
        picture.data[4 * at + channel] = grey + share * (colour[channel] - grey);
      picture.data[4 * at + 3] = 255;
    });
    const context = contextOf(Object.assign(this.canvas, { width, height }));
    context.putImageData(picture, 0, 0);
    const [x, y] = [width - (cursor[across] + 0.5) * ZOOM, height - (cursor[down] + 0.5) * ZOOM];
    context.fillStyle = "#7fff9f";
    for (const side of [-10, 3]) {
      context.fillRect(x + side * ZOOM, y - 0.5, 7 * ZOOM, 1);
      context.fillRect(x - 0.5, y + side * ZOOM, 1, 7 * ZOOM);
    }
    const day = this.visit.day === null ? [] : [`day ${this.visit.day}`];
    const title = [...day, name, ...(this.visit.regions.includes(control("region").value) ? [] : ["not assessed"])];
    [[...title, this.visit.case].join(" · "), ...EDGES[plane().axis]].forEach((text, which) => {
      this.labels[which].textContent = text;
    });
  }
}

/**
 * A pixel's colour, and how much of it covers the scan.
 * @param {Float32Array | null} now @param {Float32Array | null} before @param {number} at @param {number} width
 * @returns {[number[], number]}
 */
function tint(now, before, at, width) {
  if (!now) return [OUTLINE, 0];
  const inside = now[at] > 0.5;
  if (inside && Math.min(now[at - 1], now[at + 1], now[at - width], now[at + width]) <= 0.5) return [OUTLINE, 0.9];
  return before && inside !== before[at] > 0.5 ? [inside ? GREW : SHRANK, 0.55] : [OUTLINE, 0];
}

function plane() {
  const axis = Number(control("plane").value);
  return { shape: course.shape, axis, index: cursor[axis], zoom: ZOOM };
}

/** @param {number} index */
function goToSlice(index) {
  const { axis } = plane();
  cursor[axis] = clamp(index, 0, course.shape[axis] - 1);
  redraw();
}

/** Requests that come while one drawing waits are all served by it. */
function redraw() {
  const { axis, index } = plane();
  Object.assign(control("slice"), { max: course.shape[axis] - 1, value: index });
  if (waiting) return;
  waiting = true;
  document.body.classList.remove("live");
  drawing = drawing.then(async () => {
    await new Promise(requestAnimationFrame);
    waiting = false;
    const against = control("against").value;
    const regions = await Promise.all(panes.map((pane) => (against === "nothing" ? null : pane.region())));
    for (const [number, pane] of panes.entries()) {
      const earlier = against === "previous" ? regions.slice(0, number).filter(Boolean).pop() : null;
      const first = against === "baseline" && number > course.baseline ? regions[course.baseline] : null;
      await pane.draw(regions[number], earlier ?? first);
    }
    document.body.classList.toggle("live", !waiting);
  });
}

/** Enhancement is seen on the T1c, and the whole tumour on the FLAIR. @param {string} region */
function showRegion(region) {
  control("region").value = region;
  const suited = region === "enhancing" ? ["T1c"] : ["FLAIR", "T2"];
  control("sequence").value = suited.find((name) => course.sequences.includes(name)) ?? course.sequences[0];
  redraw();
}

const panes = course.visits.map((visit) => new VisitPane(visit));
for (const name of ["sequence", "against", "plane"]) control(name).addEventListener("change", redraw);
control("region").addEventListener("change", () => showRegion(control("region").value));
control("slice").addEventListener("input", () => goToSlice(Number(control("slice").value)));
for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    cursor = [...course.places[Number(button.dataset.place)]];
    showRegion(button.dataset.region ?? course.region);
    find("#choices").scrollIntoView();
  });
}
showRegion(course.region);
