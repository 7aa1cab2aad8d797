// Sorts, searches and filters the class table. The choices are kept in the page's address, so Back restores them.

const table = /** @type {HTMLTableElement} */ (document.querySelector(".roster"));
const filters = /** @type {HTMLElement} */ (document.querySelector(".filters"));
const search = /** @type {HTMLInputElement} */ (filters.querySelector("input"));
const only = /** @type {HTMLSelectElement} */ (filters.querySelector("select"));
const tally = /** @type {HTMLOutputElement} */ (filters.querySelector("output"));
const headings = Array.from(table.querySelectorAll("th"));
const rows = Array.from(table.tBodies[0].rows);
const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * Text without letter case or accents, so that "jose" finds "José".
 * @param {string} text
 * @returns {string}
 */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

const searched = rows.map((row) => folded(`${Array.from(row.cells, (cell) => cell.textContent)} ${row.dataset.tags}`));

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

/** @returns {URLSearchParams} */
function choices() {
  return new URLSearchParams(location.hash.slice(1));
}

/** @returns {void} */
function sortRows() {
  const sorted = headings.find((heading) => heading.textContent === choices().get("sort"));
  const sign = choices().get("order") === "descending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  if (sorted) {
    sorted.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const column = sorted.cellIndex;
    table.tBodies[0].append(...rows.toSorted((a, b) => sign * compare(a.cells[column], b.cells[column])));
  }
}

/** @returns {void} */
function filterRows() {
  search.value = choices().get("search") ?? "";
  only.value = choices().get("only") ?? "";
  const words = folded(search.value).split(/\s+/);
  rows.forEach((row, index) => {
    const hasTag = only.value === "" || (row.dataset.tags ?? "").split(" ").includes(only.value);
    row.hidden = !hasTag || !words.every((word) => searched[index].includes(word));
  });
  tally.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
}

/**
 * @param {Record<string, string>} changes
 * @returns {void}
 */
function remember(changes) {
  const all = Object.entries({ ...Object.fromEntries(choices()), ...changes });
  history.replaceState(null, "", `#${new URLSearchParams(all.filter(([, value]) => value !== ""))}`);
}

for (const heading of headings) {
  heading.addEventListener("click", () => {
    const order = heading.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending";
    remember({ sort: heading.textContent ?? "", order });
    sortRows();
  });
}
filters.addEventListener("input", () => {
  remember({ search: search.value, only: only.value });
  filterRows();
});
for (const fault of document.querySelectorAll(".faults button")) {
  fault.addEventListener("click", () => {
    const id = fault.getAttribute("value") ?? "";
    remember({ only: only.value === id ? "" : id });
    filterRows();
    filters.scrollIntoView({ block: "nearest" });
  });
}

filters.hidden = false;
sortRows();
filterRows();
