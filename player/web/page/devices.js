// Reads the mouse and gamepads, and tells which device is in use.
/** @import { Device, Pad, Point } from "./game.js" */

/** Bits of `Pad.held`. */
export const padButtons = {
  a: 1 << 0, b: 1 << 1, back: 1 << 8, start: 1 << 9, up: 1 << 12, down: 1 << 13, left: 1 << 14, right: 1 << 15,
};

/** A frame that is not allowed gamepads throws. */
function connectedGamepads() {
  try {
    return [...navigator.getGamepads()];
  } catch {
    return [];
  }
}

/**
 * @param {Pad} first
 * @param {Pad} second
 * @returns {Pad}
 */
export function bothPads(first, second) {
  /** @type {(a: Point, b: Point) => Point} */
  const sum = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
  return { move: sum(first.move, second.move), aim: sum(first.aim, second.aim), held: first.held | second.held };
}

/** All of them as one. */
function readGamepads() {
  let all = { move: { x: 0, y: 0 }, aim: { x: 0, y: 0 }, held: 0 };
  for (const pad of connectedGamepads()) {
    if (pad?.mapping !== "standard") continue;
    const [x, y, aimX, aimY] = [0, 1, 2, 3].map((axis) => pad.axes[axis] || 0);
    const held = pad.buttons.slice(0, 16).reduce((bits, button, i) => bits | (Number(button.pressed) << i), 0);
    all = bothPads(all, { move: { x, y }, aim: { x: aimX, y: aimY }, held });
  }
  return all;
}

/**
 * The directions that a stick is well pushed in, as buttons.
 * @param {Point} stick
 */
function directionsOf({ x, y }) {
  const { up, down, left, right } = padButtons;
  return (y < -0.6 ? up : 0) | (y > 0.6 ? down : 0) | (x < -0.6 ? left : 0) | (x > 0.6 ? right : 0);
}

export class Devices {
  /** @type {Device} The last that was used. */
  inUse = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  /** @type {Point | null} In the window; null until a mouse has moved. */
  cursor = null;
  #heldBefore = 0;
  #ignored = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(code: string, down: boolean) => void} onKey Is given the mouse's buttons.
   */
  constructor(canvas, onKey) {
    /** @param {MouseEvent} event */
    const onButton = (event) => onKey(event.button === 2 ? "RightButton" : "MainButton", event.type === "mousedown");
    canvas.addEventListener("mousedown", onButton);
    addEventListener("mouseup", onButton);
    site.element("table", HTMLElement).oncontextmenu = (event) => event.preventDefault();
    // Not "mousemove", which a browser also sends after a tap.
    addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") this.cursor = { x: event.clientX, y: event.clientY };
    });

    /** @param {PointerEvent} event */
    const onPointer = (event) => (this.inUse = event.pointerType === "mouse" ? "keyboard" : "touch");
    site.element("table", HTMLElement).addEventListener("pointerdown", onPointer);
    // A card changes with the device, and must not do so between a press and its click.
    addEventListener("pointerup", onPointer);
    addEventListener("keydown", (event) => {
      // A phone has keys for the note.
      if (!(event.target instanceof HTMLTextAreaElement)) this.inUse = "keyboard";
    });
  }

  /** Call it once in a frame. `pressed` has the buttons, and the left stick's directions, that are new in it. */
  pollGamepads() {
    const pad = readGamepads();
    const held = pad.held | directionsOf(pad.move);
    const pressed = held & ~this.#heldBefore;
    this.#heldBefore = held;
    this.#ignored &= held;
    if (pressed) this.inUse = "gamepad";
    return { pad: { ...pad, held: pad.held & ~this.#ignored }, pressed };
  }

  /** The button that closes a card must not also bomb or restart. */
  ignoreHeldButtons() {
    this.#ignored = this.#heldBefore;
  }
}
