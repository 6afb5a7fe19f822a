// Turns column heads into buttons that sort. Without scripts, tables keep their first order.
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

function compare(a, b, numeric, direction) {
  if (!numeric) return direction * collator.compare(a.textContent, b.textContent);
  const [x, y] = [a.dataset.sort, b.dataset.sort];
  // Cells without a value stay last, whichever way the column is sorted.
  if (x === undefined || y === undefined) return (x === undefined) - (y === undefined);
  return direction * (x - y);
}

function sortBy(head) {
  const ascending = head.getAttribute("aria-sort") !== "ascending";
  for (const other of head.parentElement.cells) other.removeAttribute("aria-sort");
  head.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const body = head.closest("table").tBodies[0];
  const cells = Array.from(body.rows, (row) => row.cells[head.cellIndex]);
  const numeric = cells.some((cell) => "sort" in cell.dataset);
  cells.sort((a, b) => compare(a, b, numeric, ascending ? 1 : -1));
  body.append(...cells.map((cell) => cell.parentElement));
}

for (const head of document.querySelectorAll("table.sortable thead th")) {
  const button = document.createElement("button");
  button.type = "button";
  button.append(...head.childNodes);
  button.addEventListener("click", () => sortBy(head));
  head.append(button);
}
