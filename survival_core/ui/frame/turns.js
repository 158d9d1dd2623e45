// The browser and the server take turns: one input, then its answer.
//
// Streamlit sends the value of every widget with each input, and lets a later input cancel an earlier one.
// So a tap made before the last answer has arrived can be lost, or bring old values back. Here each input
// waits in line, and is handed to Streamlit's own widget when the page is up to date.

const DOUBLE_TAP_MS = 400;
const LONGEST_WAIT_FOR_A_CONTROL_MS = 4000;
const TABLE_DELAY_MS = 300; // An editable table sends its edit a moment late.
const RUN_REQUEST = 0x5a; // The first byte of a message that asks for a run.

const STEPS = { Increment: "ArrowUp", Decrement: "ArrowDown" };
const FIELD = ":is(.stTextInput, .stNumberInput) input:not(.stForm *)";
const DROPDOWN = ":is(.stSelectbox, .stMultiSelect) [role=group]";
const TAPPABLE = `
  :is(.stButton, .stDownloadButton, .stFormSubmitButton, .stMenuButton, .st-key-campaigns, [data-testid=stNumberInputContainer]) button,
  .stButtonGroup [role=radio], .stCheckbox input, .stLinkButton a, :is(#saves, #carry-on) a, .stExpander > details > summary,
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
let entry = "due"; // What this turn has in the history: one that is "due", "made" or to be "kept".
let newestEntryAt = 0;

function answered() {
  if (asked && (turn() ? turn() !== asked.turn : !running())) asked = null;
  return connected() && !cutOff && !asked;
}

const isBusy = () => draft || line.length || cutOff;
const nothing = async () => {};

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
    if (location.href !== address) selectShown();
  }
  delete document.body.dataset.waiting;
}

// Asking for a run ends the browser's turn, whatever caused it.
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (message) {
  if (message[0] === RUN_REQUEST) {
    [asked, cutOff, entry] = [{ turn: turn() }, false, "due"];
    if (!line.length) join(nothing);
  }
  send.call(this, message);
};

// One entry for a turn. Streamlit changes the link and then the page, and the address in between means nothing.
history.pushState = history.replaceState = (...address) => {
  if (entry === "kept") return;
  History.prototype[entry === "due" ? "pushState" : "replaceState"].apply(history, address);
  [entry, newestEntryAt] = ["made", performance.now()];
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

const describe = (control) => ({ key: keyOf(control), kind: control.localName, name: nameOf(control) });

// An input for a control, which by its turn may have been drawn anew, or have gone.
function forControl(control, use, { key, kind, name } = describe(control)) {
  const find = () => [...document.querySelectorAll(`.${key} ${kind}`)].find((each) => nameOf(each) === name);
  const input = async () => {
    const deadline = performance.now() + LONGEST_WAIT_FOR_A_CONTROL_MS;
    const isFresh = () => find() && !find().closest("[data-stale=true]");
    await until(() => isFresh() || !running() || performance.now() > deadline);
    if (find()) return use(find());
    $("#missed")?.animate({ display: ["block", "block"] }, 5000);
  };
  return Object.assign(input, { control });
}

const press = (field, key) => hand(() => field.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })));

async function write(field, text) {
  if (field.value === text) return;
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value").set.call(field, text);
  hand(() => field.dispatchEvent(new Event("input", { bubbles: true })));
  await pause(0);
}

const isTyping = (field) => [draft, ...line.slice(1)].some((input) => input?.text !== undefined && input.control === field);

// Changes a field, and then puts back whatever the user has since begun to type in it.
async function change(field, how) {
  await how();
  await pause(0);
  if (draft?.control === field) await write(field, draft.text);
}

async function enter(field, text) {
  await write(field, text);
  press(field, "Enter");
  if (document.activeElement !== field) hand(() => field.dispatchEvent(new FocusEvent("focusout", { bubbles: true })));
}

const typing = (control, text, which = describe(control)) =>
  Object.assign(
    forControl(control, (field) => change(field, () => enter(field, text)), which),
    { text, which },
  );

const stepping = (control, key) =>
  forControl(control, (field) =>
    change(field, async () => {
      if (isTyping(field)) await enter(field, "").then(() => pause(0)); // A blank field goes back to its value.
      press(field, key);
    }),
  );

function finishDraft() {
  if (draft) join(draft);
  draft = null;
}

async function click(control) {
  // A list closes when the page scrolls, so any scrolling comes first.
  if (control.closest(DROPDOWN)) {
    const { top } = control.getBoundingClientRect();
    control.scrollIntoView({ block: "nearest" });
    if (control.getBoundingClientRect().top !== top) await pause(100);
  }
  hand(() => control.click());
}

let lastTap = {};
function tap(control, at) {
  if (!connected() && !control.dataset.copy) return; // It is greyed out.
  const key = keyOf(control);
  if (key.startsWith("st-key-once-") && key === lastTap.key && at - lastTap.at < DOUBLE_TAP_MS) return;
  lastTap = { key, at };
  finishDraft();
  if (!connected() && !line.length) return click(control); // Copying needs no server.
  const step = !control.closest(".stForm") && STEPS[control.ariaLabel];
  if (step) join(stepping(control.closest(".stNumberInput").querySelector("input"), step));
  else join(forControl(control, click));
}

const withhold = (event) => (event.preventDefault(), event.stopPropagation());
const listen = (type, handle) => document.addEventListener(type, (event) => handing || handle(event, event.target), true);

listen("click", (event, target) => {
  if (target.closest(".stTooltipIcon:has([aria-label^=Help])") || event.ctrlKey || event.metaKey) return;
  const control = target.closest(TAPPABLE) ?? [...(target.closest(SURROUND)?.querySelectorAll(TAPPABLE) ?? [])].at(-1);
  if (target.closest("[role=option], [role=menuitem]")) join(nothing); // A list opens only in its turn.
  if (!control) return;
  withhold(event);
  tap(control, event.timeStamp);
});

listen("pointerdown", (event, target) => {
  if (target.closest(DROPDOWN)) event.stopPropagation(); // It would open at once.
  if (target.closest(".stDataFrame, #portal")) {
    finishDraft();
    draft = () => pause(TABLE_DELAY_MS);
  }
});

// Typing replaces what a field shows, as on a calculator. That goes for a value which arrives late, too.
function selectShown() {
  if (!draft && document.activeElement.matches(FIELD)) document.activeElement.select();
}
listen("focusin", selectShown);

listen("input", (event, target) => {
  if (!target.matches(FIELD)) return;
  if (draft?.control !== target) finishDraft();
  [draft, lastTap] = [typing(target, target.value), {}];
});

listen("focusout", (event, target) => {
  if (draft?.control === target) finishDraft();
  if (line.some((input) => input.control === target && input.text !== undefined)) event.stopPropagation();
});

listen("keydown", (event, target) => {
  const { key } = event;
  if (target.matches(FIELD) && !event.isComposing) {
    const steps = target.type === "number" && Object.values(STEPS).includes(key);
    if (!steps && key !== "Enter") return;
    withhold(event);
    finishDraft();
    if (steps && !(event.repeat && line.length)) join(stepping(target, key));
  } else if (target.matches(".stButtonGroup [role=radio]") && [" ", "Enter"].includes(key)) {
    withhold(event);
    tap(target, event.timeStamp);
  }
});

// Locking a phone finishes what was being typed. So does a page that takes the field away.
document.addEventListener("visibilitychange", finishDraft);
document.addEventListener("so-drawn", () => draft?.control?.isConnected === false && finishDraft());

// A reload gives no time for a turn, so what was being typed is entered afterwards.
const UNFINISHED = "survival-odds/unfinished";
try {
  const left = JSON.parse(sessionStorage.getItem(UNFINISHED));
  sessionStorage.removeItem(UNFINISHED);
  if (left?.address === location.href) join(typing(null, left.text, left.which));
  window.addEventListener("pagehide", () => {
    const { text, which } = [...line, draft].findLast((input) => input?.which) ?? {};
    if (which) sessionStorage.setItem(UNFINISHED, JSON.stringify({ address: location.href, text, which }));
  });
} catch {} // Storage is blocked, which the page says.

// One observer serves all our scripts.
new MutationObserver(() => document.dispatchEvent(new Event("so-drawn"))).observe(document.body, {
  childList: true,
  subtree: true,
});

// Back and Forward wait their turn too, where the browser lets a jump be put off.
const PUT_OFF = Symbol("a jump that has had its wait");
window.navigation?.addEventListener("navigate", (jump) => {
  if (jump.navigationType !== "traverse" || jump.info === PUT_OFF || !jump.cancelable || !isBusy()) return;
  jump.preventDefault();
  finishDraft();
  // One step is from wherever the edits before it lead. A longer jump was picked from a list, which takes a while.
  const { key, index } = jump.destination;
  const steps = index - navigation.currentEntry.index;
  const isOneStep = index >= 0 && (Math.abs(steps) === 1 || performance.now() - newestEntryAt < DOUBLE_TAP_MS);
  join(async () => {
    const entries = navigation.entries();
    const to = isOneStep ? entries[navigation.currentEntry.index + Math.sign(steps)] : entries.find((e) => e.key === key);
    if (!to) return;
    await navigation.traverseTo(to.key, { info: PUT_OFF }).finished;
    await pause(0); // Streamlit hears of it after we do.
  });
});

// Elsewhere the jump wins. An answer already on its way must not overwrite the entry, and Undo has its change.
window.addEventListener("popstate", () => {
  entry = "kept";
  finishDraft();
});
