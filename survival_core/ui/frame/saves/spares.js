// Spare copies of the latest campaigns, in cookies that outlive localStorage: see server/spares.py.
const SPARES = 3;
const SPARES_HELD = "survival-odds/spares"; // What each cookie holds. Its absence shows that storage was cleared.
const QUIET_MS = 500;
const RETRY_MS = 10000;

const stampOf = (version) => (version ? `${version.id}.${version.at}` : null);
const tableKeyOf = (version) => invitationOf(version.id)?.key ?? "";
const spareOf = (version) => (version ? `${stampOf(version)} ${tableKeyOf(version).slice(0, 8)}` : null);
const held = () => withStorage((storage) => JSON.parse(storage.getItem(SPARES_HELD)));
const hold = (stamps) => withStorage((storage) => storage.setItem(SPARES_HELD, JSON.stringify(stamps)));

async function call(slot, method, version) {
  const body = version && JSON.stringify({ version: stampOf(version), path: version.path, code: version.code, table_key: tableKeyOf(version) });
  const response = await fetch(`./spare/${slot}/copy`, { method, body, keepalive: method !== "GET" });
  if (!response.ok && response.status !== 422) throw new Error(`The spare copy failed: ${response.status}`);
  return response.status === 200 ? response.json() : null;
}

async function recover() {
  const spares = await Promise.all(Array.from({ length: SPARES }, (_, slot) => call(slot, "GET")));
  // A live table comes back closed, with its link.
  for (const { id, table_key } of spares.filter((spare) => spare?.table_key && !invitationOf(spare.id))) {
    keepInvitation(id, { key: table_key, is_open: false, game: "shadowrun", route: 0, decided: 1 });
  }
  if (spares.filter(isVersion).every((spare) => versions(spare.id).some((each) => each.at >= spare.at) || store(spare))) hold(spares.map(spareOf));
  redraw();
  // This address named a campaign that has only now come back.
  const { id, address } = window.unknownCampaign ?? {};
  if (id && versions(id).length && !shown?.at) location.replace(address);
}

// The last one edited, then those with names. Each stays in its slot, so that only a newcomer displaces one.
async function refresh() {
  const [last, ...others] = campaigns().map(([latest]) => latest);
  const wanted = [last, ...others.filter(isNamed), ...others.filter((each) => !isNamed(each))].slice(0, SPARES);
  const before = held();
  const staying = before.map((stamp) => wanted.find((each) => each && stamp?.startsWith(`${each.id}.`)));
  const newcomers = wanted.filter((each) => !staying.includes(each));
  const sending = staying.map(async (version, slot) => {
    version ??= newcomers.shift();
    if (spareOf(version) === before[slot]) return;
    await call(slot, version ? "PUT" : "DELETE", version);
    if (held()) hold(Object.assign(held(), { [slot]: spareOf(version) }));
  });
  await Promise.all(sending);
}

let syncing = Promise.resolve();
let due;

// No cookie is written until they have all been read.
function syncSpares(delay = QUIET_MS) {
  const sync = async () => {
    if (!held()) await recover();
    if (held()) await refresh();
  };
  const start = () => (syncing = syncing.then(sync).catch(() => syncSpares(RETRY_MS)));
  clearTimeout(due);
  if (delay) due = setTimeout(start, delay);
  else start();
}

document.addEventListener("visibilitychange", () => syncSpares(0));
window.addEventListener("pagehide", () => syncSpares(0));
