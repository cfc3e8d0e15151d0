/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {"button" | "canvas" | "dd" | "div" | "dt" | "input" | "label" | "li" | "span"} K
 * @param {K} tag
 * @param {Record<string, string | boolean>} [properties]
 * @param {(Node | string)[]} children Strings stay text.
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} name */
export function control(name) {
  return /** @type {HTMLInputElement} */ (find(`[name="${name}"]`));
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw");
  return context;
}

/** Whether a key belongs to the field that has the focus. @param {KeyboardEvent} event */
export function isTyping({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, input[type=text], input[type=search]")) return true;
  return target.matches("select, input[type=range], input[type=radio]") && key.startsWith("Arrow");
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}
