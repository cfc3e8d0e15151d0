// From the mouse to an edit. What an edit does is the server's alone, also while it is only a preview.
import { clamp, control, find } from "./dom.js";

/**
 * @typedef {object} Editor
 * @property {(edit: object) => void} preview
 * @property {(edit: object | null) => void} commit Without an edit, it drops the preview.
 */

/** @type {Record<string, string>} */
export const ADVICE = {
  look: "Click to move the crosshair. Choose a tool to correct the map.",
  guided: "Press on a mistake and drag outwards. The new edge follows the evidence, in 3D.",
  brush: "Paints in this slice or, with 3D, in a ball.",
  eraser: "Erases in this slice or, with 3D, in a ball.",
  relabel: "Click a connected part of one tissue to give it the tissue below.",
  delete: "Click a lesion to delete all that is connected to it.",
};
const MIN_GUIDED_MM = 3;
const DRAG_PIXELS = 5; // A smaller move is a click, which takes the radius that is set.

/** @param {string} name */
export function chosen(name) {
  return /** @type {HTMLInputElement} */ (find(`[name="${name}"]:checked`)).value;
}

/** @param {import("./viewer.js").Viewer} viewer @param {Editor} editor @returns {import("./viewer.js").Tool | null} */
export function currentTool(viewer, editor) {
  const name = chosen("tool");
  const tissue = () => (name === "eraser" ? "healthy" : chosen("tissue"));
  /** @type {import("./viewer.js").Tool["ring"]} */
  const ring = (pane, point) => ({
    point,
    radius: Number(control("radius").value),
    axis: name === "guided" || control("ball").checked ? null : pane.axis,
  });
  /** @param {import("./slice_pane.js").SlicePane} pane @param {number[]} from @param {number[]} to */
  const millimetres = (pane, from, to) =>
    Math.hypot(...[pane.down, pane.across].map((axis) => (to[axis] - from[axis]) * viewer.geometry.spacing[axis]));

  /** @type {import("./viewer.js").Tool["press"]} */
  function guided(pane, point) {
    const edit = { tool: "guided", path: [point], tissue: tissue(), radius_mm: Number(control("radius").value) };
    viewer.moveTo(point); // So that all three planes show the stroke grow.
    editor.preview(edit);
    return {
      move(event) {
        const dragged = millimetres(pane, point, pane.pointAt(event));
        if (dragged * pane.pixelsPerMm < DRAG_PIXELS) return;
        edit.radius_mm = clamp(dragged, MIN_GUIDED_MM, Number(control("radius").max));
        viewer.ring = { point, radius: edit.radius_mm, axis: null };
        viewer.redraw();
        editor.preview(edit);
      },
      end: (cancelled) => editor.commit(cancelled ? null : edit),
    };
  }

  /** @type {import("./viewer.js").Tool["press"]} */
  function plain(pane, point) {
    const axis = control("ball").checked ? null : pane.axis;
    const edit = { tool: "brush", path: [point], tissue: tissue(), radius_mm: Number(control("radius").value), axis };
    editor.preview(edit);
    return {
      move(event) {
        const next = pane.pointAt(event);
        viewer.ring = ring(pane, next);
        viewer.redraw();
        if (millimetres(pane, edit.path[edit.path.length - 1], next) < edit.radius_mm / 4) return;
        edit.path.push(next);
        editor.preview(edit);
      },
      end: (cancelled) => editor.commit(cancelled ? null : edit),
    };
  }

  /** @type {import("./viewer.js").Tool["press"]} */
  function onPart(_, point) {
    editor.commit({ tool: name, path: [point], tissue: tissue() });
    return null;
  }

  if (name === "look") return null;
  return name === "relabel" || name === "delete"
    ? { press: onPart, ring: () => null }
    : { press: name === "guided" ? guided : plain, ring };
}
