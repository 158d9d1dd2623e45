// One dialog for taking away any chart, table or spreadsheet that the page shows. It shares copy_buttons.js's scope.
const SHOWN = ":is(.st-key-views, .st-key-foot)";
const all = (selector) => [...document.querySelectorAll(`${SHOWN} ${selector}`)].filter((each) => !isGone(each));

function asMarkdown(table, hasPins = table.closest(".st-key-pins")) {
  const words = (cell) => [...cell.childNodes].map((node) => (node.matches?.(".note") ? ` (${node.textContent})` : node.textContent));
  const [header, ...rows] = [...table.rows].map((row) => [...row.cells].map((cell) => plain(words(cell).join("").trim())));
  const rule = [...table.rows[0].cells].map((cell) => (cell.matches(".n") ? "---:" : "---"));
  const lines = [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [...lines, "", plain($(hasPins ? "#rules-of-pins" : "#rules-in-use")?.textContent ?? "")].join("\n");
}

// Its heading, or for want of one its columns.
function titleOf(table) {
  let before = table.closest(".risks") ?? table.parentElement;
  while ((before = before.previousElementSibling) && !before.matches("h2, .scroll"));
  return before?.matches("h2") ? before.firstChild.textContent : [...table.rows[0].cells].map((cell) => cell.textContent).join(", ");
}

const action = (label, onclick) => make("button", { onclick }, label);
const markdown = (text) => action("Markdown", ({ target }) => offer(target, text()));
const item = (title, ...actions) => make("li", {}, make("span", {}, title), ...actions);

function ofChart(chart) {
  const table = () => make("div", { innerHTML: chart.table }).querySelector("table"); // The server has escaped it.
  const figures = chart.table ? [markdown(() => asMarkdown(table(), chart.figure.hasPins))] : [];
  return item(chart.ariaLabel, action("PNG", chart.save), ...figures);
}

function chooseExport() {
  const items = [
    ...all(".chart").filter((chart) => chart.figure).map(ofChart),
    ...all(".scroll > table:not(.chart-foot *)").map((table) => item(titleOf(table), markdown(() => asMarkdown(table)))),
    ...all("[class*=st-key-export-] button").map((file) => item(file.querySelector("p").textContent, action("CSV", () => file.click()))),
    ...all("#log-text").map((log) => item("The log", markdown(() => plain(log.textContent)))),
  ];
  const words = items.length ? "PNG saves a picture. Markdown copies a table, for a forum or a wiki." : "This view has no chart or table.";
  showDialog("Export", make("h2", {}, "Export"), make("p", { className: "aside" }, words), make("ul", {}, ...items));
}

document.addEventListener("click", ({ target }) => {
  if (target.matches?.("[data-export=choose]")) chooseExport();
  if (target.matches?.("[data-export=page]")) window.print();
});
