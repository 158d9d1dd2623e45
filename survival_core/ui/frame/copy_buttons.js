// A button with data-copy="x" copies the text of the element whose id is x.
if (!window.survivalOddsCopies) {
  window.survivalOddsCopies = true;

  const copyBySelection = (text) => {
    const focused = document.activeElement;
    const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    box.style = "position: fixed; top: 0; opacity: 0";
    document.body.append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    focused?.focus();
    return copied;
  };

  // Browsers withhold the clipboard API on plain http, and may refuse it in a frame.
  const copy = async (text) =>
    navigator.clipboard?.writeText(text).then(() => true, () => copyBySelection(text)) ?? copyBySelection(text);

  document.addEventListener("click", async ({ target }) => {
    const button = target.closest?.("button[data-copy]");
    if (!button) return;
    const read = () => document.getElementById(button.dataset.copy)?.textContent;
    let text = read();
    if (!(await copy(text))) return void window.prompt("Copy this:", text);

    // The click may also have committed a half-typed edit. If its answer arrives, copy that instead.
    const watch = setInterval(() => read() && read() !== text && copy((text = read())), 50);
    const stopWatching = () => clearInterval(watch);
    document.addEventListener("pointerdown", stopWatching, { once: true });
    document.addEventListener("keydown", stopWatching, { once: true });

    button.dataset.label ??= button.textContent;
    button.style.minWidth = `${button.offsetWidth}px`;
    button.textContent = "Copied";
    setTimeout(() => {
      stopWatching();
      button.textContent = button.dataset.label;
    }, 2000);
  });
}
