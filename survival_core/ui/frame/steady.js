// Keeps the control under the finger still, while what is above it grows or shrinks.
const RELEASE_MS = 1500;

// On a desk the controls scroll by themselves.
const side = (element) => !isPhone() && element.closest(".st-key-editors");
const scroller = (element) => side(element)?.parentElement ?? $("[data-testid=stMain]");
const depth = (element) => element.getBoundingClientRect().top + scroller(element).scrollTop;

let held = null;
let props = [];
let release;
let scrolledTo;

// Scrolling can't make up for a shorter page at either end, so nothing shrinks while the taps keep coming.
function prop() {
  for (const box of props) box.style.minHeight = `${box.offsetHeight}px`;
}

function letGo() {
  for (const box of props.splice(0)) box.style.minHeight = "";
}

function steady() {
  if (!held || isGone(held.element)) return letGo();
  prop();
  const now = depth(held.element);
  if (Math.abs(now - held.depth) < 1) return;
  scroller(held.element).scrollTop += now - held.depth;
  scrolledTo = scroller(held.element).scrollTop;
  held.depth = now;
}

function releaseWhenQuiet() {
  if ($("[data-waiting], [role=combobox][aria-expanded=true]")) {
    release = setTimeout(releaseWhenQuiet, RELEASE_MS);
    return;
  }
  letGo();
  steady();
}

document.addEventListener(
  "pointerdown",
  ({ target }) => {
    const element = target.closest("summary, [data-testid=stElementContainer]");
    if (!element?.closest("[data-testid=stMain]") || target.closest(".st-key-dock, .st-key-answer, .panes")) return;
    held = { element, depth: depth(element) };
    // Another page or view is new all over. Propping it up would only move its buttons a moment later.
    if (element.closest(".st-key-head, [class*=st-key-view--]")) return letGo();
    const boxes = side(element) ? ".st-key-editors" : ".st-key-top, .st-key-answer, .st-key-note, [data-testid=stMainBlockContainer]";
    props = [...new Set([...props, ...document.querySelectorAll(boxes)])];
    prop();
    clearTimeout(release);
    release = setTimeout(releaseWhenQuiet, RELEASE_MS);
  },
  true,
);

// However a pane is chosen, the last control is then out of sight, and following it would move the page.
document.addEventListener("click", ({ target }) => target.closest("button[data-pane]") && (held = null), true);

let frame;
document.addEventListener("so-drawn", () => {
  steady(); // At once too, or a tap before the next frame would land on whatever had moved under it.
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(steady);
});
window.addEventListener("resize", () => held && (held.depth = depth(held.element)));

// An open list closes when the page scrolls, but to the eye these scrolls move nothing.
window.addEventListener("scroll", (event) => event.target.scrollTop === scrolledTo && event.stopImmediatePropagation(), true);
