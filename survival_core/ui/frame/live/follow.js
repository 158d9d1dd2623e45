// Follows a live table's events, for the players' page and the GM's board. Gives a function that stops it.
// `hear` gets each message from server/table/rooms.py, and { state: "lost" } if the connection drops.
function follow(address, hear) {
  const SILENCE_MS = 25000; // The server speaks every 10 s.
  const stopped = new AbortController();
  let [source, timer, failures] = [null, null, 0];

  function hangUp() {
    source?.close();
    clearTimeout(timer);
  }

  function tryAgain(message) {
    hangUp();
    hear(message);
    timer = setTimeout(connect, ++failures < 60 ? 1000 : 10000);
  }

  function listen() {
    clearTimeout(timer);
    timer = setTimeout(() => tryAgain({ state: "lost" }), SILENCE_MS);
  }

  // A browser allows a site only six connections, so a page that is out of sight gives up its own.
  function connect() {
    hangUp();
    if (document.hidden) return hear({ state: "lost" });
    source = new EventSource(address);
    source.onerror = () => tryAgain({ state: "lost" });
    source.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.state && message.state !== "live") return tryAgain(message);
      listen();
      failures = 0;
      if (message.state) hear(message);
    };
    listen();
  }

  const { signal } = stopped;
  document.addEventListener("visibilitychange", connect, { signal });
  addEventListener("online", connect, { signal });
  addEventListener("offline", () => tryAgain({ state: "lost" }), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && connect(), { signal });
  connect();
  return () => (stopped.abort(), hangUp());
}
