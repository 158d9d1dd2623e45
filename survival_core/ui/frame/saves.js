// Saved campaigns, in this browser's localStorage. The server keeps nothing: see saves.py.
//
// A save is overwritten only by an edit of the very thing that it holds. Any other edit starts a new one.
// So a link, an example, a jump back or a second tab can't cost anybody their campaign.
const FORMAT = 1;
const PREFIX = "survival-odds/save/";

const make = (tag, properties, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

let work = null; // What this tab shows: its name, code and page, and a digest of its entries.
const deleted = new Map(); // Until the page is left, a deletion can be taken back.

// Gives `otherwise` if storage is blocked or full, and says so.
function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    document.body.dataset.notSaving = "";
    return otherwise;
  }
}

function parse(text) {
  try {
    const save = JSON.parse(text);
    return typeof save?.code === "string" ? save : null;
  } catch {
    return null;
  }
}

// Newest first.
const saves = () =>
  withStorage((storage) => Object.entries(storage), [])
    .filter(([key, text]) => key.startsWith(PREFIX) && parse(text))
    .map(([key, text]) => ({ ...parse(text), key }))
    .sort((a, b) => b.at - a.at);

const holding = (digest) => saves().find((save) => save.digest === digest);
const newKey = () => PREFIX + Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

function write(key, { name, about, path, code, digest, at = Date.now() }) {
  withStorage((storage) => {
    storage.setItem(key, JSON.stringify({ format: FORMAT, name, about, path, code, digest, at }));
    delete document.body.dataset.notSaving;
  });
}

function keep(now) {
  const before = work;
  work = now;
  if (!before || now.origin === "opened") return;
  const same = holding(now.digest);
  if (!same && now.digest === before.digest) return; // Only a look, at something deleted or never saved.
  const edited = now.origin === "edited" && holding(before.digest);
  write((same ?? (edited || { key: newKey() })).key, now);
}

// Another tab has carried on from what this one shows. Both versions are kept.
window.addEventListener("storage", ({ key, oldValue, newValue }) => {
  if (!key?.startsWith(PREFIX) || !newValue) return;
  const old = parse(oldValue);
  if (old && old.digest === work?.digest && !holding(old.digest)) write(newKey(), old);
});

const titleOf = (save) => save.name || "Unnamed campaign";
const addressOf = (save) => `./${encodeURIComponent(save.path)}?s=${encodeURIComponent(save.code)}`;
const when = (save) => new Date(save.at).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });

function row(save) {
  const isGone = deleted.has(save.key);
  const toggle = () => {
    if (isGone) write(save.key, save);
    else withStorage((storage) => storage.removeItem(save.key));
    if (!deleted.delete(save.key)) deleted.set(save.key, save);
    list($("#saves"));
  };
  const state = isGone ? "Deleted" : save.digest === work?.digest ? "Open now" : when(save);
  const words = [make("strong", {}, titleOf(save)), make("small", { className: "note" }, `${save.about} · ${state}`)];
  const action = isGone ? "Restore" : "Delete";
  return make(
    "li",
    {},
    isGone ? make("s", {}, ...words) : make("a", { href: addressOf(save), ariaLabel: `Open ${titleOf(save)}` }, ...words),
    make("button", { onclick: toggle, ariaLabel: `${action} ${titleOf(save)}` }, action),
  );
}

function list(shelf) {
  const rows = [...saves(), ...deleted.values()].sort((a, b) => b.at - a.at).map(row);
  shelf.replaceChildren(...(rows.length ? rows : [make("li", { className: "aside" }, "None yet.")]));
  shelf.listed = work;
}

function offer(place) {
  const [latest] = location.search ? [] : saves();
  const words = latest && [`Carry on with ${titleOf(latest)}`, make("small", { className: "note" }, latest.about)];
  place.replaceChildren(...(latest ? [make("a", { href: addressOf(latest), className: "notice info" }, ...words)] : []));
  place.listed = work;
}

// A save opens within Community Cloud's frame, and Streamlit tells its host only of later changes of address.
if (parent !== window) parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: location.search }, "/");

let heard;
function notice() {
  const text = $("#work")?.textContent;
  if (text && text !== heard) keep(JSON.parse((heard = text)));
  for (const [place, fill] of [[$("#saves"), list], [$("#carry-on"), offer]]) {
    if (place && place.listed !== work) fill(place);
  }
}
document.addEventListener("so-drawn", notice);
notice();
