// Draws a Plotly figure, and redraws it in place when it changes.
const PHONE_WIDTH = 520;
const GRID = "rgba(128, 128, 128, 0.25)";

const loadPlotly = (source) =>
  (window.plotlyLoading ??= new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src: source, onload, onerror })),
  ).catch((error) => {
    window.plotlyLoading = null; // The next chart tries again.
    throw error;
  }));

function themed(layout, box) {
  const theme = (name) => getComputedStyle(box).getPropertyValue(`--st-${name}`);
  const axis = { gridcolor: GRID, zerolinecolor: GRID };
  return {
    plot_bgcolor: "transparent",
    ...layout,
    width: box.clientWidth,
    font: { family: theme("font"), color: theme("text-color"), size: 13 },
    paper_bgcolor: "transparent",
    hoverlabel: { bgcolor: theme("background-color"), font: { color: theme("text-color") }, namelength: -1 },
    xaxis: { ...axis, showgrid: false, ...layout.xaxis },
    yaxis: { ...axis, ...layout.yaxis },
  };
}

function draw(box) {
  if (!(window.Plotly && box.figure && box.clientWidth)) return;
  const { data, layout, on_phones } = structuredClone(box.figure);
  if (box.clientWidth < PHONE_WIDTH) {
    Object.assign(data[0], on_phones.trace);
    Object.assign(layout, on_phones.layout);
    Object.assign(layout.xaxis, on_phones.xaxis);
  }
  if (data.length === 1 && data[0].line) data[0].line.color = getComputedStyle(box).accentColor; // The game's own colour.
  box.drawnWidth = box.clientWidth;
  window.Plotly.react(box.firstChild, data, themed(layout, box), { displayModeBar: false });
  // So that a printed page can scale it.
  for (const layer of box.querySelectorAll(".main-svg")) layer.setAttribute("viewBox", `0 0 ${box.clientWidth} ${layout.height}`);
  box.style.setProperty("--shape", box.clientWidth / layout.height);
  box.style.setProperty("--width", `${box.clientWidth}px`);
  box.firstChild.removeAllListeners("plotly_click");
  box.firstChild.on("plotly_click", ({ points: [point] }) => box.clicked?.([point.y, point.x]));
}

function show(frame, { figure, alt, table }) {
  const box = frame.querySelector(".chart");
  Object.assign(box, { figure, table, ariaLabel: alt });
  box.style.height = `${figure.layout.height}px`;

  const swatch = ([name, colour]) =>
    Object.assign(document.createElement("span"), { textContent: name, style: `border-color: ${colour}` });
  frame.querySelector(".key").replaceChildren(...(figure.key ?? []).map(swatch));

  // The table arrives as HTML that the server has escaped.
  const fold = frame.querySelector("details");
  fold.hidden = !table;
  fold.ontoggle = () => (fold.lastChild.innerHTML = fold.open ? table : "");
  fold.ontoggle();
  draw(box);
}

// Runs when the chart appears, and again if the theme changes.
export default function ({ parentElement: frame, data, setTriggerValue }) {
  const box = frame.querySelector(".chart");
  box.clicked = data.clickable ? (cell) => setTriggerValue("cell", cell) : null;
  box.resizes ??= new ResizeObserver(() => box.clientWidth !== box.drawnWidth && draw(box));
  box.resizes.observe(box);

  box.save = () => loadPlotly(data.source).then(() => savePicture(box.figure, box.ariaLabel));

  let shown;
  document.removeEventListener("so-drawn", box.refresh);
  box.refresh = () => {
    const content = document.getElementById(data.id)?.textContent;
    if (content && content !== shown) show(frame, JSON.parse((shown = content)));
  };
  document.addEventListener("so-drawn", box.refresh);
  box.refresh();

  if (!window.Plotly) {
    loadPlotly(data.source).then(
      () => draw(box),
      () => (box.firstChild.textContent = "The chart couldn't be loaded. Reload the page, or open its table."),
    );
  }
  return () => {
    box.resizes.disconnect();
    document.removeEventListener("so-drawn", box.refresh);
    window.Plotly?.purge(box.firstChild);
  };
}
