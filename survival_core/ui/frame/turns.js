// The browser and the server take turns: one input, then its answer.
//
// Streamlit sends the value of every widget with each input, and lets a later input cancel an earlier one.
// So a tap made before the last answer has arrived can be lost, or bring old values back. Here each input
// waits in line, and is handed to Streamlit's own widget when the page is up to date.

const DOUBLE_TAP_MS = 400;
const LONGEST_WAIT_FOR_A_CONTROL_MS = 4000;
const TABLE_DELAY_MS = 300; // An editable table sends its edit a moment late.
const RUN_REQUEST = 0x5a; // The first byte of a message that asks for a run.

const FIELD = ":is(.stTextInput, .stNumberInput) input:not(.stForm *)";
const DROPDOWN = ":is(.stSelectbox, .stMultiSelect) [role=group]";
const TAPPABLE = `
  :is(.stButton, .stDownloadButton, .stFormSubmitButton, .stMenuButton, [data-testid=stNumberInputContainer]) button,
  .stButtonGroup [role=radio], .stCheckbox input, .stLinkButton a, .stExpander > details > summary,
  ${DROPDOWN} button, button[data-copy]`;
// A tap on one of these is meant for the control inside. That includes a button which is disabled for now.
const SURROUND = `.stButton, .stDownloadButton, .stCheckbox label, ${DROPDOWN}`;

const $ = (selector) => document.querySelector(selector);
const app = $("[data-testid=stApp]");
const connected = () => app.dataset.testConnectionState === "CONNECTED";
const running = () => app.dataset.testScriptState !== "notRunning" || $("[data-testid=stSkeleton]");
const turn = () => $(".st-key-hidden-turn input")?.value; // New with each answer: see visit/turns.py.
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const until = async (isSo) => {
  while (!isSo()) await pause(4);
};

const line = []; // Inputs not yet answered: functions that hand one to Streamlit.
let draft = null; // An input that is still being typed.
let asked = null; // The turn in which a run was last asked for, until it is answered.
let handing = false; // Whether the present event is one of ours.
let cutOff = false; // Whether the connection has dropped since a run was last asked for.
let drops = 0;

function answered() {
  if (asked && (turn() ? turn() !== asked.turn : !running())) asked = null;
  return connected() && !cutOff && !asked;
}

function join(input) {
  if (line.push(input) === 1) serve();
}

async function serve() {
  document.body.dataset.waiting = "";
  while (line.length) {
    await pause(0);
    await until(answered);
    const [address, dropsBefore] = [location.href, drops];
    await line[0]().catch(console.error);
    await pause(0); // Streamlit takes one timer to send,
    await pause(0); // and may set it after ours.
    await until(answered);
    const wasLost = drops > dropsBefore && location.href === address;
    if (!wasLost) line.shift();
  }
  delete document.body.dataset.waiting;
}

// Asking for a run ends the browser's turn, whatever caused it.
let hasNewEntry = false;
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (message) {
  if (message[0] === RUN_REQUEST) {
    [asked, cutOff, hasNewEntry] = [{ turn: turn() }, false, false];
    if (!line.length) join(async () => {});
  }
  send.call(this, message);
};

// Streamlit changes the link and then the page. The address in between doesn't belong in the history.
history.pushState = function (...entry) {
  History.prototype[hasNewEntry ? "replaceState" : "pushState"].apply(history, entry);
  hasNewEntry = true;
};

// A server that has forgotten the page ignores its widgets until a run has drawn them again.
new MutationObserver(() => {
  if (!connected()) [cutOff, drops] = [true, drops + 1];
  else if (cutOff) hand(() => $(".st-key-hidden-resume button").click());
}).observe(app, { attributeFilter: ["data-test-connection-state"] });

function hand(events) {
  handing = true;
  events();
  handing = false;
}

const keyOf = (control) => control.closest("[class*=st-key-]").className.match(/st-key-\S+/)[0];
const nameOf = (control) => control.ariaLabel ?? control.dataset.copy ?? control.querySelector("p")?.textContent;

// An input for a control, which by its turn may have been drawn anew, or have gone.
function forControl(control, use) {
  const [key, name] = [keyOf(control), nameOf(control)];
  const find = () => [...document.querySelectorAll(`.${key} ${control.localName}`)].find((c) => nameOf(c) === name);
  const input = async () => {
    const deadline = performance.now() + LONGEST_WAIT_FOR_A_CONTROL_MS;
    const isFresh = () => find() && !find().closest("[data-stale=true]");
    await until(() => isFresh() || !running() || performance.now() > deadline);
    if (find()) return use(find());
    $("#missed")?.animate({ display: ["block", "block"] }, 5000);
  };
  return Object.assign(input, { control, key });
}

const press = (field, key) => hand(() => field.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })));

async function write(field, text) {
  if (field.value === text) return;
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(field, text);
  hand(() => field.dispatchEvent(new Event("input", { bubbles: true })));
  await pause(0);
}

const typing = (control, text) =>
  Object.assign(
    forControl(control, async (field) => {
      await write(field, text);
      press(field, "Enter");
      await pause(0);
      if (draft?.control === field) await write(field, draft.text);
      else if (document.activeElement !== field) hand(() => field.dispatchEvent(new FocusEvent("focusout", { bubbles: true })));
    }),
    { text },
  );

function finishDraft() {
  if (draft) join(draft);
  draft = null;
}

let lastTap = {};
function tap(control, at) {
  if (!connected() && !control.dataset.copy) return; // It is greyed out.
  const key = keyOf(control);
  if (key.startsWith("st-key-once-") && key === lastTap.key && at - lastTap.at < DOUBLE_TAP_MS) return;
  lastTap = { key, at };
  finishDraft();
  if (!connected() && !line.length) return hand(() => control.click());
  join(forControl(control, async (found) => hand(() => found.click())));
}

const withhold = (event) => (event.preventDefault(), event.stopPropagation());
const listen = (type, handle) => document.addEventListener(type, (event) => handing || handle(event, event.target), true);

listen("click", (click, target) => {
  if (target.closest(".stTooltipIcon:has([aria-label^=Help])") || click.ctrlKey || click.metaKey) return;
  const control = target.closest(TAPPABLE) ?? [...(target.closest(SURROUND)?.querySelectorAll(TAPPABLE) ?? [])].at(-1);
  if (!control) return;
  withhold(click);
  tap(control, click.timeStamp);
});

listen("pointerdown", (event, target) => {
  if (target.closest(DROPDOWN)) event.stopPropagation(); // It would open at once.
  if (target.closest(".stDataFrame, #portal")) {
    finishDraft();
    draft = () => pause(TABLE_DELAY_MS);
  }
});

listen("input", (event, target) => {
  if (!target.matches(FIELD)) return;
  if (draft?.control !== target) finishDraft();
  [draft, lastTap] = [typing(target, target.value), {}];
});

listen("focusout", (event, target) => {
  if (draft?.control === target) finishDraft();
  if (line.some((input) => input.control === target && "text" in input)) event.stopPropagation();
});

listen("keydown", (event, target) => {
  const { key } = event;
  if (target.matches(FIELD) && !event.isComposing) {
    const steps = target.type === "number" && ["ArrowUp", "ArrowDown"].includes(key);
    if (!steps && key !== "Enter") return;
    withhold(event);
    finishDraft();
    if (steps && !(event.repeat && line.length)) join(forControl(target, async (field) => press(field, key)));
  } else if (target.matches(".stButtonGroup [role=radio]") && [" ", "Enter"].includes(key)) {
    withhold(event);
    tap(target, event.timeStamp);
  }
});

// Locking a phone finishes what was being typed. So does a page that takes the field away.
document.addEventListener("visibilitychange", finishDraft);
new MutationObserver(() => draft?.control?.isConnected === false && finishDraft()).observe(app, {
  childList: true,
  subtree: true,
});

// Back and Forward wait their turn too, where the browser lets a jump be put off.
let jumping = false;
window.navigation?.addEventListener("navigate", (jump) => {
  if (jump.navigationType !== "traverse" || !jump.cancelable || jumping || !(draft || line.length || cutOff)) return;
  jump.preventDefault();
  finishDraft();
  // One step is from wherever the edits before it lead. A longer jump was picked from a list.
  const { key, index } = jump.destination;
  const steps = index - navigation.currentEntry.index;
  join(async () => {
    const entries = navigation.entries();
    const to = Math.abs(steps) === 1 ? entries[navigation.currentEntry.index + steps] : entries.find((e) => e.key === key);
    jumping = true;
    if (to) await navigation.traverseTo(to.key).finished.catch(() => {});
    await pause(20);
    jumping = false;
  });
});

// Elsewhere, only Streamlit's hearing of it can wait. Otherwise an answer on its way would overwrite that entry.
window.addEventListener(
  "popstate",
  (event) => {
    if (handing || jumping || !(draft || line.length || cutOff)) return;
    event.stopImmediatePropagation();
    finishDraft();
    join(async () => hand(() => window.dispatchEvent(event)));
  },
  true,
);
