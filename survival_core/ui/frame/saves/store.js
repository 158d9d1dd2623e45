// Saved campaigns, in this browser's localStorage. docs/links.md has the format.
//
// Each version of a campaign is an entry of its own, so no tab ever writes over another's work.
const SAVE_FORMAT = 2;
const PREFIX = "survival-odds/campaign/";
const FORMAT_1_PREFIX = "survival-odds/save/";
const RECENT_KEPT = 10;
const DAYS_KEPT = 20;

// Gives `otherwise` if storage is blocked or full.
function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

const isVersion = (each) =>
  ["id", "code", "path", "name", "about", "change"].every((field) => typeof each?.[field] === "string") &&
  /^[0-9a-z]{1,20}$/.test(each.id) &&
  /^[a-z]{0,20}$/.test(each.path) &&
  /^\d+\.[\w-]{1,8000}z$/.test(each.code) &&
  Number.isInteger(each.at) &&
  /^\d{1,15}$/.test(each.at);

// A format 1 save is read where it lies, as its campaign's first version. The end of its key is the id.
function read(key) {
  const stored = withStorage((storage) => JSON.parse(storage.getItem(key)));
  const version = key.startsWith(FORMAT_1_PREFIX) ? { ...stored, id: key.slice(FORMAT_1_PREFIX.length), change: "" } : stored;
  return isVersion(version) ? [{ ...version, key }] : [];
}

// Of one campaign, or else of them all. Newest first.
const versions = (id) =>
  withStorage(Object.keys, [])
    .filter((key) => (id ? key.startsWith(`${PREFIX}${id}/`) || key === FORMAT_1_PREFIX + id : key.startsWith(PREFIX) || key.startsWith(FORMAT_1_PREFIX)))
    .flatMap(read)
    .sort((a, b) => b.at - a.at);

// Each campaign's versions. The one that was edited last comes first.
function campaigns(all = versions()) {
  const byId = new Map();
  for (const version of all) byId.set(version.id, [...(byId.get(version.id) ?? []), version]);
  return [...byId.values()];
}

const portable = ({ id, at, code, path, name, about, change, isExample, isSetAside }) => ({ id, at, code, path, name, about, change, isExample, isSetAside });
const erase = (version) => withStorage((storage) => storage.removeItem(version.key));

// Says whether it could. In full storage, the ordinary earlier versions of every campaign give way.
function store(version) {
  const key = version.key ?? `${PREFIX}${version.id}/${version.at}`;
  const text = JSON.stringify({ format: version.format ?? SAVE_FORMAT, ...portable(version) });
  const write = () => withStorage((storage) => (storage.setItem(key, text), true), false);
  if (write()) return true;
  const spare = campaigns().flatMap(([, ...earlier]) => earlier.filter((each) => !each.isSetAside));
  return spare.sort((a, b) => a.at - b.at).some((each) => (erase(each), write()));
}

// The latest work on a line that an edit has left. It stays until its campaign is deleted.
const setAside = (version) => store({ ...version, isSetAside: true });

// Beside the latest few, the last of each recent day stays.
function thin(id) {
  const days = new Set();
  for (const [index, version] of versions(id).entries()) {
    const day = new Date(version.at).toDateString();
    const endsADay = !days.has(day) && days.add(day).size <= DAYS_KEPT;
    if (index >= RECENT_KEPT && !endsADay && !version.isSetAside) erase(version);
  }
}

const titleOf = (version) => version.name || "Unnamed campaign";
const isNamed = (version) => version.name && !version.isExample;
const addressOf = ({ path, code, id, at }) => `./${path}?s=${code}&c=${id}.${at}`;
