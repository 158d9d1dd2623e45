// A phone shows the result, or one pane of controls under the main figures.
const $ = (selector) => document.querySelector(selector);
let shownOn = location.pathname;

function show(pane) {
  [document.body.dataset.pane, shownOn] = [pane, location.pathname];
  const main = $("[data-testid=stMain]");
  main.scrollTop = 0;
  // With no figures to pin, the sentence stays in view.
  if (pane !== "0" && $(".figures")) main.scrollTop = $(".st-key-top").getBoundingClientRect().bottom;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-pane]");
  if (button) show(button.dataset.pane);
});

// Every page opens on its answer.
document.body.dataset.pane = "0";
document.addEventListener("so-drawn", () => location.pathname !== shownOn && show("0"));
