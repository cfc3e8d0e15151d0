"use strict";
const table = document.getElementById("cases");
const rows = [...table.tBodies[0].rows];
const collator = new Intl.Collator(undefined, { numeric: true });

// Cells without a value go last, whichever way the column is sorted.
function sortBy(heading) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const each of heading.parentElement.cells) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const keyed = rows.map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, numeric: "value" in cell.dataset, key: cell.dataset.value ?? cell.textContent };
  });
  const compare = (a, b) => (a.numeric ? a.key - b.key : collator.compare(a.key, b.key));
  keyed.sort((a, b) => (a.key === "") - (b.key === "") || direction * compare(a, b));
  table.tBodies[0].replaceChildren(...keyed.map(({ row }) => row));
}

for (const button of table.tHead.querySelectorAll("button")) {
  button.addEventListener("click", () => sortBy(button.parentElement));
}
document.getElementById("filter").addEventListener("input", (event) => {
  const wanted = event.target.value.toLowerCase();
  for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(wanted);
});
