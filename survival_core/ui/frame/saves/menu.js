// The Campaigns menu, the bare address's offer, and the notice that a tab has fallen behind.
let shown = null; // The version that this tab shows: see saves.py.
const deleted = new Map(); // By id. Until the page is left, a deletion can be taken back.
const unfolded = new Set();

const when = ({ at }) => new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
const note = (...words) => make("small", { className: "note" }, ...words);
const quoted = (version) => make("span", {}, "“", make("bdi", {}, titleOf(version)), "”");
const isShown = (version) => version.id === shown?.id && version.at === shown.at;
const whenOrOpen = (version) => (isShown(version) ? "Open now" : when(version));
const opener = (version, ariaLabel, ...words) => make("a", { href: addressOf(version), ariaLabel }, ...words);

function earlierVersions(latest, earlier) {
  const line = (version) => {
    const name = version.name === latest.name ? [] : [quoted(version), ": "];
    const mark = version.isSetAside ? [" ", make("mark", {}, "Set aside")] : [];
    const words = [version.change || "As saved", ...mark, note(...name, `${version.about} · ${whenOrOpen(version)}`)];
    return make("li", {}, make("a", { href: addressOf(version) }, ...words));
  };
  const remember = ({ target }) => unfolded[target.open ? "add" : "delete"](latest.id);
  const summary = make("summary", {}, `Earlier versions (${earlier.length})`);
  return make("details", { open: unfolded.has(latest.id), ontoggle: remember }, summary, make("ul", {}, ...earlier.map(line)));
}

function row(campaign) {
  const [latest, ...earlier] = campaign;
  const [title, isGone] = [titleOf(latest), campaign === deleted.get(latest.id)];
  const toggle = () => {
    if (isGone && campaign.every(store)) deleted.delete(latest.id);
    if (!isGone) deleted.set(latest.id, versions(latest.id)).get(latest.id).forEach(erase);
    changed();
  };
  const action = isGone ? "Restore" : "Delete";
  const button = make("button", { onclick: toggle, ariaLabel: `${action} ${title}` }, action);
  const name = make("strong", {}, title);
  if (isGone) return make("li", {}, make("s", {}, name, note("Deleted")), button);
  const lastChange = latest.change ? [note(`Last change: ${latest.change}`)] : [];
  const link = opener(latest, `Open ${title}`, name, note(`${latest.about} · ${whenOrOpen(latest)}`), ...lastChange);
  return make("li", {}, link, button, ...(earlier.length ? [earlierVersions(latest, earlier)] : []));
}

function rows() {
  const all = [...campaigns(), ...deleted.values()].filter(([latest]) => latest).sort(([a], [b]) => b.at - a.at);
  return all.length ? all.map(row) : [make("li", { className: "aside" }, "None yet. Any edit is saved here.")];
}

// The latest work, and the latest named campaign if that is another. An example is offered only for want of either.
function offers() {
  const latest = location.search ? [] : campaigns().map(([newest]) => newest);
  const offered = new Set([latest.find(isNamed), latest.find((each) => !each.isExample) ?? latest[0]]);
  const offer = (version) => make("a", { href: addressOf(version), className: "notice info" }, `Carry on with ${titleOf(version)}`, note(version.about));
  return [...offered].filter(Boolean).map(offer);
}

function behind() {
  const notice = (version, link, ...words) => [make("p", { className: "notice info", role: "status" }, ...words, opener(version, link, link))];
  const [latest] = versions(shown.id);
  if (latest?.at > shown.at) return notice(latest, "Open the latest", "This is an older version of ", quoted(latest), ". If you edit it, the newer one is kept under Campaigns. ");
  const isFromALink = !latest && isNamed(shown) && !new URLSearchParams(location.search).has("c");
  const [ours] = (isFromALink && campaigns().find(([each]) => each.name === shown.name)) || [];
  return ours ? notice(ours, "Open yours", "This is a link's copy of ", quoted(ours), ". If you edit it, it is saved beside your own. ") : [];
}

const isMenuOpen = () => document.body.dataset.menu === "campaigns";
let changes = 0;

// Each slot is filled again only when it is new, or storage has changed.
function draw() {
  const slots = [[isMenuOpen() && $("#saves"), rows], [$("#carry-on"), offers], [$("#behind"), behind]];
  for (const [slot, contents] of shown ? slots : []) {
    if (!slot || slot.drawnAt === changes) continue;
    slot.drawnAt = changes;
    slot.replaceChildren(...contents());
  }
}

function redraw() {
  changes++;
  if (!location.search) document.documentElement.toggleAttribute("data-has-saves", versions().length > 0);
  draw();
}

document.addEventListener("so-menu", () => {
  $("#backup-result")?.replaceChildren();
  redraw();
});
