// Saves a chart as a PNG that can stand alone: its title and caption above, what it assumes below.
// The words are painted on a canvas, so names stay text.
const PICTURE = { width: 960, margin: 24, scale: 2, ink: "#14181f", font: "sans-serif" };
const MOST_COLUMNS_IN_FULL = 16;

function wrapped(pen, text) {
  const lines = [""];
  for (const word of text.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (pen.measureText(longer).width <= PICTURE.width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

// Each part is a height, and a way to paint it at a depth.
function paragraph(pen, text, size, weight = "") {
  const font = (pen.font = `${weight} ${size}px ${PICTURE.font}`);
  const lines = wrapped(pen, text);
  const paint = (top) => {
    pen.font = font;
    lines.forEach((line, number) => pen.fillText(line, 0, top + size * (1 + 1.35 * number)));
  };
  return { height: size * 1.35 * lines.length + 8, paint };
}

async function chart(pen, figure) {
  const { data, layout, on_phones } = structuredClone(figure);
  if (data[0].type === "heatmap" && data[0].z[0].length > MOST_COLUMNS_IN_FULL) Object.assign(data[0], on_phones.trace);
  const axis = { gridcolor: "#ddd", zerolinecolor: "#ddd" };
  Object.assign(layout, {
    font: { family: PICTURE.font, color: PICTURE.ink, size: 13 },
    showlegend: layout.showlegend || Boolean(figure.key),
    xaxis: { ...axis, showgrid: false, ...layout.xaxis },
    yaxis: { ...axis, ...layout.yaxis },
  });
  const size = { width: PICTURE.width, height: Math.max(layout.height, 420), scale: PICTURE.scale };
  const image = Object.assign(new Image(), { src: await window.Plotly.toImage({ data, layout }, size) });
  await image.decode();
  return { height: size.height + 16, paint: (top) => pen.drawImage(image, 0, top, size.width, size.height) };
}

async function savePicture(figure, title) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  const { width, margin, scale } = PICTURE;
  const texts = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent).filter(Boolean);
  const pins = figure.hasPins ? texts(".assumed-of-lines") : [];
  const parts = [
    paragraph(pen, title, 22, "bold"),
    paragraph(pen, figure.caption || texts("#sentence").join(""), 15),
    await chart(pen, figure),
    ...texts(figure.hasPins ? "#rules-of-pins" : "#rules-in-use").map((text) => paragraph(pen, text, 14, "bold")),
    ...[...texts(".assumed"), ...pins, "Made with Survival Odds."].map((text) => paragraph(pen, text, 13)),
  ];
  canvas.width = scale * (width + 2 * margin);
  canvas.height = scale * parts.reduce((height, part) => height + part.height, 2 * margin);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale, 0, 0, scale, scale * margin, scale * margin);
  pen.fillStyle = PICTURE.ink;
  parts.reduce((top, part) => (part.paint(top), top + part.height), 0);
  const name = title.toLowerCase().match(/[\p{L}\p{N}]+/gu).slice(0, 8).join("-");
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `${name}.png` }).click();
}

