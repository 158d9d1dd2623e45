// What has the focus, and what is selected in it.

// Typing replaces what a field shows, as on a calculator. That goes for a value which arrives late, too.
function selectShown() {
  if (!draft && document.activeElement.matches(FIELD)) document.activeElement.select();
}
listen("focusin", selectShown);

// WebKit places the caret when the press that focused a field ends, which undoes that.
let entering = null;
listen("pointerdown", (event, target) => (entering = target === document.activeElement ? null : target));
listen("mouseup", (event, target) => target === entering && target.matches(FIELD) && event.preventDefault());
listen("click", (event, target) => target === entering && setTimeout(selectShown));

// Another member or campaign has fields of its own. The focus, and any typing, carry on in the new one.
let focused = null;
listen("focusin", (event, target) => (focused = target.closest("[class*=st-key-]") && { control: target, which: describe(target) }));
listen("focusout", (event, target) => queueMicrotask(() => !isGone(target) && focused?.control === target && (focused = null)));

document.addEventListener("so-drawn", () => {
  const next = focused && isGone(focused.control) && counterpart(focused.which);
  const isTypedIn = draft?.control && isGone(draft.control);
  if (isTypedIn && next && !draft.which.isBound) draft = typing(next, draft.text);
  else if (isTypedIn) finishDraft();
  // A button that has done its job may be disabled, and the focus would be lost with it.
  if (focused?.control.disabled && connected()) Object.assign(focused.control.closest(".stElementContainer"), { tabIndex: -1 }).focus({ preventScroll: true });
  if (!next) return;
  next.focus({ preventScroll: true });
  if (draft?.control === next) write(next, draft.text);
});
