// The order and the filter are kept for the tab, so that Back finds them again and "Next case" can follow them.
import { find } from "./dom.js";

/** @type {HTMLTableElement} */
const table = find("#cases");
/** @type {HTMLInputElement} */
const filter = find("#filter");
const headings = [...table.rows[0].cells];
const rows = [...table.tBodies[0].rows];
const collator = new Intl.Collator(undefined, { numeric: true });
const memory = `gliomask ${location.pathname}`;
const view = { column: 2, direction: 1, filter: "", ...remembered() };

function remembered() {
  try {
    return JSON.parse(sessionStorage.getItem(memory) ?? "{}");
  } catch {
    return {}; // Some browsers let no file store anything.
  }
}

// Cells without a value go last, whichever way the column is sorted.
function arrange() {
  const keyed = rows.map((row) => {
    const { dataset, textContent } = row.cells[view.column] ?? row.cells[2];
    row.hidden = !row.textContent.toLowerCase().includes(view.filter.toLowerCase());
    return { row, numeric: "value" in dataset, key: dataset.value ?? textContent };
  });
  keyed.sort((a, b) => {
    const order = a.numeric ? Number(a.key) - Number(b.key) : collator.compare(a.key, b.key);
    return Number(a.key === "") - Number(b.key === "") || view.direction * order;
  });
  table.tBodies[0].replaceChildren(...keyed.map(({ row }) => row));
  for (const heading of headings)
    heading.ariaSort = heading.cellIndex !== view.column ? null : view.direction > 0 ? "ascending" : "descending";
}

/** @param {Partial<typeof view>} changes */
function change(changes) {
  Object.assign(view, changes);
  arrange();
  try {
    sessionStorage.setItem(memory, JSON.stringify(view));
  } catch {
    // The order then lasts only as long as the page.
  }
}

// A report cannot know its neighbours, so it asks this page for the one that is `by` rows from it.
function goOn() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const links = [...table.querySelectorAll("a")].filter((link) => link.closest("th"));
  const ordered = asked.get("by") === "-1" ? links.toReversed() : links;
  const from = ordered.findIndex((link) => link.textContent === asked.get("after"));
  const next = ordered.slice(from + 1).find((link) => !link.closest("[hidden]"));
  if (from >= 0 && next) location.replace(next.href);
}

for (const { cellIndex } of headings.slice(1)) {
  headings[cellIndex].addEventListener("click", () =>
    change({ column: cellIndex, direction: view.column === cellIndex ? -view.direction : 1 }),
  );
}
filter.addEventListener("input", () => change({ filter: filter.value }));
filter.value = view.filter;
arrange();
goOn();
