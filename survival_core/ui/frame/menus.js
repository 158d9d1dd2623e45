// A button with data-opens="x" opens or closes the menu of that name. The style sheet does the showing.
const menu = (name) => $(`.menu-${name}, .st-key-menu-${name}`);
const opener = (name) => $(`.stApp [data-opens="${name}"]:not(.menu *)`);
const opened = () => document.body.dataset.menu;

function mark() {
  for (const button of document.querySelectorAll(".stApp [data-opens]:not(.menu *)")) button.ariaExpanded = button.dataset.opens === opened();
  document.body.dataset.game = $(".stApp .masthead")?.dataset.game ?? document.body.dataset.game;
}

function show(name) {
  const closing = opened();
  if (closing && menu(closing)?.contains(document.activeElement)) opener(closing)?.focus({ preventScroll: true });
  if (name) document.body.dataset.menu = name;
  else delete document.body.dataset.menu;
  mark();
  document.dispatchEvent(new Event("so-menu"));
  if (name && menu(name)) Object.assign(menu(name), { tabIndex: -1 }).focus({ preventScroll: true });
}

// A button's own tap closes its menu, without waiting for its turn.
window.addEventListener(
  "click",
  ({ target, isTrusted }) => {
    const name = target.closest("[data-opens]")?.dataset.opens;
    if (name) return show(name === opened() ? null : name);
    if (!opened() || !isTrusted) return;
    if (!menu(opened())?.contains(target) || target.closest(".stButton, [data-for], [data-export=choose], [data-table=close], #theme")) show(null);
    if (target.closest("#theme")) setTimeout(() => $("[data-testid=stMainMenuButton]").click());
  },
  true,
);
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !opened()) return;
  opener(opened())?.focus();
  show(null);
});
document.addEventListener("so-drawn", mark);
mark();
