// A phone shows the result, or one pane of controls under the answer.
function show(pane) {
  if (isPhone()) $("[data-testid=stMain]").scrollTop = 0;
  document.body.dataset.pane = pane;
  mark();
}

function mark() {
  for (const button of document.querySelectorAll(".panes button")) button.ariaPressed = button.dataset.pane === document.body.dataset.pane;
}

// Play's panels open below its buttons, which on a phone is out of sight.
let wanted = null;
document.addEventListener("click", ({ target }) => (wanted = target.closest("[class*=st-key-once-open-]")?.className.match(/once-open-(\w+)/)[1]), true);
document.addEventListener("so-answered", () => {
  if (wanted) $(`.st-key-panel-${wanted}`)?.scrollIntoView({ block: "nearest" });
  wanted = null;
});

document.body.dataset.pane = "0";
document.addEventListener("so-drawn", mark);
document.addEventListener(
  "click",
  ({ target, isTrusted }) => {
    const button = target.closest("button[data-pane]");
    if (button) show(button.dataset.pane);
    // A page opens on its answer. That goes by the tap itself, since its turn may come after a choice of pane.
    else if (isTrusted && target.closest(".masthead nav button, .st-key-menu-campaigns .stButton")) {
      $("[data-testid=stMain]").scrollTop = 0;
      show("0");
    }
    // On a desk, a leg's fields are at the top of the controls.
    if (target.closest(".leg") && !isPhone()) $(".st-key-editors").parentElement.scrollTop = 0;
  },
  true,
);
