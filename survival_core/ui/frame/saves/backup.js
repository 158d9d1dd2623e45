// Every campaign in one file, and merging such a file into what this browser has.
const BACKUP_KIND = "Survival Odds backup";
const BACKUP_FORMAT = 1;
const MOST_MEGABYTES = 20; // More than a browser will store.

const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function report(words, kind = "info") {
  $("#backup-result").replaceChildren(make("span", { className: `notice ${kind}` }, words));
  $("#backup-result").scrollIntoView({ block: "nearest" });
}

function downloadBackup() {
  const all = versions();
  if (!all.length) return report("There is nothing to back up yet.");
  const json = JSON.stringify({ kind: BACKUP_KIND, format: BACKUP_FORMAT, versions: all.map(portable) }, null, 1);
  // In plain ASCII, so that names survive whatever encoding an editor saves it in.
  const ascii = json.replace(/[^\0-~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const href = URL.createObjectURL(new Blob([ascii], { type: "application/json" }));
  make("a", { href, download: `survival-odds-${new Date().toLocaleDateString("sv")}.json` }).click();
  report(`The file holds ${counted(campaigns(all).length, "campaign")}.`);
}

// A FileReader goes by the byte-order mark, where `file.text()` knows only UTF-8.
const textOf = (file) =>
  new Promise((done, fail) => {
    const reader = Object.assign(new FileReader(), { onload: () => done(reader.result), onerror: () => fail(reader.error) });
    reader.readAsText(file);
  });

// Throws an error that says what is wrong with the file.
async function versionsIn(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`A backup can't be larger than ${MOST_MEGABYTES} MB.`);
  const text = await textOf(file);
  if (!text.includes(BACKUP_KIND)) throw new Error("That file isn't a backup of campaigns. House rules load on the Rules page.");
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error("That backup is cut off or damaged.");
  }
  if (backup?.format > BACKUP_FORMAT) throw new Error("That backup is from a newer version of Survival Odds. Upgrade to load it.");
  if (backup?.format !== BACKUP_FORMAT || !Array.isArray(backup.versions)) throw new Error("That backup is damaged: it has no format or no versions.");
  const damaged = backup.versions.findIndex((each) => !isVersion(each));
  if (damaged >= 0) throw new Error(`That backup is damaged, at entry ${damaged + 1}.`);
  return backup.versions.map(portable).sort((a, b) => b.at - a.at);
}

// Adds the versions that this browser lacks. Where the two sides went different ways, the older is set aside.
function merge(theirs) {
  const ours = versions(theirs[0].id);
  const lacks = (side, version) => !side.some((each) => each.at === version.at);
  const [isNewer, isOlder] = [!ours.length || theirs[0].at > ours[0].at, theirs[0].at < ours[0]?.at];
  if (isNewer && ours.length && lacks(theirs, ours[0])) setAside(ours[0]);
  ours.filter((each) => !lacks(theirs.filter(({ isSetAside }) => isSetAside), each)).forEach(setAside);
  const [latest, ...earlier] = [{ ...theirs[0], isSetAside: isOlder || theirs[0].isSetAside }, ...theirs.slice(1)];
  const isStored = !lacks(ours, latest) || store(latest);
  if (isStored) earlier.filter((each) => lacks(ours, each)).every(store);
  return !isStored ? "full" : !ours.length ? "added" : isNewer ? "updated" : "kept";
}

async function loadBackup(file) {
  try {
    const results = campaigns(await versionsIn(file)).map(merge);
    const words = { added: "added", updated: "brought up to date", kept: "already here, with nothing newer in the file", full: "left out, because this browser's storage is blocked or full" };
    const said = Object.keys(words)
      .filter((result) => results.includes(result))
      .map((result) => `${counted(results.filter((each) => each === result).length, "campaign")} ${words[result]}.`);
    changed();
    report(said.join(" ") || "That backup holds no campaigns.", results.includes("full") ? "error" : "info");
  } catch (error) {
    report(`Nothing was loaded. ${error.message}`, "error");
  }
}

function pickBackup() {
  $("#backup-file")?.remove();
  const picker = make("input", { type: "file", id: "backup-file", hidden: true });
  picker.onchange = () => loadBackup(picker.files[0]).then(() => picker.remove());
  $("#backup-result").after(picker);
  picker.click();
}

document.addEventListener("click", ({ target }) => {
  if (target.matches?.("[data-export=backup]")) downloadBackup();
  if (target.id === "load-backup") pickBackup();
});
