import { contextOf, make } from "./dom.js";

/** A canvas with captions, as sharp as the screen. */
export class Pane {
  constructor() {
    this.canvas = make("canvas");
    this.element = make("div", { className: "pane" }, this.canvas);
    this.scratch = make("canvas");
    /** @type {Map<string, HTMLElement>} */
    this.captions = new Map();
  }

  /** @param {string} place @param {string} text */
  caption(place, text) {
    const span = this.captions.get(place) ?? this.element.appendChild(make("span", { className: place }));
    this.captions.set(place, span);
    span.textContent = text;
  }

  /** An empty canvas whose units are CSS pixels. */
  cleared() {
    this.canvas.width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    this.canvas.height = Math.round(this.canvas.clientHeight * devicePixelRatio);
    const context = contextOf(this.canvas);
    context.scale(devicePixelRatio, devicePixelRatio);
    return context;
  }

  /** A canvas that holds these pixels, until the next call. @param {ImageData} pixels */
  holding(pixels) {
    [this.scratch.width, this.scratch.height] = [pixels.width, pixels.height];
    contextOf(this.scratch).putImageData(pixels, 0, 0);
    return this.scratch;
  }
}
