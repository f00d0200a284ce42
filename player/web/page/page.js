// The cards that lie over the game, and its clock. The game is paused exactly while a card is shown.
/** @import { Game } from "./game.js" */

const [{ bothPads, Devices, padButtons }, { loadGame }, { Comfort, Note, StartChoice, steerCard }, { Thumbs }] =
  await Promise.all([
    site.import("devices.js"), site.import("game.js"), site.import("menu.js"), site.import("thumbs.js"),
  ]);

/** @param {string} id */
const element = (id) => site.element(id, HTMLElement);
const canvas = site.element("screen", HTMLCanvasElement);
/** The size of a pixel of the display's lettering, in CSS pixels, that can be read on a phone. */
const readableUnit = 1.6;

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
}

/**
 * Gives how many of the canvas's pixels go to a CSS pixel, and whether the arena's low-resolution screen is left out.
 * @param {Game} game
 * @param {boolean} isHandheld
 */
function fitCanvas(game, isHandheld) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const [screenWidth, screenHeight] = game.screen;
  let density = devicePixelRatio;
  let fillsCanvas = false;
  if (isHandheld && screenWidth > 0 && screenHeight > 0) {
    const zoom = Math.min(width / screenWidth, height / screenHeight);
    // A wide screen would leave bars above and below it, where the display can lie instead of over the field.
    fillsCanvas = zoom * screenHeight < 0.85 * height;
    // A screen is enlarged by a whole number. Where pixels are too fine to see, the browser does the rest.
    if (density >= 2) density = Math.max(2, Math.floor(zoom * density)) / zoom;
  }
  return { density: Math.min(density, game.longestSide / Math.max(width, height)), fillsCanvas };
}

class Page {
  /** @type {"menu" | "report" | null} */
  #card = "menu";
  #hasPlayed = false;
  /** Under a card, the game is drawn only when it has changed. */
  #isDrawn = false;
  #lastFrame = 0;
  #tick = 0;
  #note = new Note();
  #comfort = new Comfort(() => this.#applyComfort());
  #devices = new Devices(canvas, (code, down) => this.#passKey(code, down));
  #thumbs = new Thumbs((code, down) => this.#passKey(code, down), () => this.#pause());
  #game;
  #choice;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#choice = new StartChoice(game, () => {
      if (!this.#hasPlayed) this.#startGame();
    });
  }

  open() {
    document.title = element("name").textContent = this.#game.name;
    for (const [ability, isThere] of Object.entries(this.#game.abilities))
      for (const part of document.querySelectorAll(`[data-needs=${ability}]`)) part.toggleAttribute("hidden", !isThere);
    element("table").classList.toggle("one-stick", !this.#game.abilities.aim);
    element("full-screen").hidden = !document.fullscreenEnabled;
    this.#connectCards();
    this.#connectWindow();
    this.#startGame();
    this.#frame(0);
    if (site.hasFailed()) return;
    document.documentElement.dataset.state = "ready";
    this.#show("menu");
  }

  #connectCards() {
    element("menu").onsubmit = (event) => {
      event.preventDefault();
      this.#startGame();
      this.#choice.markRunning();
      this.#hasPlayed = true;
      element("ask-report").hidden = element("rescue").hidden = false;
      this.#resume();
    };
    element("report").onsubmit = (event) => {
      event.preventDefault();
      element("saved").textContent = `Saved ${this.#saveReport(true)}. Send it to whoever gave you this game.`;
      element("saved").hidden = false;
      this.#show("menu");
    };
    element("resume").onclick = () => this.#resume();
    element("drop-report").onclick = () => this.#show("menu");
    element("ask-report").onclick = () => this.#show("report");
    element("rescue").onclick = () => this.#saveReport(false);
    element("full-screen").onclick = () =>
      (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
        .catch(() => {});
  }

  #connectWindow() {
    addEventListener("error", (event) => this.#fail(event.error ?? event.message));
    canvas.addEventListener("webglcontextlost", (event) => this.#fail(event));
    addEventListener("blur", () => this.#pause());
    document.addEventListener("visibilitychange", () => this.#pause());
    // The browser keeps the Esc that ends full screen for itself.
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.#pause());
    addEventListener("keydown", (event) => this.#onKeyDown(event));
    addEventListener("keyup", (event) => this.#passKey(event.code, false));
  }

  /** @param {unknown} error */
  #fail(error) {
    // A draw can fail for it before the browser announces the loss.
    const lost = new Trouble("The browser took the graphics away. Reload this page to play again.");
    site.fail(this.#game.hasLostGraphics() ? lost : error);
    element("menu").hidden = element("report").hidden = true;
  }

  /** @param {"menu" | "report" | null} card */
  #show(card) {
    if (site.hasFailed()) return;
    this.#card = card;
    this.#game.release();
    for (const id of ["menu", "report"]) element(id).hidden = id !== card;
    if (card === "menu") element(element("resume").hidden ? "start" : "resume").focus();
    else (card ? this.#note.field : canvas).focus();
  }

  #pause() {
    if (!this.#card) this.#show("menu");
  }

  #resume() {
    this.#choice.backToRunning();
    this.#note.clearIfSaved();
    element("saved").hidden = true;
    this.#devices.ignoreHeldButtons();
    this.#game.resume();
    this.#show(null);
  }

  /** From the game or the report to the menu, and from the menu to the game. */
  #goBack() {
    if (this.#card !== "menu") this.#show("menu");
    else if (this.#hasPlayed) this.#resume();
  }

  #startGame() {
    this.#game.start(this.#choice.phase, this.#choice.rank);
    this.#noteTick(0);
    this.#applyComfort();
  }

  /** @param {number} tick */
  #noteTick(tick) {
    this.#tick = tick;
    canvas.dataset.tick = String(tick);
  }

  #applyComfort() {
    this.#game.setCalm(this.#comfort.isCalm);
    this.#isDrawn = false;
  }

  /**
   * Gives the file's name.
   * @param {boolean} withPicture
   */
  #saveReport(withPicture) {
    const name = `report-${this.#tick}.replay.json`;
    download(name, this.#game.report(this.#note.field.value, withPicture));
    this.#note.markSaved();
    return name;
  }

  /**
   * Gives whether the game took it.
   * @param {string} code
   * @param {boolean} down
   */
  #passKey(code, down) {
    return !this.#card && !site.hasFailed() && this.#game.key(code, down);
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    if (site.hasFailed() || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.repeat) {
      // A held Enter would go on from the report's card through the menu.
      // A held arrow would scroll the page that embeds this one.
      if (this.#card ? event.key === "Enter" : !/^F\d/.test(event.code)) event.preventDefault();
    } else if (this.#takeKey(event)) {
      event.preventDefault();
    }
  }

  /**
   * Gives whether the key has done something.
   * @param {KeyboardEvent} event
   */
  #takeKey({ code, target }) {
    const isTyped = this.#card === "report" || target instanceof HTMLSelectElement;
    if (code === "Escape" || (code === "KeyP" && !isTyped)) {
      this.#goBack();
    } else if (code === "F8" && this.#hasPlayed) {
      this.#show("report");
    } else if (code === "KeyC" && !isTyped) {
      // In play the game takes the key too, to say what it did.
      this.#passKey(code, true);
      this.#comfort.choose(!this.#comfort.isCalm);
    } else {
      // A single tick is taken with the field in sight.
      if (code === "Period" && !isTyped && this.#card && this.#hasPlayed) this.#resume();
      return this.#passKey(code, true);
    }
    return true;
  }

  #followPads() {
    const { pad, pressed } = this.#devices.pollGamepads();
    /** @param {number} buttons */
    const has = (buttons) => Number((pressed & buttons) !== 0);
    const { a, b, back, start, up, down, left, right } = padButtons;
    const steps = { down: has(down) - has(up), right: has(right) - has(left), presses: has(a | start) > 0 };
    if (has(this.#card ? back | b : back)) this.#goBack();
    else if (!this.#card) this.#game.pad(bothPads(pad, this.#thumbs.pad()));
    else if (pressed) steerCard(element(this.#card), steps);
  }

  /** Lays the page out for the device in use, and gives the canvas's density. */
  #suitDevice() {
    const device = this.#devices.inUse;
    if (document.body.dataset.device !== device) {
      document.body.dataset.device = device;
      this.#isDrawn = false;
    }
    const isHandheld = device === "touch" || matchMedia("(pointer: coarse)").matches;
    const { density, fillsCanvas } = fitCanvas(this.#game, isHandheld);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight]
      .map((side) => Math.max(1, Math.ceil(side * density - 0.01)));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#isDrawn = false;
    }
    this.#game.suit(device, isHandheld ? readableUnit * density : 0, fillsCanvas);
    return density;
  }

  /**
   * @param {number} seconds
   * @param {number} density
   */
  #play(seconds, density) {
    const mouse = this.#devices.cursor;
    const cursor = mouse && { x: (mouse.x - canvas.offsetLeft) * density, y: (mouse.y - canvas.offsetTop) * density };
    const { tick, isOver, bombs } = this.#game.play(seconds, cursor);
    this.#isDrawn = true;
    this.#noteTick(tick);
    element("table").classList.toggle("over", isOver);
    element("touch-bomb").classList.toggle("spent", bombs === 0);
  }

  /** @param {number} now */
  #frame(now) {
    if (site.hasFailed()) return;
    try {
      this.#followPads();
      const density = this.#suitDevice();
      if (!this.#card || !this.#isDrawn) this.#play(this.#card ? 0 : (now - this.#lastFrame) / 1000, density);
    } catch (error) {
      this.#fail(error);
    }
    this.#lastFrame = now;
    requestAnimationFrame((next) => this.#frame(next));
  }
}

export async function openPage() {
  const progress = site.element("progress", HTMLProgressElement);
  new Page(await loadGame(canvas, (share) => (progress.value = share))).open();
}
