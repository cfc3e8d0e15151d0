// Talking to reviewing/server.py.
import { unpackOverlay } from "./scene.js";

/**
 * @typedef {{overlay: import("./scene.js").Overlay, volumes: [string, string][]}} Preview
 * @typedef {object} Facts
 * @property {string} case
 * @property {string} revision
 * @property {string} imagesKey
 * @property {import("./scene.js").Geometry} geometry
 * @property {number[]} focus
 * @property {string[]} lesions
 * @property {string[]} candidates
 * @property {string[]} warnings
 * @property {{name: string, title: string, colour: string}[]} tissues
 * @property {string} state
 * @property {{verdict: string | null, reviewer: string, note: string}} review
 * @property {Record<string, boolean>} can
 * @property {boolean} edited
 * @typedef {Preview & Facts} State
 */

const token = new URLSearchParams(location.search).get("token") ?? "";
/** @type {Map<string, Promise<Uint8Array[]>>} */
const heldImages = new Map();

export class Conflict extends Error {}

/** @param {string} route @param {string} name @param {object} [body] */
async function send(route, name, body) {
  const response = await fetch(`${route}?${new URLSearchParams({ case: name })}`, {
    method: body ? "POST" : "GET",
    headers: { "X-Token": token, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error(
      "the server has stopped, so your last step was not saved; start gliomask review again, and open its new link",
    );
  });
  if (response.ok) return response;
  throw new (response.status === 409 ? Conflict : Error)((await response.json()).error);
}

/** @param {"state" | "edit" | "verdict"} route @param {string} name @param {object} [body] @returns {Promise<State>} */
export async function ask(route, name, body) {
  const answer = await (await send(route, name, body)).json();
  return { ...answer, overlay: await unpackOverlay(answer.overlay) };
}

/** Those of the last few cases are kept. @param {State} state */
export function imagesOf({ case: name, imagesKey, geometry }) {
  const key = JSON.stringify([name, imagesKey, geometry]);
  const size = geometry.imageShape.reduce((product, length) => product * length);
  const load = async () => {
    const bytes = await (await send("images", name)).arrayBuffer();
    return geometry.sequences.map((_, index) => new Uint8Array(bytes, index * size, size));
  };
  const images = heldImages.get(key) ?? load();
  heldImages.set(key, images);
  images.catch(() => heldImages.delete(key));
  for (const old of [...heldImages.keys()].slice(0, -3)) heldImages.delete(old);
  return images;
}
