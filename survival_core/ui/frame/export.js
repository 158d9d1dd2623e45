// One dialog for taking away any chart, table or spreadsheet that the page shows. It shares copy_buttons.js's scope.
const SHOWN = ":is(.st-key-views, .st-key-foot)";
const all = (selector) => [...document.querySelectorAll(`${SHOWN} ${selector}`)].filter((each) => !isGone(each));

function tableLines(table) {
  const words = (cell) => [...cell.childNodes].map((node) => (node.matches?.(".note") ? ` (${node.textContent})` : node.textContent));
  const [header, ...rows] = [...table.rows].map((row) => [...row.cells].map((cell) => plain(words(cell).join("").trim())));
  const rule = [...table.rows[0].cells].map((cell) => (cell.matches(".n") ? "---:" : "---"));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function asMarkdown(table, hasPins = table.closest(".st-key-pins")) {
  return `${tableLines(table)}\n\n${plain($(hasPins ? "#rules-of-pins" : "#rules-in-use")?.textContent ?? "")}`;
}

// One part of a post: see rules/post.py. The Share menu's link says where the app is, even within a host's frame.
function postPart(part) {
  const words = plain([...part.childNodes].map((node) => (node.matches?.(".badge") ? ` (${node.textContent.toLowerCase()})` : node.textContent)).join(""));
  const link = part.querySelector("a");
  if (link) return `[${words}](${new URL(link.getAttribute("href"), $("#page-link").textContent || location.href)})`;
  if (part.matches(".scroll")) return tableLines(part.firstChild);
  if (part.matches("ul")) return [...part.children].map((each) => `- ${plain(each.textContent)}`).join("\n");
  return { H2: "## ", H3: "### ", P: "" }[part.tagName] + words;
}

// The link comes last, so a post that has it is whole.
const isPostReady = () => all(".post a").length && !$("[data-stale=true] .post");
const copyPost = (button) => offer(button, all(".post > *").map(postPart).join("\n\n"));

async function savePictures() {
  for (const chart of all(".chart")) await chart.save();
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
  const work = { post: copyPost, pictures: savePictures }[target.dataset?.export];
  if (work) isPostReady() ? work(target) : say(target, "Not ready yet");
});
