// The browser and the server take turns: one input, then its answer.
//
// Streamlit sends the value of every widget with each input, and lets a later input cancel an earlier one.
// So a tap made before the last answer has arrived can be lost, or bring old values back. Here each input
// waits in line, and is handed to Streamlit's own widget when the page is up to date.
// The other scripts in this folder share this file's scope, and put inputs in the line.

const RUN_REQUEST = 0x5a; // The first byte of a message that asks for a run.

const app = $("[data-testid=stApp]");
const connected = () => app.dataset.testConnectionState === "CONNECTED";
const running = () => app.dataset.testScriptState !== "notRunning" || $("[data-testid=stSkeleton]");
const turn = () => $(".st-key-hidden-turn input")?.value; // New with each answer: see visit/turns.py.
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const until = async (isSo) => {
  while (!isSo()) await pause(4);
};

const line = []; // Inputs not yet answered: functions that hand one to Streamlit.
let draft = null; // An input that is still being typed.
let asked = null; // The turn in which a run was last asked for, until it is answered.
let handing = false; // Whether the present event is one of ours.
let cutOff = false; // Whether the connection has dropped since a run was last asked for.
let drops = 0;

function answered() {
  if (asked && (turn() ? turn() !== asked.turn : !running())) asked = null;
  return connected() && !cutOff && !asked;
}

const isBusy = () => draft || line.length || cutOff;
const nothing = () => async () => {};

function join(input) {
  if (line.push(input) === 1) serve();
}

async function serve() {
  document.body.dataset.waiting = "";
  while (line.length) {
    await pause(0);
    await until(answered);
    const [address, dropsBefore, [input]] = [location.href, drops, line];
    if (!input.isOvertaken || input.which?.isBound) await input().catch(console.error);
    else if (input.control) sayMissed();
    await pause(0); // Streamlit takes one timer to send,
    await pause(0); // and may set it after ours.
    await until(answered);
    const wasLost = drops > dropsBefore && !input.isOvertaken && location.href === address;
    if (!wasLost) line.shift();
    if (location.href !== address) selectShown();
  }
  delete document.body.dataset.waiting;
  document.dispatchEvent(new Event("so-answered"));
}

// Asking for a run ends the browser's turn, whatever caused it.
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (message) {
  if (message[0] === RUN_REQUEST) {
    [asked, cutOff, entry] = [{ turn: turn() }, false, "due"];
    if (!line.length) join(nothing());
  }
  send.call(this, message);
};

// A server that has forgotten the page ignores its widgets until a run has drawn them again.
new MutationObserver(() => {
  if (!connected()) [cutOff, drops] = [true, drops + 1];
  else if (cutOff) hand(() => $(".st-key-hidden-resume button").click());
}).observe(app, { attributeFilter: ["data-test-connection-state"] });

function hand(events) {
  handing = true;
  events();
  handing = false;
}
