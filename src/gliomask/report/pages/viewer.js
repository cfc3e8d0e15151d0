// The page shows its stills until this has put the viewer in their place, and keeps them if it cannot.
"use strict";
(async () => {
  if (!window.DecompressionStream || !document.createElement("canvas").getContext("webgl2")) return;
  const byId = (id) => document.getElementById(id);
  const scene = JSON.parse(byId("scene").textContent);
  const controls = byId("controls").elements;

  async function inflate(base64) {
    const packed = await fetch("data:application/gzip;base64," + base64);
    return new Response(packed.body.pipeThrough(new DecompressionStream("gzip")));
  }

  const library = document.createElement("script");
  library.textContent = await (await inflate(byId("niivue").textContent)).text();
  document.head.append(library);
  const { Niivue, NVImage, SHOW_RENDER, SLICE_TYPE, MULTIPLANAR_TYPE, DRAG_MODE } = window.niivue;

  async function load(base64) {
    const image = await NVImage.new(await (await inflate(base64)).arrayBuffer(), "image.nii", "gray");
    return Object.assign(image, { cal_min: 0, cal_max: 255 });
  }

  byId("viewer").hidden = false;
  const viewer = new Niivue({
    backColor: [0, 0, 0, 1],
    fontColor: [1, 1, 1, 1],
    crosshairColor: [1, 1, 1, 0.5],
    isRadiologicalConvention: true,
    sagittalNoseLeft: true,
    isOrientationTextVisible: false,
    multiplanarShowRender: SHOW_RENDER.ALWAYS,
    multiplanarLayout: MULTIPLANAR_TYPE.GRID,
    multiplanarEqualSize: true,
    dragMode: DRAG_MODE.crosshair,
    dragAndDropEnabled: false,
    loadingText: "",
    logLevel: "error",
  });
  await viewer.attachToCanvas(byId("canvas"));
  const images = {};
  for (const [name, packed] of Object.entries(scene.images)) images[name] = await load(packed);
  const labels = await load(scene.labels);

  // Each value takes the colour of the last structure shown that holds it.
  function colourLabels() {
    const shown = scene.structures.filter(([name]) => controls["show-" + name].checked);
    const values = [...Array(Math.max(...scene.structures.flatMap(([, held]) => held)) + 1).keys()];
    const colours = values.map((value) => scene.colours[shown.findLast(([, held]) => held.includes(value))?.[0]]);
    const channel = (index) => colours.map((colour) => colour?.[index] ?? 0);
    const alphas = colours.map((colour) => (colour ? 255 : 0));
    labels.setColormapLabel({ R: channel(0), G: channel(1), B: channel(2), A: alphas, I: values });
    labels.opacity = Number(controls.opacity.value);
  }

  function draw(tag, attributes, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    byId("lines").append(element);
  }

  function annotate() {
    byId("lines").replaceChildren();
    const scale = byId("canvas").clientWidth / byId("canvas").width;
    if (!(scale > 0 && Number.isFinite(scale))) return; // The canvas is hidden, as it is in print.
    for (const tile of viewer.screenSlices) {
      const sides = { [SLICE_TYPE.AXIAL]: "RL", [SLICE_TYPE.CORONAL]: "RL", [SLICE_TYPE.SAGITTAL]: "AP" }[tile.axCorSag];
      if (!sides || !tile.leftTopWidthHeight.every(Number.isFinite)) continue;
      const [left, top, signedWidth, height] = tile.leftTopWidthHeight.map((value) => value * scale);
      const [x, width] = [Math.min(left, left + signedWidth), Math.abs(signedWidth)];
      draw("text", { x: x + 6, y: top + 18 }, sides[0]);
      draw("text", { x: x + width - 6, y: top + 18, "text-anchor": "end" }, sides[1]);
      if (tile.axCorSag === SLICE_TYPE.AXIAL && controls.diameters.checked) drawDiameters(scale, x + 6, top + height - 6);
    }
  }

  function drawDiameters(scale, x, y) {
    const level = viewer.scene.crosshairPos[2];
    const slices = viewer.back.dimsRAS[3];
    for (const lesion of scene.lesions) {
      if (!lesion.lines.length || Math.abs(viewer.mm2frac(lesion.focus_mm)[2] - level) * slices > 0.75) continue;
      for (const line of lesion.lines) {
        const [from, to] = line.map((point) => {
          const [across, along] = viewer.mm2frac(point);
          return viewer.frac2canvasPosWithTile([across, along, level], SLICE_TYPE.AXIAL)?.pos;
        });
        if (from && to && Number.isFinite(from[0] + to[0])) draw("line", { x1: from[0] * scale, y1: from[1] * scale, x2: to[0] * scale, y2: to[1] * scale });
      }
      draw("text", { x, y }, lesion.lengths.map(Math.round).join(" × ") + " mm");
      y -= 18;
    }
  }

  function update() {
    viewer.opts.crosshairWidth = controls.crosshair.checked ? 0.5 : 0;
    const [chosen] = new FormData(byId("controls")).getAll("sequence");
    viewer.volumes[0] = viewer.back = images[chosen];
    colourLabels();
    viewer.updateGLVolume();
  }

  function focusOn(point) {
    viewer.scene.crosshairPos = viewer.mm2frac(point);
    viewer.drawScene();
  }

  colourLabels();
  viewer.addVolume(images[new FormData(byId("controls")).get("sequence")]);
  viewer.addVolume(labels);
  const drawScene = viewer.drawScene.bind(viewer);
  viewer.drawScene = () => {
    drawScene();
    annotate();
  };
  // Look at the 3D brain from the front of the tumour's side.
  viewer.setRenderAzimuthElevation(viewer.mm2frac(scene.focus)[0] < 0.5 ? 115 : 245, 25);
  update();
  focusOn(scene.focus);
  byId("controls").addEventListener("input", update);
  for (const button of document.querySelectorAll("[data-lesion]")) {
    button.addEventListener("click", () => {
      focusOn(scene.lesions[button.dataset.lesion].focus_mm);
      byId("viewer").scrollIntoView();
    });
  }
  byId("hint").hidden = false;
  document.body.classList.add("live");
})();
