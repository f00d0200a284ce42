// The cards that lie over the game, and its clock. The game stands still while a card is shown.
import { Devices } from "./devices.js";
import { loadGame } from "./game.js";

const element = (id) => document.getElementById(id);
const canvas = element("screen");
let card = "loading";
let game, devices, report;
let hasPlayed = false;
let lastFrame = 0;

function show(id) {
  if (card === "failure") return;
  card = id;
  for (const other of document.querySelectorAll(".card")) other.hidden = other.id !== id;
  if (!id) canvas.focus();
}

function fail(reason) {
  if (card === "failure") return;
  // A draw can fail for it before the browser announces the loss.
  const isLost = canvas.getContext("webgl2")?.isContextLost();
  element("reason").textContent = isLost ? "The browser took the graphics away. Reload this page to play again." : reason;
  element("rescue").hidden = !hasPlayed;
  show("failure");
}

function pause() {
  if (card) return;
  game.release();
  show("menu");
  element("resume").focus();
}

function startGame() {
  game.start(Number(element("phase").value), Number(element("rank").value));
}

function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
}

function askForReport() {
  game.release();
  report = game.report(canvas.width, canvas.height);
  report.screenshot = new Promise((done) => canvas.toBlob(done));
  show("report");
  element("note").value = "";
  element("note").focus();
}

async function saveReport() {
  const name = `report-${report.tick}`;
  const system = `GPU: ${game.gpu}\nBrowser: ${navigator.userAgent}\nShotglass: ${report.version}\nTick: ${report.tick}\n`;
  download(`${name}.replay.json`, game.replay());
  download(`${name}.png`, await report.screenshot);
  download(`${name}.txt`, `${element("note").value}\n\n${system}`);
  show(null);
}

function drawFrame(now) {
  if (card === "failure") return;
  const width = Math.max(1, Math.round(innerWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(innerHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  if (!card) devices.poll();
  const { x, y } = devices.cursor;
  const seconds = card ? 0 : (now - lastFrame) / 1000;
  canvas.dataset.tick = game.play(seconds, x * devicePixelRatio, y * devicePixelRatio, width, height);
  lastFrame = now;
  requestAnimationFrame(drawFrame);
}

/** The address may choose, as in ?phase=2&rank=0.8. */
function fillMenu() {
  const asked = new URLSearchParams(location.search);
  document.title = element("name").textContent = game.name || game.title;
  game.phases.forEach((name, i) => element("phase").add(new Option(`Phase ${i + 1}${name && ": "}${name}`, i + 1)));
  element("phase").selectedIndex = Math.max(0, Math.min(parseInt(asked.get("phase")) || 0, game.phases.length));
  const rank = parseFloat(asked.get("rank"));
  element("rank").value = Number.isFinite(rank) ? rank : game.rank;
  element("rank").oninput = () => (element("rank-shown").value = Number(element("rank").value).toFixed(2));
  element("rank").oninput();
  element("full-screen").hidden = !document.fullscreenEnabled;
}

function connectCards() {
  element("menu").onsubmit = (event) => {
    event.preventDefault();
    startGame();
    hasPlayed = true;
    element("resume").hidden = element("ask-report").hidden = false;
    Object.assign(element("start"), { textContent: "Start again", className: "" });
    show(null);
  };
  element("report").onsubmit = (event) => {
    event.preventDefault();
    saveReport();
  };
  element("resume").onclick = element("drop-report").onclick = () => show(null);
  element("ask-report").onclick = askForReport;
  element("touch-pause").onclick = pause;
  element("rescue").onclick = () => download("run.replay.json", game.replay());
  element("full-screen").onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", pause);
  // The browser keeps the Esc that ends full screen for itself.
  document.addEventListener("fullscreenchange", pause);
  addEventListener("keydown", (event) => {
    if (!hasPlayed || card === "failure" || event.repeat) return;
    if (event.code === "Escape") card ? show(null) : pause();
    if (event.code === "F8" && card !== "report") askForReport();
  });
}

addEventListener("error", (event) => fail(event.error?.message ?? event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason.message));
canvas.addEventListener("webglcontextlost", () => fail());

game = await loadGame(canvas, (share) => (element("progress").value = share));
devices = new Devices(game, canvas, element("touch-keys"), () => !card);
fillMenu();
connectCards();
startGame();
show("menu");
element("start").focus();
requestAnimationFrame(drawFrame);
