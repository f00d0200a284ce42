// Fights, which have a player of the game's own, and whole games.
/** @import * as Types from "./shotglass.mjs" */
/** @import { Preset, Presets } from "./shotglass-presets.mjs" */
import { Bullets, setBox } from "./shotglass-bullets.mjs";
import { Struct, choice, core, given, readText, whole, withText } from "./shotglass-calls.mjs";
import { Listener } from "./shotglass-controls.mjs";
import { Flying } from "./shotglass-flying.mjs";

const STATUS = new Struct(
  ["x", "y", "health", "timeLeft"],
  ["tick", "score", "phase", "outcome", "bombs", "hits", "replayTicks", "hasDeparted"],
);
const FOE = new Struct(["x", "y", "radius", "health", "fullHealth"], ["id", "sort", "index", "unused"]);
const OUTCOMES = /** @type {const} */ (["playing", "won", "lost"]);
const SORTS = /** @type {const} */ (["boss", "enemy", "wave"]);
/** These two are in the order of their bits. */
const BUTTONS = ["up", "down", "left", "right", "fire", "lens", "restart", "tiling", "invulnerable", "focus", "bomb"];
const LOOKS = /** @type {const} */ (["display", "keys", "wobble", "flicker"]);
const NAMED_KEYS = new Map(
  Object.entries({
    ArrowUp: -100,
    ArrowDown: -99,
    ArrowLeft: -98,
    ArrowRight: -97,
    MouseMain: -96,
    MouseRight: -95,
    ShiftLeft: -94,
    ShiftRight: -94,
    Space: 32,
  }),
);

/** @param {number} handle @returns {Types.Status} */
function statusOf(handle) {
  const status = STATUS.filledBy((start) => core._sg_status_get(handle, start));
  return {
    ...status,
    timeLeft: status.timeLeft < 0 ? null : status.timeLeft,
    outcome: OUTCOMES[status.outcome],
    replayTicks: status.replayTicks < 0 ? null : status.replayTicks,
    hasDeparted: status.hasDeparted !== 0,
  };
}

/** @param {number} handle @param {Preset} arena @returns {Types.Foe[]} */
function foesOf(handle, { fields: { boss, enemies, waves } }) {
  return FOE.listedBy((list) => core._sg_foe_list(handle, list)).map(
    ({ id, x, y, radius, health, fullHealth, sort, index }) => ({
      id,
      x,
      y,
      radius,
      health,
      fullHealth,
      sort: SORTS[sort],
      fields: [[boss], enemies, waves][sort][index],
    }),
  );
}

/** @implements {Types.Fight} */
export class Fight extends Bullets {
  /** @type {number | null} */
  #rank;
  /**
   * The angle to fire at, until an update has played a tick.
   * @type {number | null}
   */
  #trigger = null;
  #hasFired = false;

  /** @param {Presets} presets @param {Preset} preset @param {Types.Start} start */
  constructor(presets, preset, { phase = 0, rank }) {
    super(presets, core._sg_fight_create(preset.handle, whole("phase", phase), rank ?? -1));
    this.preset = preset;
    this.#rank = rank ?? null;
    const [x, y] = preset.fields.player.at;
    /** @type {Types.Fight["player"]} */
    this.player = { x, y };
  }

  get status() {
    return statusOf(this.handle);
  }
  get foes() {
    return foesOf(this.handle, this.preset);
  }
  get boss() {
    return this.foes.find((foe) => foe.sort === "boss") ?? null;
  }

  get rank() {
    return this.#rank;
  }

  set rank(rank) {
    given(core._sg_fight_set_rank(this.handle, rank ?? -1));
    this.#rank = rank;
  }

  shoot(angle = -90) {
    given(core._sg_fight_shoot(this.handle, angle));
    this.#trigger = angle;
    this.#hasFired = false;
  }

  /** @param {number} foe @param {number} amount */
  damage(foe, amount) {
    given(core._sg_fight_damage(this.handle, whole("the foe's id", foe), amount));
  }

  /** @type {Types.Fight["update"]} */
  update(seconds, visit) {
    super.update(seconds, visit);
    if (this.#hasFired) this.#trigger = null;
  }

  step() {
    super.step();
    if (this.#hasFired) this.#trigger = null;
  }

  tick() {
    const rules = this.preset.fields.player;
    const { x, y, radius = rules.radius, graze = rules.graze } = this.player;
    given(core._sg_fight_set_player(this.handle, x, y, radius, graze));
    if (this.#trigger !== null) core._sg_fight_shoot(this.handle, this.#trigger);
    this.#hasFired = true;
    super.tick();
  }
}

/** @implements {Types.Game} */
export class Game extends Flying {
  /** @type {Listener | undefined} */
  #listener;

  /** @param {Preset} preset @param {Types.Start} start */
  constructor(preset, { phase = 0, rank = -1 }) {
    super(core._sg_game_create(preset.handle, whole("phase", phase), rank));
    this.preset = preset;
  }

  get status() {
    return statusOf(this.handle);
  }
  get foes() {
    return foesOf(this.handle, this.preset);
  }
  get boss() {
    return this.foes.find((foe) => foe.sort === "boss") ?? null;
  }

  destroy() {
    this.#listener?.stop();
    super.destroy();
  }

  tick() {
    this.#listener?.poll();
    super.tick();
  }

  /** @param {string} text */
  replay(text) {
    withText(text, (start, size) => given(core._sg_game_replay(this.handle, start, size)));
  }

  recording() {
    return readText(core._sg_game_recording(this.handle));
  }

  stateHash() {
    return readText(core._sg_game_hash(this.handle));
  }

  /** @param {Types.Box | null} area */
  setArea(area) {
    setBox(core._sg_game_set_area, this.handle, area);
  }

  /** @param {Types.Look} look */
  setLook(look) {
    for (const name of Object.keys(look)) choice("look", LOOKS, name);
    const bits = LOOKS.reduce((sum, name, bit) => sum | (Number(look[name] ?? true) << bit), 0);
    given(core._sg_game_set_look(this.handle, bits));
  }

  /** @param {HTMLCanvasElement} canvas */
  listen(canvas) {
    void this.handle;
    this.#listener?.stop();
    const listener = (this.#listener = new Listener(this, canvas));
    return () => listener.stop();
  }

  /** @param {string} code @param {boolean} isDown */
  key(code, isDown) {
    const key = /^Key[A-Z]$/.test(code) ? code.charCodeAt(3) : (NAMED_KEYS.get(code) ?? 0);
    return given(core._sg_game_key(this.handle, key, isDown ? 1 : 0)) === 1;
  }

  /** @param {number} x @param {number} y */
  point(x, y) {
    given(core._sg_game_point(this.handle, x, y));
  }

  /** @param {Types.Pad} pad */
  pad({ move = { x: 0, y: 0 }, aim = { x: 0, y: 0 }, buttons = [] }) {
    const bits = buttons.reduce((sum, button) => sum | (1 << choice("button", BUTTONS, button)), 0);
    given(core._sg_game_pad(this.handle, move.x, move.y, aim.x, aim.y, bits));
  }
}
