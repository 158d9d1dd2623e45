// A button with data-copy="x y" copies the text of the elements with those ids, a line each.
function copyBySelection(text) {
  const focused = document.activeElement;
  const box = make("textarea", { value: text, readOnly: true, style: "position: fixed; top: 0; opacity: 0" });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(box);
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
  setTimeout(() => (button.textContent = button.dataset.label), 3000);
}

// Whatever Markdown would act on is escaped. A word joiner keeps an @ from making a link or calling anybody.
const MARKDOWN = /[\\`*_[\]|~&$]|[<>](?!\d)|:(?=\S)|(?<=www)\.|^(?:#|[-+](?=\s|#))|(?<=^\d+)[.)](?= )/gim;
const plain = (text) => text.replace(MARKDOWN, "\\$&").replaceAll("@", "@\u2060");

function showDialog(ariaLabel, ...parts) {
  const close = make("button", { onclick: () => dialog.close() }, "Close");
  const dialog = make("dialog", { className: "so", ariaLabel, onclose: () => dialog.remove() }, ...parts, close);
  dialog.style.colorScheme = getComputedStyle($(".stApp")).colorScheme;
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

// WebKit copies only straight after a tap, and a slow answer may have come between. So it gets a new tap.
function askAgain(text) {
  const words = make("p", {}, "It is ready, but this browser needs one more tap to copy it.");
  const box = make("textarea", { value: text, readOnly: true, rows: 6, ariaLabel: "Text to copy" });
  const again = async () => {
    if (await copy(text)) return dialog.close();
    words.textContent = "This browser won't let the page copy. The text is selected: use the browser's own Copy.";
    box.select();
  };
  const dialog = showDialog("Copy", words, box, make("button", { onclick: again, autofocus: true }, "Copy"));
}

async function offer(button, text) {
  if (!(await copy(text))) return askAgain(text);
  say(button, text.length > button.dataset.most ? "Copied, but too long for Discord" : "Copied");
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest?.("button[data-copy]");
  if (!button) return;
  const sources = button.dataset.copy.split(" ").map((id) => document.getElementById(id));
  if (sources.some((source) => !source || source.closest("[data-stale=true]"))) return say(button, "Not ready yet");
  if (sources.some((source) => !source.textContent)) return say(button, "Too long for a link");
  await offer(button, sources.map(({ id, textContent }) => (id.endsWith("-link") ? textContent : plain(textContent))).join("\n"));
});
