// Links between pages carry the scenario from the address bar, so they needn't be redrawn after each edit.
if (!window.survivalOddsNavigates) {
  window.survivalOddsNavigates = true;

  const pageLink = ({ target }) => {
    const link = target.closest?.(".so nav a");
    if (link) link.search = location.search;
    return link;
  };
  for (const approach of ["pointerover", "pointerdown", "focusin"]) document.addEventListener(approach, pageLink);

  document.addEventListener("click", (click) => {
    const link = pageLink(click);
    if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    if (link.href === location.href) return;
    // Streamlit follows the history, so this changes the page without reloading it.
    history.pushState({}, "", link.href);
    dispatchEvent(new PopStateEvent("popstate"));
  });
}
