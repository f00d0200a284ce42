// Steers a game with the page's keyboard, pointer and gamepads.
/** @import * as Types from "./shotglass.mjs" */
/** @import { Game } from "./shotglass-arenas.mjs" */

/**
 * By their numbers in the standard layout.
 * @type {[number, Types.Button][]}
 */
const PAD_BUTTONS = [
  [0, "fire"],
  [1, "bomb"],
  [2, "lens"],
  [4, "focus"],
  [5, "focus"],
  [9, "restart"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];

/** A frame that is not allowed gamepads throws. */
function connectedGamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** @param {KeyboardEvent} event */
function isForThePage({ target, ctrlKey, metaKey, altKey }) {
  const isTyped =
    target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"));
  return isTyped || ctrlKey || metaKey || altKey;
}

export class Listener {
  #game;
  #stopping = new AbortController();
  /** @type {Set<string>} */
  #held = new Set();
  #hadGamepad = false;

  /** @param {Game} game @param {HTMLCanvasElement} canvas */
  constructor(game, canvas) {
    if (typeof canvas?.getContext !== "function") throw new Error("expected the canvas that the game is drawn on");
    this.#game = game;
    const options = { signal: this.#stopping.signal };
    addEventListener(
      "keydown",
      (event) => {
        if (!isForThePage(event) && this.#hold(event.code, true)) event.preventDefault();
      },
      options,
    );
    addEventListener("keyup", (event) => this.#hold(event.code, false), options);
    addEventListener("blur", () => this.#releaseAll(), options);

    /**
     * A second button comes as a move.
     * @param {PointerEvent} event
     */
    const follow = (event) => {
      const box = canvas.getBoundingClientRect();
      const at = game.pointAt?.((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height);
      if (at && Number.isFinite(at.x + at.y)) game.point(at.x, at.y);
      this.#hold("MouseMain", (event.buttons & 1) !== 0);
      this.#hold("MouseRight", (event.buttons & 2) !== 0);
      if (event.type === "pointerdown" && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
      canvas.addEventListener(type, follow, options);
    }
    canvas.addEventListener("pointercancel", () => this.#hold("MouseMain", false), options);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  }

  /**
   * Gives whether the key steers. Its repeats are no new presses.
   * @param {string} code
   * @param {boolean} isDown
   */
  #hold(code, isDown) {
    if (isDown === this.#held.has(code)) return isDown;
    const steers = this.#game.key(code, isDown);
    if (isDown && steers) this.#held.add(code);
    else this.#held.delete(code);
    return steers;
  }

  #releaseAll() {
    for (const code of this.#held) this.#hold(code, false);
  }

  poll() {
    const pads = this.#stopping.signal.aborted ? [] : connectedGamepads();
    if (pads.length === 0 && !this.#hadGamepad) return;
    this.#hadGamepad = pads.length > 0;
    /** @param {number} axis */
    const sum = (axis) => pads.reduce((total, pad) => total + (pad.axes[axis] ?? 0), 0);
    const held = PAD_BUTTONS.filter(([number]) => pads.some((pad) => pad.buttons[number]?.pressed));
    this.#game.pad({
      move: { x: sum(0), y: sum(1) },
      aim: { x: sum(2), y: sum(3) },
      buttons: held.map(([, name]) => name),
    });
  }

  stop() {
    this.#releaseAll();
    this.#stopping.abort();
  }
}
