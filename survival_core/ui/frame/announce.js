// Tells a screen reader of each new answer and outcome. Streamlit replaces both, and only a region that stays is heard.
const region = make("div", { id: "announcer", className: "for-screen-readers", role: "status", ariaAtomic: "false" });
document.body.append(region);

const said = {};
document.addEventListener("so-drawn", () => {
  for (const id of ["outcome", "answer"]) {
    const words = document.getElementById(id)?.textContent;
    if (!words || words === said[id]?.textContent) continue;
    said[id]?.remove();
    region.append((said[id] = make("p", {}, words)));
  }
});
