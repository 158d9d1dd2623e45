// The players' page. The server sends each part as markup, and this shows it and asks for rolls.
const DOUBLE_TAP_MS = 400;
const NOTICE_MS = 6000;
const HERE = location.pathname.replace(/\/$/, "");
const CHARACTER = `survival-odds/character/${HERE.split("/").pop().toLowerCase()}`;
const LOST = "Not live: the connection is down, so this may be out of date. Trying again…";
const byId = (id) => document.getElementById(id);

let character = "";
try {
  character = localStorage.getItem(CHARACTER);
} catch {} // Storage is blocked, so the phone asks each time.

function showCharacter() {
  const cards = [...byId("cards").children];
  for (const card of cards) card.classList.toggle("yours", card.dataset.character === character);
  byId("picker").hidden = cards.some((card) => card.matches(".yours"));
}

function pick(picked) {
  character = picked;
  showCharacter();
  document.querySelector(picked ? ".yours .main" : "#picker button")?.focus({ preventScroll: true });
  try {
    localStorage.setItem(CHARACTER, picked);
  } catch {}
}

// Only what has changed is replaced, so somebody else's roll doesn't close a fold or take the focus.
function update(part, markup) {
  const [fresh, old] = [Object.assign(document.createElement("div"), { innerHTML: markup }), [...part.children]];
  if (!fresh.children.length || old.length !== fresh.children.length) return part.replaceChildren(...fresh.childNodes), noteAsSent(part);
  const hadFocus = part.contains(document.activeElement);
  [...fresh.children].forEach((child, index) => old[index].asSent === child.outerHTML || old[index].replaceWith(child));
  noteAsSent(part);
  if (hadFocus && !part.contains(document.activeElement)) Object.assign(part, { tabIndex: -1 }).focus({ preventScroll: true });
}

function noteAsSent(part) {
  for (const child of part.children) child.asSent ??= child.outerHTML;
}

function hear({ state, words, game, parts = {} }) {
  const isLive = state === "live";
  document.body.dataset.state = state;
  if (game) document.body.dataset.game = game;
  const status = { light: isLive ? "Live" : "Not live", "not-live": isLive ? "" : words ?? LOST };
  for (const [id, text] of Object.entries(status)) if (byId(id).textContent !== text) byId(id).textContent = text;
  if (state === "closed") for (const part of document.querySelectorAll("div[id]")) part.replaceChildren();
  for (const [id, markup] of Object.entries(parts)) update(byId(id), markup);
  showCharacter();
}

let refusalEnds;
function refuse(words) {
  byId("refusal").textContent = words;
  clearTimeout(refusalEnds);
  refusalEnds = setTimeout(() => (byId("refusal").textContent = ""), NOTICE_MS);
}

async function roll(button) {
  const [card, { roll: key, real = "null" }] = [button.closest(".turn"), button.dataset];
  if (card.ariaBusy === "true") return;
  card.ariaBusy = true;
  refuse("");
  try {
    const response = await fetch(`${HERE}/rolls/${key}`, { method: "POST", body: `{"real":${real}}`, signal: AbortSignal.timeout(10000) });
    if (response.ok) await new Promise((done) => setTimeout(done, 1000)); // The result comes as an event.
    else refuse(response.headers.get("Content-Type")?.startsWith("text/plain") ? await response.text() : "The server didn't take that roll. Try again.");
  } catch {
    refuse("That roll didn't reach the server. Try again.");
  }
  card.ariaBusy = false;
}

// The next button comes up under the finger, so a double tap counts once.
let lastTap = -Infinity;
document.addEventListener("click", ({ target, timeStamp }) => {
  const button = target.closest("[data-pick], [data-roll]");
  if (!button || timeStamp - lastTap < DOUBLE_TAP_MS) return;
  lastTap = timeStamp;
  if (button.dataset.roll) roll(button);
  else pick(button.dataset.pick);
});

document.querySelectorAll("div[id]").forEach(noteAsSent);
showCharacter();
follow(`${HERE}/events`, hear);
