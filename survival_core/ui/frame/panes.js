// A phone shows the result, or one pane of controls under the main figures.

function show(pane) {
  document.body.dataset.pane = pane;
  const main = $("[data-testid=stMain]");
  main.scrollTop = 0;
  // With no figures to pin, the sentence stays in view.
  if (pane !== "0" && $(".figures")) main.scrollTop = $(".st-key-top").getBoundingClientRect().bottom;
}

document.body.dataset.pane = "0";
document.addEventListener(
  "click",
  ({ target, isTrusted }) => {
    const button = target.closest("button[data-pane]");
    if (button) show(button.dataset.pane);
    // A page opens on its answer. That goes by the tap itself, since its turn may come after a choice of pane.
    else if (isTrusted && target.closest(":is(.st-key-pages, .st-key-campaign-menu) .stButton")) show("0");
  },
  true,
);
