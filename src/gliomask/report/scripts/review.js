// The review page. Changes go to the server one after the other, each on the revision that the last one left.
import { control, find, isTyping } from "./dom.js";
import { showCase, showFacts, showTissues, showVolumes, tell, VERDICTS } from "./panel.js";
import { ask, Conflict, imagesOf } from "./server.js";
import { ADVICE, chosen, currentTool } from "./tools.js";
import { Viewer } from "./viewer.js";

/** @type {import("./panel.js").Listed[]} */
const cases = JSON.parse(find("#cases-json").textContent);
const viewer = new Viewer();
/** @type {import("./server.js").State | null} */
let state = null;
let index = 0;
let queue = Promise.resolve();
let waiting = 0;
let conflicts = 0;
/** @type {{edit: object | null, isBusy: boolean}} */
let stroke = { edit: null, isBusy: false };

/** @param {() => Promise<void>} work */
function enqueue(work) {
  const seen = conflicts;
  const mark = (/** @type {number} */ change) => {
    waiting += change;
    document.body.dataset.waiting = String(waiting);
    find("#saving").textContent = waiting ? "Working…" : "";
  };
  mark(1);
  queue = queue
    .then(() => (seen === conflicts ? work() : undefined)) // What was asked of a map that has since changed is dropped.
    .catch(async (error) => {
      if (error instanceof Conflict) {
        conflicts++;
        await open(index, true).catch(() => {});
      } else if (state) show(state);
      tell(error.message);
    })
    .finally(() => mark(-1));
}

/** @param {import("./server.js").State} fresh */
function show(fresh) {
  state = fresh;
  cases[index].state = fresh.state;
  viewer.setOverlay(fresh.overlay);
  showCase(cases, index);
  showFacts(fresh);
}

/** @param {number} wanted @param {boolean} [again] Keeps the view and the note that is being written. */
async function open(wanted, again = false) {
  const before = state;
  [index, state] = [wanted, null];
  showCase(cases, index);
  tell("");
  find("main").classList.add("loading");
  find("aside").inert = true;
  history.replaceState(null, "", `#${encodeURIComponent(cases[index].name)}`);
  const fresh = await ask("state", cases[index].name).catch((error) => {
    find("#viewer").hidden = true;
    throw error;
  });
  const images = await imagesOf(fresh);
  if (!again || images !== viewer.images) viewer.show(fresh.geometry, images, fresh.overlay, fresh.focus);
  if (!again || control("note").value === before?.review.note) control("note").value = fresh.review.note;
  control("reviewer").value ||= localStorage.getItem("reviewer") ?? "";
  show(fresh);
  showTissues(fresh);
  chooseTool();
  find("main").classList.remove("loading");
  find("aside").inert = false;
  const next = cases[unreviewed() ?? index + 1];
  if (next && next.state !== "failed")
    ask("state", next.name)
      .then(imagesOf)
      .catch(() => {}); // It is told when opened.
}

/** The next case without a verdict, from the top again if need be. */
function unreviewed() {
  const order = cases.map((_, step) => (index + 1 + step) % cases.length).slice(0, -1);
  return order.find((each) => ![...VERDICTS, "failed"].includes(cases[each].state));
}

/** @param {"edit" | "verdict"} route @param {object} body */
async function change(route, body) {
  if (!state) return;
  show(await ask(route, state.case, { ...body, revision: state.revision }));
  tell("");
}

/** @param {string | null} verdict */
function judge(verdict) {
  localStorage.setItem("reviewer", control("reviewer").value);
  return change("verdict", { verdict, reviewer: control("reviewer").value, note: control("note").value });
}

async function keepNote() {
  if (state && control("note").value !== state.review.note) await judge(state.review.verdict);
}

/** A verdict is only ever of the case that was on the screen. @param {string} verdict */
function decide(verdict) {
  const seen = state?.case;
  enqueue(async () => {
    if (!seen || state?.case !== seen) return;
    await judge(verdict);
    const next = unreviewed();
    if (next === undefined) tell("every case has a verdict. They are in cases.csv; you can close this page");
    else await open(next);
  });
}

/** @param {() => number} wanted */
function go(wanted) {
  enqueue(async () => {
    await keepNote();
    if (cases[wanted()]) await open(wanted());
  });
}

/** @type {import("./tools.js").Editor} */
const editor = {
  // Only the newest preview is worth asking for.
  async preview(edit) {
    const own = stroke;
    own.edit = edit;
    if (own.isBusy) return;
    own.isBusy = true;
    await queue;
    while (own.edit && own === stroke && state) {
      const body = { ...own.edit, revision: state.revision, preview: true };
      own.edit = null;
      const shown = await ask("edit", state.case, body).catch(() => null); // The stroke itself will say why.
      if (!shown || own !== stroke) break;
      viewer.setOverlay(shown.overlay);
      showVolumes(shown.volumes);
    }
    own.isBusy = false;
  },
  commit(edit) {
    const seen = state?.case;
    stroke = { edit: null, isBusy: false };
    if (edit) enqueue(async () => (state?.case === seen ? change("edit", edit) : undefined));
    else if (state) show(state);
  },
};

function chooseTool() {
  const name = chosen("tool");
  viewer.tool = currentTool(viewer, editor);
  viewer.ring = null;
  viewer.redraw();
  document.body.classList.toggle("painting", Boolean(viewer.tool));
  find("#advice").textContent = ADVICE[name];
  find("#tissues").toggleAttribute("disabled", !["guided", "brush", "relabel"].includes(name));
  control("radius").disabled = !["guided", "brush", "eraser"].includes(name);
  control("ball").disabled = !["brush", "eraser"].includes(name);
  resize(0);
}

/** @param {number} by */
function resize(by) {
  control("radius").value = String(Number(control("radius").value) + by);
  find("#radius").textContent = `${control("radius").value} mm`;
  if (viewer.ring) viewer.ring.radius = Number(control("radius").value);
  viewer.redraw();
}

/** @type {Record<string, () => void>} */
const buttons = {
  previous: () => go(() => index - 1),
  next: () => go(() => index + 1),
  accept: () => decide("accepted"),
  reject: () => decide("rejected"),
  clear: () => enqueue(() => judge(null)),
  undo: () => editor.commit({ tool: "undo" }),
  redo: () => editor.commit({ tool: "redo" }),
  restore: () => editor.commit({ tool: "restore" }),
  keys: () => /** @type {HTMLDialogElement} */ (find("dialog")).showModal(),
};

/** @type {Record<string, () => void>} */
const shortcuts = {
  n: buttons.next,
  p: buttons.previous,
  "?": buttons.keys,
  c: () => control("note").focus(),
  ",": () => resize(-1),
  ".": () => resize(1),
  t: () =>
    (document.querySelector("#tissues label:has(:checked) + label") ?? find("#tissues label"))
      .querySelector("input")
      ?.click(),
};

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actionFor(event) {
  const [key, commanded] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  const focused = document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
  if (document.querySelector("dialog[open]")) return undefined;
  if (key === "escape") return () => (viewer.drag ? viewer.release(true) : focused.blur());
  if (viewer.drag) return undefined;
  if (key === "enter" && (commanded || !(isTyping(event) || focused.matches("button, select")))) {
    return event.repeat ? () => {} : event.shiftKey ? buttons.reject : buttons.accept;
  }
  if (isTyping(event)) return undefined;
  if (commanded) return { z: event.shiftKey ? buttons.redo : buttons.undo, y: buttons.redo }[key];
  const tool = [...document.querySelectorAll("input")].find(({ dataset }) => dataset.key === key);
  return tool ? () => tool.click() : shortcuts[key];
}

document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (action) event.preventDefault();
  action?.();
});
document.addEventListener("click", ({ target, detail }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (detail) target.blur(); // After a click, Enter is the verdict's again.
  if (target.dataset.add) editor.commit({ tool: "candidate", candidate: Number(target.dataset.add) });
  buttons[target.id]?.();
});
find("#case").addEventListener("change", () => {
  const { selectedIndex } = /** @type {HTMLSelectElement} */ (find("#case"));
  go(() => selectedIndex);
});
find("#tools").addEventListener("change", chooseTool);
control("radius").addEventListener("input", () => resize(0));
control("note").addEventListener("change", () => enqueue(keepNote));
addEventListener("beforeunload", (event) => {
  if (waiting || (state && control("note").value !== state.review.note)) event.preventDefault();
});
viewer.linkPlaces();
const remembered = cases.findIndex(({ name }) => `#${encodeURIComponent(name)}` === location.hash);
enqueue(() => open(Math.max(0, remembered)));
