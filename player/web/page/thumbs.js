// The sticks and keys on a touch screen.
/** @import { Pad, Point } from "./game.js" */

/** How far a finger goes, in CSS pixels, to push its stick all the way. */
const stickReach = 36;

/** It rests in its place until a finger takes it, and then lies where that finger landed. */
class Stick {
  /** @type {number | null} */
  finger = null;
  /** From -1 to 1. */
  push = { x: 0, y: 0 };
  #centre = { x: 0, y: 0 };

  /** @param {HTMLElement} place */
  constructor(place) {
    this.place = place;
  }

  /** @param {PointerEvent} event */
  take(event) {
    this.finger = event.pointerId;
    this.#centre = { x: event.clientX, y: event.clientY };
    this.follow(event);
  }

  /** @param {PointerEvent} event */
  follow({ clientX: x, clientY: y }) {
    const reach = Math.max(stickReach, Math.hypot(x - this.#centre.x, y - this.#centre.y));
    this.push = { x: (x - this.#centre.x) / reach, y: (y - this.#centre.y) / reach };
    // A finger that goes further drags the stick along, so the way back is always short.
    this.#centre = { x: x - this.push.x * stickReach, y: y - this.push.y * stickReach };
    const rest = this.place.getBoundingClientRect();
    this.#draw({ x: this.#centre.x - rest.x - rest.width / 2, y: this.#centre.y - rest.y - rest.height / 2 });
  }

  letGo() {
    this.finger = null;
    this.push = { x: 0, y: 0 };
    this.#draw({ x: 0, y: 0 });
  }

  /** @param {Point} shift */
  #draw(shift) {
    const [ring, knob] = this.place.querySelectorAll("div");
    ring.style.transform = `translate(${shift.x}px, ${shift.y}px)`;
    knob.style.transform = `translate(${this.push.x * stickReach}px, ${this.push.y * stickReach}px)`;
    this.place.classList.toggle("held", this.finger !== null);
  }
}

export class Thumbs {
  #move = new Stick(site.element("move", HTMLElement));
  #aim = new Stick(site.element("aim", HTMLElement));

  /**
   * @param {(code: string, down: boolean) => void} onKey
   * @param {() => void} onPause
   */
  constructor(onKey, onPause) {
    const table = site.element("table", HTMLElement);
    // Or the browser would zoom, select, or follow the touch with the events of a mouse.
    table.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    table.addEventListener("pointerdown", (event) => this.#land(event));
    addEventListener("pointermove", (event) => this.#stickOf(event)?.follow(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
      addEventListener(type, (event) => this.#stickOf(event)?.letGo());

    site.element("touch-pause", HTMLElement).onpointerdown = onPause;
    for (const button of table.querySelectorAll("button")) {
      const code = button.dataset.key;
      if (!code) continue;
      button.onpointerdown = button.onpointerup = button.onpointercancel = (event) =>
        onKey(code, button.classList.toggle("held", event.type === "pointerdown"));
    }
    clickUnderSecondFingers();
  }

  /**
   * Any stick that is held fires, as a gamepad's first button does.
   * @returns {Pad}
   */
  pad() {
    const fires = this.#move.finger !== null || this.#aim.finger !== null;
    return { move: this.#move.push, aim: this.#aim.push, held: Number(fires) };
  }

  /** @param {PointerEvent} event */
  #stickOf(event) {
    return [this.#move, this.#aim].find((stick) => stick.finger === event.pointerId);
  }

  /**
   * A finger takes the stick of the hand that it lands on, or else the first that is free, and keeps it until it lifts.
   * @param {PointerEvent} event
   */
  #land(event) {
    const { target } = event;
    if (event.pointerType === "mouse" || !(target instanceof Element) || target.closest("button")) return;
    const sticks = target.closest("#right-hand") ? [this.#aim, this.#move] : [this.#move, this.#aim];
    sticks.find((stick) => stick.finger === null && !stick.place.hidden)?.take(event);
  }
}

/** A browser makes no click of a tap while another finger is down, as a thumb that rests on its stick is. */
function clickUnderSecondFingers() {
  addEventListener("touchend", (event) => {
    const { clientX, clientY, target } = event.changedTouches[0];
    const control = target instanceof Element && target.closest(".card button, .card .switch");
    if (event.touches.length === 0 || !(control instanceof HTMLElement)) return;
    event.preventDefault();
    if (control.contains(document.elementFromPoint(clientX, clientY))) control.click();
  }, { passive: false });
}
