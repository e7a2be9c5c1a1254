"use strict";
// Sorts and filters the tables. Without it they are all there, whole and in order.
const texts = document.body.dataset;
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
// A longer table is printed as it is shown, so that a sweep does not take a hundred pages.
const MOST_PRINTED = 200;
const FILTER_FROM = 13;

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function compareCells(a, b) {
  const [x, y] = [a.dataset.v, b.dataset.v];
  if (x !== undefined && y !== undefined) return x - y || collator.compare(a.textContent, b.textContent);
  if (x !== undefined || y !== undefined) return x === undefined ? -1 : 1;
  return collator.compare(a.textContent, b.textContent);
}

function enliven(box) {
  const body = box.querySelector("tbody");
  const headers = [...box.querySelectorAll("th")];
  const rows = [...body.rows];
  const searchable = new Map(rows.map((row) => [row, folded([...row.cells].map((cell) => cell.textContent).join(" "))]));
  const tools = Object.assign(document.createElement("div"), { className: "tools" });
  const filter = Object.assign(document.createElement("input"), { type: "search", placeholder: texts.filter, ariaLabel: texts.filter });
  const count = Object.assign(document.createElement("span"), { role: "status" });
  const more = Object.assign(document.createElement("button"), { type: "button", textContent: texts.all });
  const firstRows = rows.length > 1.5 * texts.firstRows ? Number(texts.firstRows) : Infinity;
  let limit = firstRows;

  function show(most = limit) {
    const wanted = folded(filter.value).split(/\s+/);
    const matches = rows.filter((row) => wanted.every((word) => searchable.get(row).includes(word)));
    const shown = matches.slice(0, most);
    const fragment = document.createDocumentFragment();
    for (const row of shown) fragment.append(row);
    body.replaceChildren(fragment);
    const local = (value) => value.toLocaleString(document.documentElement.lang);
    count.textContent = texts.count.replace("{shown}", local(shown.length)).replace("{count}", local(rows.length));
    more.hidden = shown.length === matches.length;
    tools.classList.toggle("whole", shown.length === rows.length);
  }

  function sortBy(header, column) {
    const direction = header.ariaSort === "ascending" ? -1 : 1;
    for (const other of headers) other.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    rows.sort((a, b) => direction * compareCells(a.cells[column], b.cells[column]));
    show();
  }

  headers.forEach((header, column) => {
    header.replaceChildren(Object.assign(document.createElement("button"), { type: "button", textContent: header.textContent }));
    header.addEventListener("click", () => sortBy(header, column));
  });
  if (rows.length > FILTER_FROM && !box.classList.contains("unfolded")) {
    filter.addEventListener("input", () => show());
    more.addEventListener("click", () => show((limit = Infinity)));
    window.addEventListener("beforeprint", () => show(rows.length <= MOST_PRINTED ? Infinity : limit));
    window.addEventListener("afterprint", () => show());
    tools.append(filter, count, more);
    box.querySelector(".scroll").before(tools);
    show();
  }
}

document.querySelectorAll(".table").forEach(enliven);

// A link into the appendix unfolds the part that it leads to.
document.addEventListener("click", (event) => {
  const target = event.target.closest("a[href^='#']")?.hash.slice(1);
  document.getElementById(target)?.closest("details")?.setAttribute("open", "");
});
