// Saves each version that an edit in this tab makes. Opening or looking at one saves nothing.
const seen = new Set();
let hasAskedToPersist = false;

function changed() {
  syncSpares();
  redraw();
}

// `before` is what the tab showed. If that wasn't the latest, the latest is newer work, and is kept.
function save(version, before) {
  const [latest] = versions(version.id);
  const isLate = latest?.at > version.at;
  if (latest && !isLate && stampOf(latest) !== stampOf(before)) setAside(latest);
  document.body.toggleAttribute("data-not-saving", !(isLate ? setAside : store)(version));
  thin(version.id);
  deleted.delete(version.id);
  if (!hasAskedToPersist) navigator.storage?.persist?.();
  hasAskedToPersist = true;
  syncSpares();
}

function show(version) {
  const before = shown;
  shown = version;
  // A server that has restarted since an edit can't say that it was one. It is then later than any save.
  const [latest] = versions(version.id);
  const isEdit = version.change || (before && version.at > (latest?.at ?? (before.at ? Infinity : 0)));
  if (isEdit && !seen.has(stampOf(version))) save(version, before);
  seen.add(stampOf(version));
  redraw();
}

let heard;
function notice() {
  const text = $("#shown")?.textContent;
  if (text && text !== heard) show(JSON.parse((heard = text)));
  else draw();
}

document.addEventListener("so-drawn", notice);
window.addEventListener("storage", redraw);
window.addEventListener("pageshow", redraw); // A frozen tab hears nothing of other tabs' work.
document.addEventListener("visibilitychange", redraw);
notice();
syncSpares(0);

// A save opens within Community Cloud's frame, and Streamlit tells its host only of later changes of address.
if (parent !== window) parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: location.search }, "/");
