// Each campaign's invitation to its live table: see visit/invitation.py. It shares the scope of saves/.
const INVITATIONS = "survival-odds/table/";
const REPLACED_KEPT = 5;
const unstored = new Map(); // If storage is blocked, a table lasts as long as the tab.

const invitationOf = (id) => unstored.get(id) ?? withStorage((storage) => JSON.parse(storage.getItem(INVITATIONS + id)));
const newKey = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
const tableState = () => JSON.parse($("#live-table")?.textContent ?? "null"); // See live/__init__.py.

function keepInvitation(id, invitation) {
  const isStored = withStorage((storage) => (storage.setItem(INVITATIONS + id, JSON.stringify(invitation)), true));
  if (isStored) unstored.delete(id);
  else unstored.set(id, invitation);
}

function decide(changes) {
  const before = invitationOf(shown.id) ?? { key: newKey(), decided: 0 };
  keepInvitation(shown.id, { ...before, ...changes, decided: Math.max(Date.now(), before.decided + 1) });
  syncSpares();
  tellTheServer();
}

// A new server hasn't heard the invitation, and nor has this tab's if another tab changed it.
let lastTold;
function tellTheServer() {
  const [invitation, state] = [shown && invitationOf(shown.id), tableState()];
  if (!invitation || !state) return;
  const wanted = `${shown.id} ${invitation.decided}`;
  if (state.heard === wanted) lastTold = null;
  if (state.heard === wanted || lastTold === wanted) return;
  lastTold = wanted;
  const campaign = shown.id;
  inTurn.enter("hidden-invitation", () => {
    const needs_saving = !versions(campaign).length;
    return `${JSON.stringify({ ...invitationOf(campaign), campaign, needs_saving })} ${Date.now()}`;
  });
}

const CHOICES = {
  close: () => ({ is_open: false }),
  follow: () => tableState().trek,
  replace: ({ key, replaced = [] }) => ({ key: newKey(), replaced: [...replaced, key].slice(-REPLACED_KEPT) }),
  shows_odds: ({ shows_odds }) => ({ shows_odds: !shows_odds }),
  shows_legs: ({ shows_legs }) => ({ shows_legs: !shows_legs }),
};

document.addEventListener("click", ({ target }) => {
  const [choice, invitation] = [target.closest("[data-table]"), shown && invitationOf(shown.id)];
  if (target.closest(".invite") && !invitation?.is_open) inTurn.run(() => decide({ is_open: true, ...tableState().trek }));
  if (!choice || !invitation) return;
  decide(CHOICES[choice.dataset.table](invitation));
  if (choice.role === "switch") choice.ariaChecked = invitationOf(shown.id)[choice.dataset.table];
});
document.addEventListener("so-drawn", tellTheServer);
document.addEventListener("visibilitychange", tellTheServer);
window.addEventListener("storage", tellTheServer);
