// The browser's history: one entry for each turn, and jumps that overwrite none.

const PICKING_MS = 400;

let entry = "due"; // What this turn has in the history: one that is "due", "made" or to be "kept".
let newestEntryAt = 0;

// One entry for a turn. Streamlit changes the link and then the page, and the address in between means nothing.
history.pushState = history.replaceState = (...address) => {
  if (entry === "kept") return;
  History.prototype[entry === "due" ? "pushState" : "replaceState"].apply(history, address);
  [entry, newestEntryAt] = ["made", performance.now()];
};

// Back and Forward wait their turn too, where the browser lets a jump be put off.
const PUT_OFF = Symbol("a jump that has had its wait");
let isOurJump = false;
window.navigation?.addEventListener("navigate", (jump) => {
  if (jump.navigationType !== "traverse" || jump.info === PUT_OFF || !jump.cancelable || !isBusy()) return;
  jump.preventDefault();
  finishDraft();
  // One step is from wherever the edits before it lead. A longer jump was picked from a list, which takes a while.
  const { key, index } = jump.destination;
  const steps = index - navigation.currentEntry.index;
  const isOneStep = index >= 0 && (Math.abs(steps) === 1 || performance.now() - newestEntryAt < PICKING_MS);
  join(async () => {
    const entries = navigation.entries();
    const to = isOneStep ? entries[navigation.currentEntry.index + Math.sign(steps)] : entries.find((e) => e.key === key);
    if (!to) return;
    isOurJump = true;
    await navigation.traverseTo(to.key, { info: PUT_OFF }).finished.catch(console.error);
    await pause(0); // Streamlit hears of it after we do.
    isOurJump = false;
  });
});

// Elsewhere the jump wins. An answer already on its way must not overwrite the entry, and Undo has its change.
// It may lead to another campaign or member, so waiting taps go, and typing counts only in the very same field.
window.addEventListener("popstate", () => {
  entry = "kept";
  if (isOurJump) return;
  finishDraft();
  let isBehindATap = false;
  for (const input of line) {
    input.isOvertaken = true;
    isBehindATap ||= input.control && !input.which;
    if (input.which) input.which.isBound = !isBehindATap;
  }
});
