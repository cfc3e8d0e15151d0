// What the review page shows around the viewer. Everything from the server goes in as text.
import { find, make } from "./dom.js";

/** @typedef {{name: string, state: string}} Listed */

export const VERDICTS = ["accepted", "corrected", "rejected"];

/** @param {string} text */
function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} text */
export function tell(text) {
  Object.assign(find("#message"), { textContent: sentence(text), hidden: !text });
}

/** @param {Listed[]} cases @param {number} index */
export function showCase(cases, index) {
  const list = /** @type {HTMLSelectElement} */ (find("#case"));
  const title = (/** @type {Listed} */ { name, state }) => `${name} · ${state}`;
  if (!list.length) list.append(...cases.map((each) => new Option(title(each))));
  list.options[index].text = title(cases[index]);
  list.selectedIndex = index;
  Object.assign(find("#state"), { className: `state ${cases[index].state}`, textContent: cases[index].state });
  const count = (/** @type {string[]} */ states) => cases.filter(({ state }) => states.includes(state)).length;
  const failed = count(["failed"]);
  find("#progress").textContent =
    `${count(VERDICTS)} of ${cases.length - failed} reviewed${failed ? `, ${failed} failed` : ""}`;
}

/** @param {[string, string][]} volumes */
export function showVolumes(volumes) {
  find("#volumes").replaceChildren(
    ...volumes.flatMap(([title, text]) => [make("dt", {}, title), make("dd", {}, text)]),
  );
}

/** @param {import("./server.js").State} state */
export function showFacts(state) {
  /** @param {string} key @param {number} index @param {string} text */
  const link = (key, index, text) => {
    const button = make("button", { className: "link" }, text);
    button.dataset[key] = String(index);
    return button;
  };
  showVolumes(state.volumes);
  find("#places").replaceChildren(
    ...state.candidates.map((text, index) =>
      make("li", {}, link("candidate", index, `Candidate ${index + 1}`), ` ${text} `, link("add", index, "Add")),
    ),
    ...state.lesions.map((text, index) => make("li", {}, link("lesion", index, `Lesion ${index + 1}`), ` ${text}`)),
  );
  find("#warnings").replaceChildren(...state.warnings.map((text) => make("li", {}, sentence(text))));
  for (const [name, possible] of Object.entries({ ...state.can, clear: Boolean(state.review.verdict) })) {
    find(`#${name}`).toggleAttribute("disabled", !possible);
  }
  find("#accept").textContent = state.edited ? "Accept corrected" : "Accept";
}

/** The tissue that was chosen stays so. @param {import("./server.js").State} state */
export function showTissues({ tissues }) {
  const before = document.querySelector("[name=tissue]:checked")?.getAttribute("value");
  const labels = [{ name: "healthy", title: "Healthy", colour: "transparent" }, ...tissues].map(
    ({ name, title, colour }) => {
      const swatch = make("span", { className: "swatch" });
      swatch.style.background = colour;
      return make(
        "label",
        {},
        make("input", { type: "radio", name: "tissue", value: name, checked: name === before }),
        swatch,
        title,
      );
    },
  );
  find("#tissues").replaceChildren(...labels);
  const usual = document.querySelector("[value=oedema]") ?? labels[1].control;
  if (!document.querySelector("[name=tissue]:checked") && usual instanceof HTMLInputElement) usual.checked = true;
}
