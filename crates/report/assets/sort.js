// Sorts the class table by the column whose heading is clicked.

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * Compares two cells by their `data-key` numbers if they have them, and else by their text.
 * @param {HTMLTableCellElement} a
 * @param {HTMLTableCellElement} b
 * @returns {number}
 */
function compare(a, b) {
  if (a.dataset.key !== undefined) {
    return Number(a.dataset.key) - Number(b.dataset.key);
  }
  return collator.compare(a.textContent ?? "", b.textContent ?? "");
}

/**
 * @param {HTMLTableSectionElement} body
 * @param {HTMLTableCellElement} heading
 * @returns {void}
 */
function sortBy(body, heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  document.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const column = heading.cellIndex;
  body.append(...Array.from(body.rows).toSorted((a, b) => sign * compare(a.cells[column], b.cells[column])));
}

for (const table of document.querySelectorAll("table")) {
  for (const heading of table.querySelectorAll("th")) {
    heading.addEventListener("click", () => sortBy(table.tBodies[0], heading));
  }
}
