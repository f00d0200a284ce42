// What has bullets and events: a set of bullets, a fight or a game.
/** @import * as Types from "./shotglass.mjs" */
import { Struct, choice, core, failure, given, listOf, readText, whole, withMemory } from "./shotglass-calls.mjs";
import { Effect } from "./shotglass-effect.mjs";
import { presetOf } from "./shotglass-presets.mjs";

export const BULLET = new Struct(["x", "y", "dx", "dy", "speed", "damage", "hue"], ["id", "preset", "side", "dead"]);
/** What follows an event's bullet. */
const EVENT = new Struct(["x", "y", "amount"], ["type", "body", "foe", "number", "preset", "unused"]);
const TYPE_OFFSET = BULLET.size + 8 * EVENT.doubles.length;
/** @type {Types.EventType[]} */
const EVENT_TYPES = [
  "fired",
  "hit",
  "grazed",
  "damaged",
  "died",
  "pickedUp",
  "phase",
  "arrived",
  "left",
  "bombed",
  "won",
  "lost",
];
const THE_PLAYER = -2;

/**
 * 0 for none.
 * @param {Types.Side | undefined} side
 */
export function sideNumber(side) {
  return side === undefined ? 0 : 1 + choice("side", ["enemy", "player"], side);
}

/** @param {ReturnType<typeof BULLET.read>} values @returns {Types.Bullet} */
export function bulletOf({ x, y, dx, dy, speed, damage, hue, id, preset, side, dead }) {
  return {
    id: id >>> 0,
    preset: preset ? presetOf(preset) : null,
    x,
    y,
    dx,
    dy,
    speed,
    damage,
    hue,
    side: side === 1 ? "enemy" : "player",
    dead: dead !== 0,
  };
}

/** @implements {Types.Flying} */
export class Flying extends Effect {
  /**
   * What the ids of bodies stand for.
   * @type {(Types.Body | Types.Box)[]}
   */
  obstacles = [];
  /** By the type's number. A list is replaced and never changed, since its listeners may be running. */
  #listeners = EVENT_TYPES.map(() => /** @type {((event: Types.Event) => void)[]} */ ([]));

  get count() {
    return given(core._sg_bullet_count(this.handle));
  }

  get fault() {
    return readText(core._sg_fault(this.handle));
  }

  list() {
    return BULLET.listedBy((list) => core._sg_bullet_list(this.handle, list)).map(bulletOf);
  }

  /** @param {number} id */
  get(id) {
    return withMemory(BULLET.size, (start) =>
      given(core._sg_bullet_get(this.handle, whole("id", id), start)) ? bulletOf(BULLET.read(start)) : null,
    );
  }

  /** @param {Types.EventType} type @param {(event: any) => void} listener */
  on(type, listener) {
    const number = choice("event", EVENT_TYPES, type);
    if (typeof listener !== "function") throw new Error(`expected a function to call on "${type}"`);
    this.#listeners[number] = [...this.#listeners[number], listener];
    return () => void (this.#listeners[number] = this.#listeners[number].filter((other) => other !== listener));
  }

  tick() {
    if (core._sg_step(this.handle) < 0) {
      const error = failure();
      if (this.fault === "") throw error;
      // An exception would end the engine's loop, and with it the live reload that mends the script.
      console.error(`Shotglass has stopped the patterns: ${error.message}`);
    }
    for (const [type, event] of this.#takeEvents()) {
      for (const listener of this.#listeners[type]) if (!this.isDestroyed) listener(event);
    }
  }

  /** Only those that are listened for, since each shot is one. */
  #takeEvents() {
    const [first, count] = listOf((list) => core._sg_events(this.handle, list));
    /** @type {[number, Types.Event][]} */
    const events = [];
    for (let i = 0, start = first; i < count; i++, start += BULLET.size + EVENT.size) {
      if (!this.#listeners[core.HEAP32[(start + TYPE_OFFSET) >>> 2]]?.length) continue;
      const bullet = BULLET.read(start);
      const { type, x, y, amount, body, foe, number, preset } = EVENT.read(start + BULLET.size);
      events.push([
        type,
        {
          type: EVENT_TYPES[type],
          x,
          y,
          amount,
          number,
          preset: preset ? presetOf(preset) : null,
          bullet: bullet.side ? bulletOf(bullet) : null,
          body: this.obstacles[body] ?? null,
          isPlayer: body === THE_PLAYER,
          foe: foe > 0 ? foe : null,
        },
      ]);
    }
    return events;
  }
}
