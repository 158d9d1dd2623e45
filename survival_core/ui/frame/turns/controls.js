// Taps, typing and keys, withheld from Streamlit until their turn.

const NOTICE_MS = 5000;
const DOUBLE_TAP_MS = 400;
const LONGEST_WAIT_FOR_A_CONTROL_MS = 4000;
const TABLE_DELAY_MS = 300; // An editable table sends its edit a moment late.
const STEPS = { Increment: "ArrowUp", Decrement: "ArrowDown" };
const FIELD = ":is(.stTextInput, .stNumberInput) input:not(.stForm *)";
const DROPDOWN = ":is(.stSelectbox, .stMultiSelect) [role=group]";
const TAPPABLE = `
  :is(.stButton, .stDownloadButton, .stFormSubmitButton, .stMenuButton, [data-testid=stNumberInputContainer]) button,
  .stButtonGroup [role=radio], .stCheckbox input, .stLinkButton a, :is(#saves, #carry-on, #behind) a, .stExpander > details > summary,
  ${DROPDOWN} button, button[data-copy], button[data-export]`;
// A tap on one of these is meant for the control inside. That includes a button which is disabled for now.
const SURROUND = `.stButton, .stDownloadButton, .stCheckbox label, ${DROPDOWN}`;

const keyOf = (control) => control.closest("[class*=st-key-]").className.match(/st-key-\S+/)[0];

function nameOf(control) {
  const { name, copy, opens, option, pane, table } = control.dataset;
  if (control.dataset.for) return `${control.dataset.for} ${name ?? option}`;
  const label = control.querySelector("p")?.textContent;
  // “Play day 6” is the same button as “Play day 5”.
  return control.ariaLabel ?? copy ?? opens ?? pane ?? table ?? control.dataset.export ?? (control.closest(".stButton") ? label?.replace(/\d+/g, "") : label);
}

// A key's end says whose control it is. What is typed after a tap on Add member is for the newcomer,
// so an input goes to the same kind of control, whoever it belongs to by then.
const roleOf = (key) => key.split("--")[0];
const selectorOf = ({ key, isBound }) => (isBound || roleOf(key) === key ? `.${key}` : `[class*="${roleOf(key)}--"]`);
const alike = (which) => [...document.querySelectorAll(`${selectorOf(which)} ${which.kind}`)].filter((each) => !isGone(each) && nameOf(each) === which.name);
const counterpart = (which) => alike(which)[which.index];

function describe(control) {
  const which = { key: keyOf(control), kind: control.localName, name: nameOf(control) };
  return { ...which, index: Math.max(0, alike(which).indexOf(control)) };
}

function sayMissed() {
  document.body.dataset.missed = "";
  setTimeout(() => delete document.body.dataset.missed, NOTICE_MS);
}

// An input for a control, which by its turn may have been drawn anew, or have gone.
function forControl(control, use, which = describe(control)) {
  const find = () => counterpart(which);
  const input = async () => {
    const deadline = performance.now() + LONGEST_WAIT_FOR_A_CONTROL_MS;
    const isFresh = () => find() && !find().closest("[data-stale=true]");
    await until(() => isFresh() || !running() || performance.now() > deadline);
    return find() ? use(find()) : sayMissed();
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
  if (!connected() && !control.dataset.copy && !control.dataset.export) return; // It is greyed out.
  const key = keyOf(control);
  if (key.startsWith("st-key-once-") && key === lastTap.key && at - lastTap.at < DOUBLE_TAP_MS) return;
  lastTap = { key, at };
  finishDraft();
  if (!connected() && !line.length) return click(control); // Copying needs no server.
  const step = !control.closest(".stForm") && STEPS[control.ariaLabel];
  if (step) join(stepping(control.closest(".stNumberInput").querySelector("input"), step));
  else if (control.matches("a:not(.stLinkButton *)")) join(async () => location.assign(control.href));
  else join(forControl(control, click));
}

// On a new page, Streamlit fetches the code for each kind of control before it draws one.
const arrived = (selector) => until(() => $(selector)).then(() => $(selector));

inTurn.run = (work) => join(async () => work());
inTurn.rerun = () => join(async () => click(await arrived(".st-key-hidden-resume button")));
inTurn.enter = (key, text) => join(async () => enter(await arrived(`.st-key-${key} input`), text()));

const withhold = (event) => (event.preventDefault(), event.stopPropagation());
const listen = (type, handle) => document.addEventListener(type, (event) => handing || handle(event, event.target), true);

// A button of our own stands in for a hidden control: see markup.stand_in.
// That control may not have arrived yet, or may be about to change, so it is looked for in its turn.
function tapFor(standIn) {
  const { for: key, option, name } = standIn.dataset;
  const choose = async () => {
    const controls = [...document.querySelectorAll(`:is(.st-key-${key}, [class*="st-key-${key}--"]) button`)].filter((each) => !isGone(each));
    const control = name ? controls.find((each) => nameOf(each) === name) : controls[option];
    return control ? click(control) : sayMissed();
  };
  if (!connected()) return;
  lastTap = {};
  finishDraft();
  join(Object.assign(choose, { control: standIn }));
}

// One that is drawn anew while the mouse is down on it gets no click.
let pressed = null;
listen("mousedown", (event, target) => (pressed = target.closest("[data-for]")));
listen("mouseup", (event) => pressed && !pressed.isConnected && tapFor(pressed));

listen("click", (event, target) => {
  if (target.closest("[data-for]")) return tapFor(target.closest("[data-for]"));
  if (target.closest(".stTooltipIcon:has([aria-label^=Help])") || event.ctrlKey || event.metaKey) return;
  const control = target.closest(TAPPABLE) ?? [...(target.closest(SURROUND)?.querySelectorAll(TAPPABLE) ?? [])].at(-1);
  if (target.closest("[role=option], [role=menuitem]")) join(nothing()); // A list opens only in its turn.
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

listen("input", (event, target) => {
  if (!target.matches(FIELD)) return;
  if (draft?.control !== target) finishDraft();
  [draft, lastTap] = [typing(target, target.value), {}];
});

listen("focusout", (event, target) => {
  // Chromium reports this of a field that is being replaced too, and focus.js then carries the typing on.
  if (draft?.control === target) queueMicrotask(() => !isGone(target) && draft?.control === target && finishDraft());
  if ([draft, ...line].some((input) => input?.control === target && input.text !== undefined)) event.stopPropagation();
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

// Locking a phone finishes what was being typed.
document.addEventListener("visibilitychange", finishDraft);

// A reload gives no time for a turn, so what was being typed is entered afterwards.
const UNFINISHED = "survival-odds/unfinished";
try {
  const left = JSON.parse(sessionStorage.getItem(UNFINISHED));
  sessionStorage.removeItem(UNFINISHED);
  if (left?.address === location.href) join(typing(null, left.text, left.which));
  window.addEventListener("pagehide", () => {
    // Whatever was typed behind a tap may be for somebody whom that tap would have picked.
    const waiting = [...line, draft].filter(Boolean);
    const { text, which } = (waiting.every((input) => input.which) && waiting.at(-1)) || {};
    if (which) sessionStorage.setItem(UNFINISHED, JSON.stringify({ address: location.href, text, which }));
  });
} catch {} // Storage is blocked, which the page says.
