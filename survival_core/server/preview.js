// The preview's part in loading: it takes the visitor's theme, fetches the chart library early, and gives way.
{
  const preview = document.getElementById("preview");
  try {
    const theme = JSON.parse(localStorage.getItem(`stActiveTheme-${location.pathname}-v2`));
    preview.style.colorScheme = { Light: "light", Dark: "dark" }[theme] ?? "";
  } catch {} // Storage is blocked.

  // Once Streamlit's own script is here, so that the controls don't wait behind it.
  const { library } = preview.dataset;
  addEventListener("DOMContentLoaded", () => {
    if (library) document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "script", href: library }));
  });

  // Streamlit fetches its icon font up front. Left alone, the browser does only if a menu needs it.
  const loadFont = document.fonts.load.bind(document.fonts);
  document.fonts.load = async (font, text) => (font.includes("Material Symbols") ? [] : loadFont(font, text));

  const root = document.getElementById("root");
  new MutationObserver((_, observer) => {
    const has = (selector) => root.querySelector(selector);
    const isDrawn = has("#answer, .so [role=alert], .stProgress") && has(".st-key-hidden-turn input");
    if (!isDrawn || has("[data-testid=stSkeleton]")) return;
    preview.remove();
    observer.disconnect();
  }).observe(root, { childList: true, subtree: true });
}
