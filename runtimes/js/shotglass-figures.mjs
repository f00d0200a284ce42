// Shields, trails, sprites, lenses, screens and previews.
/** @import * as Types from "./shotglass.mjs" */
/** @import { Preset } from "./shotglass-presets.mjs" */
import { Struct, choice, core, given, whole, withMemory, withText } from "./shotglass-calls.mjs";
import { Effect, checkedSeconds, placed } from "./shotglass-effect.mjs";
import { jsonOf } from "./shotglass-presets.mjs";

const TILINGS = [null, "square", "hexagon", "triangle"];
export const POINT = new Struct(["x", "y"]);
const GLASS = new Struct(["x", "y", "angle", "focal", "aperture", "gain"]);
const RAY = new Struct(["x", "y", "dx", "dy", "gain"]);
const PREVIEW_INFO = new Struct([], ["width", "height", "ticks", "loops", "posterTick"]);

const PlacedEffect = placed(Effect);

/** @implements {Types.Shield} */
export class Shield extends PlacedEffect {
  #health;

  /** @param {Preset} preset @param {number} x @param {number} y */
  constructor(preset, x, y) {
    super(core._sg_shield_create(preset.handle));
    this.preset = preset;
    this.#health = Number(preset.fields.health);
    this.place(x, y, 0);
  }

  get health() {
    return this.#health;
  }

  set health(health) {
    given(core._sg_shield_set_health(this.handle, health));
    this.#health = health;
  }

  /** @param {number} x @param {number} y */
  hit(x, y, damage = 1) {
    given(core._sg_shield_hit(this.handle, x, y, damage, 0));
  }

  /** @param {number} x @param {number} y */
  hitRim(x, y, damage = 1) {
    given(core._sg_shield_hit(this.handle, x, y, damage, 1));
  }

  /** @param {number} x @param {number} y */
  contains(x, y) {
    return given(core._sg_shield_contains(this.handle, x, y)) === 1;
  }
}

/** @implements {Types.Trail} */
export class Trail extends Effect {
  /** @type {Types.Point | null} */
  #goal = null;

  /** @param {Preset} preset */
  constructor(preset) {
    super(core._sg_trail_create(preset.handle));
    this.preset = preset;
  }

  /** @param {number} x @param {number} y */
  move(x, y) {
    void this.handle;
    if (!Number.isFinite(x + y)) throw new Error(`place: expected two numbers, not ${x} and ${y}`);
    this.#goal = { x, y };
  }

  get place() {
    return withMemory(POINT.size, (start) =>
      given(core._sg_trail_get_place(this.handle, start)) ? POINT.read(start) : null,
    );
  }

  stop() {
    this.#goal = null;
  }

  /** @param {number} seconds */
  update(seconds) {
    if (this.#goal) given(core._sg_trail_move(this.handle, this.#goal.x, this.#goal.y, checkedSeconds(seconds)));
    else super.update(seconds);
  }

  step() {
    this.update(1 / 60);
  }

  /** @param {number} seconds */
  followPath(seconds) {
    return given(core._sg_trail_follow_path(this.handle, seconds)) === 1;
  }

  /** @param {number} x @param {number} y */
  setScroll(x, y) {
    given(core._sg_trail_set_scroll(this.handle, x, y));
  }
}

/** @implements {Types.Sprite} */
export class Sprite extends PlacedEffect {
  /** @type {Pick<Types.Sprite, "tiling" | "cell" | "flash">} */
  #look = { tiling: null, cell: null, flash: 0 };
  /** @type {Pick<Types.Sprite, "text" | "color">} */
  #words = { text: null, color: null };

  /** @param {Preset} preset @param {number} x @param {number} y */
  constructor(preset, x, y) {
    super(core._sg_sprite_create(preset.handle));
    this.preset = preset;
    this.place(x, y, 0);
  }

  get tiling() {
    return this.#look.tiling;
  }
  set tiling(tiling) {
    this.#setLook({ ...this.#look, tiling });
  }
  get cell() {
    return this.#look.cell;
  }
  set cell(cell) {
    this.#setLook({ ...this.#look, cell });
  }
  get flash() {
    return this.#look.flash;
  }
  set flash(flash) {
    this.#setLook({ ...this.#look, flash });
  }
  get text() {
    return this.#words.text;
  }
  set text(text) {
    this.#setWords(text === null ? null : String(text), this.color);
  }
  get color() {
    return this.#words.color;
  }
  set color(color) {
    this.#setWords(this.text, color);
  }

  /** @param {Pick<Types.Sprite, "tiling" | "cell" | "flash">} look */
  #setLook(look) {
    given(core._sg_sprite_set_look(this.handle, choice("tiling", TILINGS, look.tiling), look.cell ?? 0, look.flash));
    this.#look = look;
  }

  /** @param {string | null} text @param {number | null} color */
  #setWords(text, color) {
    const { handle } = this;
    // Games assign their score in each frame, and new text is laid out anew.
    if (text === this.text && color === this.color) return;
    if (color !== null && (color & 0xffffff) !== color) throw new Error(`color: expected 0xRRGGBB, not ${color}`);
    withText(text ?? this.preset.fields.text ?? "", (start) =>
      given(core._sg_sprite_set_text(handle, start, color === null ? 0 : (color << 8) | 0xff)),
    );
    this.#words = { text, color };
  }

  /** @param {Types.Fields} changes */
  play(changes = {}) {
    withText(jsonOf(changes), (json) => given(core._sg_sprite_animate(this.handle, json)));
  }

  get isFinished() {
    return given(core._sg_sprite_is_animating(this.handle)) === 0;
  }

  playFrames(tag = "") {
    withText(tag, (start) => given(core._sg_sprite_play(this.handle, start)));
  }
}

/** @implements {Types.Lens} */
export class Lens extends Effect {
  /** @type {Types.Lens["glasses"] | undefined} */
  #ownGlasses;

  /** @param {Preset} preset */
  constructor(preset) {
    super(core._sg_lens_create(preset.handle));
    this.preset = preset;
  }

  get glasses() {
    /** @param {Types.Fields} lens @returns {Readonly<Types.Glass>} */
    const glassOf = ({ at: [x, y], angle, focal, aperture, gain }) =>
      Object.freeze({ x, y, angle, focal, aperture, gain });
    return this.#ownGlasses ?? Object.freeze(/** @type {Types.Fields[]} */ (this.preset.fields.lenses).map(glassOf));
  }

  set glasses(glasses) {
    GLASS.passedTo(glasses, (start, count) => core._sg_lens_set_glasses(this.handle, start, count));
    this.#ownGlasses = Object.freeze([...glasses]);
  }

  /** @param {number} x @param {number} y @param {number} angle */
  place(x, y, angle) {
    const { focal, aperture, gain } = this.preset.fields.play;
    const glass = Object.freeze({ x, y, angle, focal, aperture, gain });
    this.glasses = [...this.glasses, glass];
    return glass;
  }

  /** @param {number} x @param {number} y @param {number} dx @param {number} dy */
  trace(x, y, dx, dy, reach = Infinity) {
    return RAY.listedBy((list) => core._sg_lens_trace(this.handle, x, y, dx, dy, reach, list));
  }

  /** @param {Types.Bullets} bullets @param {number} id */
  bend(bullets, id) {
    if (!(bullets instanceof Effect)) throw new Error("expected a set of bullets, and the id of one of them");
    return given(core._sg_lens_bend(this.handle, bullets.handle, whole("id", id))) === 1;
  }
}

/** @implements {Types.Screen} */
export class Screen extends Effect {
  readsCanvas = true;

  /** @param {number} pixels */
  wobble(pixels, seconds = 0.4, frequency = 9) {
    given(core._sg_screen_wobble(this.handle, pixels, seconds, frequency));
  }
}

/** @implements {Types.Preview} */
export class Preview extends PlacedEffect {
  /** @param {Preset} preset @param {number} x @param {number} y */
  constructor(preset, x, y) {
    super(core._sg_preview_create(preset.handle));
    this.preset = preset;
    this.place(x, y, 0);
  }

  get info() {
    const info = PREVIEW_INFO.filledBy((start) => core._sg_preview_get(this.handle, start));
    return { ...info, loops: info.loops !== 0 };
  }

  /** @param {number} tick */
  seek(tick) {
    given(core._sg_preview_seek(this.handle, whole("tick", tick)));
  }
}
