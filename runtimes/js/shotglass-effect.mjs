// What all effects share: a handle, a place and a clock.
/** @import * as Types from "./shotglass.mjs" */
import { core, given, made } from "./shotglass-calls.mjs";
import { draw, inverse } from "./shotglass-webgl.mjs";

const TICKS_PER_SECOND = 60;
/** Frames that add up to a tick but for rounding play it. */
const NEARLY = 1e-6;
const LONGEST_FRAME = 10;

/** @type {FinalizationRegistry<number>} */
const collected = new FinalizationRegistry((handle) => core._sg_destroy(handle));

/**
 * A browser's first frame may seem to come early, and after a hidden tab's pause the next must not freeze the page.
 * @param {number} seconds
 */
export function checkedSeconds(seconds) {
  if (!Number.isFinite(seconds)) throw new Error(`expected the seconds since the last frame, not ${seconds}`);
  return Math.min(Math.max(seconds, 0), LONGEST_FRAME);
}

/** Owns something of the core's, until it is destroyed or collected. */
export class Owner {
  #handle;

  /** @param {number} handle */
  constructor(handle) {
    this.#handle = made(handle);
    collected.register(this, handle, this);
  }

  get isDestroyed() {
    return this.#handle === 0;
  }

  get handle() {
    if (this.#handle === 0) throw new Error("this effect has been destroyed; make a new one");
    return this.#handle;
  }

  destroy() {
    if (this.isDestroyed) return;
    core._sg_destroy(this.#handle);
    collected.unregister(this);
    this.#handle = 0;
  }
}

/** @implements {Types.Effect} */
export class Effect extends Owner {
  smooth = true;
  /** How far behind its last tick it is drawn, in ticks. */
  back = 0;
  /** Whether it is drawn from what lies under it. */
  readsCanvas = false;
  /**
   * Its point that was last drawn at a place of the canvas, whose sides run from 0 to 1.
   * @type {((across: number, down: number) => Types.Point) | undefined}
   */
  pointAt;
  #owedTicks = 0;

  /** @param {number} seconds */
  update(seconds) {
    this.playFor(seconds, () => this.tick());
  }

  step() {
    this.tick();
    this.back = 0;
  }

  tick() {
    given(core._sg_step(this.handle));
  }

  /** @param {number} seconds @param {() => void} playTick */
  playFor(seconds, playTick) {
    void this.handle;
    const owed = this.#owedTicks + checkedSeconds(seconds) * TICKS_PER_SECOND;
    const ticks = Math.floor(owed + NEARLY);
    // They are settled first, so that none piles up while a tick throws.
    this.#owedTicks = owed - ticks;
    this.back = this.smooth ? Math.min(1 - this.#owedTicks, 1) : 0;
    // A listener may destroy it.
    for (let i = 0; i < ticks && !this.isDestroyed; i++) playTick();
  }

  /** @param {WebGL2RenderingContext} gl @param {Types.DrawOptions} options */
  draw(gl, { transform = [1, 0, 0, 1, 0, 0], alpha = 1, part = "main" } = {}) {
    if (typeof gl?.texStorage2D !== "function") throw new Error('effects need WebGL 2; draw with getContext("webgl2")');
    if (!Number.isFinite(alpha)) throw new Error(`alpha: expected a number, not ${alpha}`);
    draw(gl, this, part, [alpha, alpha, alpha, alpha], () => transform);
    this.pointAt = (across, down) => {
      const [a, b, c, d, x, y] = inverse(transform);
      const [right, below] = [across * gl.drawingBufferWidth, down * gl.drawingBufferHeight];
      return { x: a * right + c * below + x, y: b * right + d * below + y };
    };
  }
}

/**
 * Gives a class `x`, `y` and `angle`. The core checks each as it is assigned.
 * @template {new (...values: any[]) => Owner} Base
 * @param {Base} base
 */
export function placed(base) {
  return class extends base {
    #x = 0;
    #y = 0;
    #angle = 0;

    /** @param {number} x @param {number} y @param {number} angle */
    place(x, y, angle) {
      given(core._sg_place(this.handle, x, y, angle));
      this.#x = x;
      this.#y = y;
      this.#angle = angle;
    }

    get x() {
      return this.#x;
    }
    set x(x) {
      this.place(x, this.#y, this.#angle);
    }
    get y() {
      return this.#y;
    }
    set y(y) {
      this.place(this.#x, y, this.#angle);
    }
    get angle() {
      return this.#angle;
    }
    set angle(angle) {
      this.place(this.#x, this.#y, angle);
    }
  };
}
