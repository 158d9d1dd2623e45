// Puts the players' rolls on the GM's board. It needs no run, so it can't disturb what the GM is typing.
const RUN_AGAIN_MS = 3000;

let heardRolls = {};
let listening = { address: null, stop() {} };
let tableIs = "lost";
let lastRunAskedFor = -Infinity;

function hear({ state, parts }) {
  [tableIs, heardRolls] = [state, state === "live" ? { ...heardRolls, ...parts } : {}];
  showRolls();
  mend();
}

// A run puts a lost table back. It also tells the GM of any trouble with it, or that the trouble is over.
function mend() {
  const isTold = Boolean($("#table-trouble"));
  const needsARun = { missing: true, down: !isTold, live: isTold }[tableIs];
  if (!needsARun || performance.now() < lastRunAskedFor + RUN_AGAIN_MS || "waiting" in document.body.dataset) return;
  lastRunAskedFor = performance.now();
  inTurn.rerun();
}
setInterval(mend, RUN_AGAIN_MS);

function listenToTheTable() {
  const table = tableState()?.table;
  const address = table ? `./table/${table.id}/events?board=${table.pass}` : null;
  if (!tableState() || address === listening.address) return;
  listening.stop();
  [tableIs, heardRolls] = ["lost", {}];
  listening = { address, stop: address ? follow(address, hear) : () => {} };
}

function showRolls() {
  const board = $(".party[data-calls]");
  for (const row of board?.children ?? []) {
    const [cell, rolls] = [row.querySelector(".dice"), (board.dataset.calls === heardRolls.stamp && heardRolls[row.dataset.member]) || ""];
    if ((cell.rolls ?? "") === rolls) continue;
    cell.asDrawn ??= cell.innerHTML;
    Object.assign(cell, { rolls, innerHTML: cell.asDrawn });
    for (const dice of [...make("div", { innerHTML: rolls }).children]) {
      const drawn = cell.querySelector(`[data-die=${dice.dataset.die}]`);
      if (drawn) drawn.replaceWith(dice);
      else cell.append(dice);
    }
  }
}

// It takes two taps, because the buttons are small and close together.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-clear]");
  const isSure = button?.textContent === "Clear?";
  for (const each of document.querySelectorAll("[data-clear]")) each.textContent = each === button ? "Clear?" : "×";
  if (!isSure) return;
  const [address, Authorization] = [`./table/${tableState().table.id}/rolls/${button.dataset.clear}`, `Bearer ${invitationOf(shown.id).key}`];
  inTurn.run(() => fetch(address, { method: "DELETE", headers: { Authorization }, signal: AbortSignal.timeout(5000) }));
});

document.addEventListener("so-drawn", () => (listenToTheTable(), showRolls()));
