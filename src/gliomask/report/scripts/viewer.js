// The one viewer, of the report and of the review page. Its habits are ITK-SNAP's and 3D Slicer's.
import { clamp, control, find, isTyping, make } from "./dom.js";
import { SlicePane } from "./slice_pane.js";
import { SurfacePane } from "./surface_pane.js";

/**
 * @typedef {{point: number[], radius: number, axis: number | null}} Ring A brush's outline; a disc if it has an axis.
 * @typedef {{move: (event: PointerEvent) => void, end?: (cancelled: boolean) => void}} Drag
 * @typedef {object} Tool What the left button does in place of moving the crosshair.
 * @property {(pane: SlicePane, point: number[]) => Drag | null} press
 * @property {(pane: SlicePane, point: number[]) => Ring | null} ring
 */

const WHEEL_NOTCH = 40; // Of a touchpad's many small steps.

export class Viewer {
  constructor() {
    /** @type {import("./scene.js").Geometry} */
    this.geometry = { shape: [], spacing: [], slices: [], imageShape: [], sequences: [], white: 255 };
    /** @type {import("./scene.js").Overlay} */
    this.overlay = {
      start: [],
      shape: [],
      voxels: "",
      values: new Uint8Array(),
      structures: [],
      lesions: [],
      candidates: [],
    };
    /** @type {Uint8Array[]} */
    this.images = [];
    /** @type {{level: number, width: number}[]} */
    this.windows = [];
    /** @type {(SlicePane | SurfacePane)[]} */
    this.panes = [];
    /** @type {Tool | null} */
    this.tool = null;
    /** @type {Ring | null} */
    this.ring = null;
    /** @type {Drag | null} */
    this.drag = null;
    this.cursor = [0, 0, 0];
    this.centre = [0, 0, 0];
    this.zoom = 1;
    this.axis = 0; // Of the plane that keys act on.
    this.wheel = 0;
    this.isDirty = false;
    this.listen();
  }

  /** @param {string} name */
  isOn(name) {
    return control(name).checked;
  }

  get sequence() {
    return Number(find("#sequences :checked").getAttribute("value"));
  }

  get opacity() {
    return Number(control("opacity").value);
  }

  get shown() {
    return this.overlay.structures.filter(({ name }) => this.isOn(`show-${name}`));
  }

  /**
   * @param {import("./scene.js").Geometry} geometry @param {Uint8Array[]} images
   * @param {import("./scene.js").Overlay} overlay @param {number[]} focus
   */
  show(geometry, images, overlay, focus) {
    Object.assign(this, { geometry, images, cursor: [...focus], ring: null });
    const radios = geometry.sequences.map((title, index) =>
      make(
        "label",
        {},
        make("input", { type: "radio", name: "sequence", value: String(index), checked: !index }),
        title,
      ),
    );
    find("#sequences").replaceChildren(...radios);
    find("#viewer").hidden = false;
    this.setOverlay(overlay);
    this.resetView();
    this.arrange();
  }

  /** @param {import("./scene.js").Overlay} overlay */
  setOverlay(overlay) {
    const switches = overlay.structures.map(({ name, title, colour }) => {
      const swatch = make("span", { className: "swatch" });
      swatch.style.background = `rgb(${colour})`;
      const known = document.querySelector(`[name="show-${name}"]`)?.parentElement;
      return (
        known ??
        make("label", {}, make("input", { type: "checkbox", name: `show-${name}`, checked: true }), swatch, title)
      );
    });
    find("#structures").replaceChildren(...switches);
    // A stroke mostly ends as its last preview did, and then its 3D surfaces need not be made again.
    const key = (/** @type {typeof overlay} */ { start, shape, voxels, structures }) =>
      JSON.stringify([start, shape, voxels, structures]);
    this.overlay = key(overlay) === key(this.overlay) ? { ...overlay, structures: this.overlay.structures } : overlay;
    this.redraw();
  }

  resetView() {
    const { shape, white, sequences } = this.geometry;
    this.centre = shape.map((size) => (size - 1) / 2);
    this.zoom = 1;
    this.windows = sequences.map(() => ({ level: white / 2, width: white }));
    this.redraw();
  }

  /** @param {number[]} point */
  moveTo(point) {
    this.cursor = point.map((index, axis) => clamp(Math.round(index), 0, this.geometry.shape[axis] - 1));
    this.redraw();
  }

  /** Shows a place that may be out of view. @param {number[]} point */
  goTo(point) {
    if (this.zoom > 1) this.centre = [...point];
    this.moveTo(point);
  }

  /** @param {number} slices */
  step(slices) {
    this.moveTo(this.cursor.map((index, axis) => index + (axis === this.axis ? slices : 0)));
    if (this.ring && !this.drag) this.ring.point[this.axis] = this.cursor[this.axis];
  }

  /** The crosshair keeps its place on the screen. @param {number} factor */
  magnify(factor) {
    const zoom = clamp(this.zoom * factor, 0.5, 20);
    this.centre = this.centre.map(
      (index, axis) => this.cursor[axis] + ((index - this.cursor[axis]) * this.zoom) / zoom,
    );
    this.zoom = zoom;
    this.redraw();
  }

  arrange() {
    const layout = control("layout").value;
    this.axis = Number(layout) || 0;
    if (this.isOn("beside")) this.panes = this.images.map((_, sequence) => new SlicePane(this, this.axis, sequence));
    else if (layout !== "all") this.panes = [new SlicePane(this, this.axis)];
    else this.panes = [new SlicePane(this, 0), new SlicePane(this, 2), new SurfacePane(this), new SlicePane(this, 1)];
    find("#stage").style.setProperty("--columns", String(Math.min(2, this.panes.length)));
    find("#stage").replaceChildren(...this.panes.map(({ element }) => element));
    for (const pane of this.panes) this.listenTo(pane);
    this.draw();
  }

  redraw() {
    if (!this.isDirty) requestAnimationFrame(() => this.isDirty && this.draw());
    this.isDirty = true;
  }

  draw() {
    this.isDirty = false;
    for (const pane of this.panes) if (pane.canvas.clientWidth) pane.draw();
  }

  listen() {
    const controls = find("#controls");
    controls.addEventListener("input", ({ target }) =>
      target === control("layout") || target === control("beside") ? this.arrange() : this.redraw(),
    );
    control("home").addEventListener("click", () => this.resetView());
    new ResizeObserver(() => this.redraw()).observe(find("#stage"));
    // A control that was used with the mouse gives the arrow keys back to the slices.
    document.addEventListener("change", ({ target }) => {
      if (
        target instanceof HTMLElement &&
        target.matches("select:hover, :hover > input:is([type=radio], [type=range])")
      )
        target.blur();
    });
    document.addEventListener("keydown", (event) => {
      const { top, bottom } = find("#stage").getBoundingClientRect();
      const action = this.keys[event.key.length > 1 ? event.key : event.key.toLowerCase()];
      if (!action || isTyping(event) || event.ctrlKey || event.metaKey || bottom < 80 || top > innerHeight) return;
      event.preventDefault();
      action();
    });
  }

  /** @returns {Record<string, () => void>} */
  get keys() {
    const choose = (/** @type {number} */ index) =>
      document.querySelectorAll("#sequences label")[index]?.querySelector("input")?.click();
    const turn = (/** @type {number} */ by) => choose((this.sequence + by + this.images.length) % this.images.length);
    const fade = (/** @type {number} */ by) => {
      control("opacity").value = String(this.opacity + by);
      this.redraw();
    };
    return {
      ArrowUp: () => this.step(1),
      ArrowRight: () => this.step(1),
      PageUp: () => this.step(1),
      ArrowDown: () => this.step(-1),
      ArrowLeft: () => this.step(-1),
      PageDown: () => this.step(-1),
      "+": () => this.magnify(1.25),
      "=": () => this.magnify(1.25),
      "-": () => this.magnify(0.8),
      "]": () => turn(1),
      "[": () => turn(-1),
      s: () => control("overlay").click(),
      o: () => control("outline").click(),
      x: () => control("beside").click(),
      a: () => fade(-0.1),
      d: () => fade(0.1),
      r: () => this.resetView(),
      ...Object.fromEntries([0, 1, 2, 3].map((index) => [index + 1, () => choose(index)])),
    };
  }

  /** @param {boolean} cancelled */
  release(cancelled) {
    const { drag } = this;
    this.drag = null;
    drag?.end?.(cancelled);
  }

  /** @param {SlicePane | SurfacePane} pane */
  listenTo(pane) {
    const { canvas } = pane;
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointerup", () => this.release(false));
    canvas.addEventListener("pointercancel", () => this.release(true));
    canvas.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      canvas.setPointerCapture(event.pointerId);
      this.drag ??= this.dragFrom(pane, event);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (this.drag) this.drag.move(event);
      else if (pane instanceof SlicePane) this.hover(pane, event);
    });
    canvas.addEventListener("pointerleave", () => {
      if (this.ring) this.redraw();
      this.ring = null;
    });
    if (!(pane instanceof SlicePane)) return;
    canvas.addEventListener("wheel", (event) => this.roll(pane, event), { passive: false });
    canvas.addEventListener("dblclick", () => {
      if (this.tool) return;
      control("layout").value = control("layout").value === "all" ? String(pane.axis) : "all";
      this.arrange();
    });
  }

  /** @param {SlicePane} pane @param {PointerEvent} event */
  hover(pane, event) {
    this.axis = pane.axis;
    this.ring = this.tool?.ring(pane, pane.pointAt(event)) ?? null;
    if (this.ring) this.redraw();
  }

  /** @param {SlicePane} pane @param {WheelEvent} event */
  roll(pane, event) {
    event.preventDefault();
    this.axis = pane.axis;
    this.wheel += event.deltaMode ? event.deltaY * WHEEL_NOTCH : event.deltaY;
    if (Math.abs(this.wheel) < WHEEL_NOTCH) return;
    if (event.ctrlKey || event.metaKey) this.magnify(this.wheel < 0 ? 1.15 : 1 / 1.15);
    else this.step(-Math.sign(this.wheel));
    this.wheel = 0;
  }

  /** @param {SlicePane | SurfacePane} pane @param {PointerEvent} first @returns {Drag | null} */
  dragFrom(pane, first) {
    let last = first;
    /** @param {(across: number, down: number) => void} change @returns {Drag} */
    const byPixels = (change) => ({
      move: (event) => {
        change(event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
        this.redraw();
      },
    });
    if (pane instanceof SurfacePane) return byPixels((across, down) => pane.turn(across, down));
    this.axis = pane.axis;
    const modified = first.shiftKey ? "pan" : first.ctrlKey || first.metaKey ? "window" : control("drag").value;
    switch ([modified, "pan", "zoom"][first.button]) {
      case "zoom":
        return byPixels((_, down) => this.magnify(Math.exp(-down / 150)));
      case "pan":
        return byPixels((across, down) => {
          this.centre[pane.across] += across / pane.pixelsPerMm / this.geometry.spacing[pane.across];
          this.centre[pane.down] += down / pane.pixelsPerMm / this.geometry.spacing[pane.down];
        });
      case "window":
        return byPixels((across, down) => {
          const { level, width } = this.windows[pane.sequence];
          this.windows[pane.sequence] = {
            level: clamp(level + down / 2, 0, 255),
            width: clamp(width + across / 2, 8, 400),
          };
        });
      default:
        if (this.tool) return this.tool.press(pane, pane.pointAt(first));
        this.moveTo(pane.pointAt(first));
        return { move: (event) => this.moveTo(pane.pointAt(event)) };
    }
  }

  /** Lets the buttons of a table lead to their lesion or candidate. */
  linkPlaces() {
    document.addEventListener("click", ({ target }) => {
      const { lesion, candidate } = target instanceof HTMLElement ? target.dataset : {};
      const point = lesion ? this.overlay.lesions[Number(lesion)]?.focus : this.overlay.candidates[Number(candidate)];
      if (!point) return;
      control("crosshair").checked ||= Boolean(candidate);
      this.goTo(point);
      find("#viewer").scrollIntoView({ block: "nearest" });
    });
  }
}
