// Hands the keyboard, the mouse, gamepads and fingers to the game.

/** How far a finger goes, in CSS pixels, to push its stick all the way. */
const stickReach = 36;

export class Devices {
  cursor = { x: 0, y: 0 };
  /** The first finger moves and fires, and the second aims. Each is a stick from where it landed. */
  #fingers = new Map();

  constructor(game, canvas, touchKeys, isPlaying) {
    this.game = game;
    const onKey = (event) => {
      const isShortcut = event.type === "keydown" && (event.ctrlKey || event.metaKey || event.altKey);
      if (!isPlaying() || isShortcut) return;
      if (event.repeat ? !/^F\d/.test(event.code) : game.key(event.code, event.type === "keydown")) event.preventDefault();
    };
    addEventListener("keydown", onKey);
    addEventListener("keyup", onKey);

    const onButton = (event) =>
      isPlaying() && game.key(event.button === 2 ? "RightButton" : "MainButton", event.type === "mousedown");
    canvas.addEventListener("mousedown", onButton);
    addEventListener("mouseup", onButton);
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("mousemove", (event) => (this.cursor = { x: event.clientX, y: event.clientY }));
    this.#followFingers(canvas, touchKeys, isPlaying);
  }

  #followFingers(canvas, touchKeys, isPlaying) {
    canvas.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "touch") return;
      // Or the browser would make a click of it.
      event.preventDefault();
      touchKeys.hidden = false;
      this.#fingers.set(event.pointerId, { from: event, to: event });
    });
    canvas.addEventListener("pointermove", (event) => {
      const finger = this.#fingers.get(event.pointerId);
      if (finger) finger.to = event;
    });
    for (const type of ["pointerup", "pointercancel"])
      canvas.addEventListener(type, (event) => this.#fingers.delete(event.pointerId));
    for (const button of touchKeys.querySelectorAll("[data-key]"))
      for (const type of ["pointerdown", "pointerup", "pointercancel"])
        button.addEventListener(type, () => isPlaying() && this.game.key(button.dataset.key, type === "pointerdown"));
  }

  /** Call it once in a frame. Fingers and all gamepads count as one gamepad. */
  poll() {
    const axes = [0, 0, 0, 0];
    let held = this.#fingers.size > 0 ? 1 : 0;
    [...this.#fingers.values()].slice(0, 2).forEach(({ from, to }, stick) => {
      const x = to.clientX - from.clientX;
      const y = to.clientY - from.clientY;
      const reach = Math.max(stickReach, Math.hypot(x, y));
      axes[2 * stick] = x / reach;
      axes[2 * stick + 1] = y / reach;
    });
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (pad?.mapping !== "standard") continue;
      axes.forEach((_, i) => (axes[i] += pad.axes[i]));
      pad.buttons.forEach((button, i) => (held |= button.pressed << i));
    }
    this.game.pad(...axes, held);
  }
}
