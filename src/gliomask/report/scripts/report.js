// The page shows its stills until this has put the viewer in their place, and keeps them if it cannot.
import { find, make } from "./dom.js";
import { unpack, unpackOverlay } from "./scene.js";
import { Viewer } from "./viewer.js";

if ("DecompressionStream" in window && make("canvas").getContext("2d")) {
  const scene = JSON.parse(find("#scene").textContent);
  const viewer = new Viewer();
  viewer.show(
    scene.geometry,
    await Promise.all(scene.images.map(unpack)),
    await unpackOverlay(scene.overlay),
    scene.focus,
  );
  viewer.linkPlaces();
  document.body.classList.add("live");
}
