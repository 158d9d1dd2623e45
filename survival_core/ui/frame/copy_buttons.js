// A button with data-copy="x" copies the text of the element whose id is x.
function copyBySelection(text) {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.style = "position: fixed; top: 0; opacity: 0";
  document.body.append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus();
  return copied;
}

// Browsers withhold the clipboard API on plain http, and may refuse it in a frame.
const copy = async (text) =>
  navigator.clipboard?.writeText(text).then(() => true, () => copyBySelection(text)) ?? copyBySelection(text);

function say(button, words) {
  button.dataset.label ??= button.textContent;
  button.style.minWidth = `${button.offsetWidth}px`;
  button.textContent = words;
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest?.("button[data-copy]");
  if (!button) return;
  const source = document.getElementById(button.dataset.copy);
  if (source.closest("[data-stale=true]")) say(button, "Not ready");
  else if (!source.textContent) say(button, "Too long");
  else if (await copy(source.textContent)) say(button, "Copied");
  else window.prompt("Copy this:", source.textContent);
});
