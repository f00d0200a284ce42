// Runs a page's game on a clock of 60 even ticks a second, and sends the server what its canvas shows.
// Tick 0 is the first at which the game has drawn something.

let now = 0;
let lastRequest = 0;
const requests = new Map();
const startDate = Date.now();
performance.now = () => now;
Date.now = () => startDate + now;
window.requestAnimationFrame = (callback) => {
  requests.set(++lastRequest, callback);
  return lastRequest;
};
window.cancelAnimationFrame = (request) => requests.delete(request);

const report = (result) => fetch("/result", { method: "POST", body: JSON.stringify(result) });
const fail = (...words) => report({ error: words.map((word) => word?.stack ?? word).join(" ") });
// Both engines only log a file or a frame that they cannot find.
console.warn = console.error = fail;
window.addEventListener("error", (event) => fail(event.error ?? event.message));
window.addEventListener("unhandledrejection", (event) => fail(event.reason));

function step() {
  now += 1000 / 60;
  const due = [...requests.values()];
  requests.clear();
  for (const callback of due) callback(now);
}

function isDrawnOn(canvas) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  return pixels.some((pixel) => pixel !== pixels[0]);
}

/* exported film */
async function film(ticks) {
  let canvas;
  do {
    await new Promise((resume) => setTimeout(resume, 20));
    step();
    canvas = document.querySelector("canvas");
  } while (!canvas || !isDrawnOn(canvas));
  const pictures = {};
  for (let tick = 0; tick <= Math.max(...ticks); tick++, step()) {
    if (ticks.includes(tick)) pictures[tick] = canvas.toDataURL().split(",")[1];
  }
  report({ pictures });
}
