// Sets of bullets, and the patterns and beams that fire into them.
/** @import * as Types from "./shotglass.mjs" */
/** @import { Preset, Presets } from "./shotglass-presets.mjs" */
import { Struct, core, given, made, only, whole } from "./shotglass-calls.mjs";
import { Owner, placed } from "./shotglass-effect.mjs";
import { Lens, POINT } from "./shotglass-figures.mjs";
import { BULLET, Flying, bulletOf, sideNumber } from "./shotglass-flying.mjs";

const BODY = new Struct(["x", "y", "radius", "graze"], ["id", "side", "firstPoint", "pointCount"]);
const HANDLE = new Struct([], ["handle"]);
const [BOTH, WALL] = [3, 4];
const [COLLIDE, GRAZE, CANCEL, REFLECT] = [0, 1, 2, 3];
const SHOT_OPTIONS = ["acceleration", "turnRate", "lifetime", "hue", "side"];
const CHANGEABLE = /** @type {const} */ (["x", "y", "dx", "dy", "speed", "damage", "hue", "side", "dead"]);

/**
 * Gives a rectangle to one of the calls that take one.
 * @param {(...values: number[]) => number} call
 * @param {number} handle
 * @param {Types.Box | null} box
 */
export function setBox(call, handle, box) {
  given(box ? call(handle, box.left, box.top, box.right, box.bottom) : call(handle, 0, 0, 0, 0));
}

const Gun = placed(Owner);

/** @implements {Types.Pattern} */
class Pattern extends Gun {
  #rank = 0.5;
  /** A game may go on moving and aiming one that it has stopped. */
  #isStopped = false;

  /** @param {number} bullets @param {Preset} preset @param {number} x @param {number} y */
  constructor(bullets, preset, x, y) {
    super(core._sg_pattern_create(bullets, preset.handle, x, y));
    this.preset = preset;
    this.place(x, y, 90);
  }

  /** @param {number} x @param {number} y @param {number} angle */
  place(x, y, angle) {
    if (!this.#isStopped) super.place(x, y, angle);
  }

  get facing() {
    return this.angle;
  }
  set facing(facing) {
    this.angle = facing;
  }

  get rank() {
    return this.#rank;
  }

  set rank(rank) {
    if (!this.#isStopped) given(core._sg_pattern_set_rank(this.handle, rank));
    this.#rank = rank;
  }

  get isOn() {
    return !this.isDestroyed;
  }

  /** @param {number} x @param {number} y */
  aim(x, y) {
    if (!this.#isStopped) given(core._sg_pattern_aim(this.handle, x, y));
  }

  stop() {
    this.#isStopped = true;
    this.destroy();
  }
}

/** @implements {Types.Beam} */
class Beam extends Gun {
  /** @param {number} handle @param {Preset} preset */
  constructor(handle, preset) {
    super(handle);
    this.preset = preset;
  }

  get isOn() {
    return !this.isDestroyed && given(core._sg_beam_is_on(this.handle)) === 1;
  }

  stop() {
    if (!this.isDestroyed) given(core._sg_beam_stop(this.handle));
  }
}

/** @implements {Types.Bullets} */
export class Bullets extends Flying {
  /** @type {Types.Body[]} */
  bodies = [];
  /** @type {Types.Box[]} */
  walls = [];
  /** @type {Types.Lens[]} */
  lenses = [];
  /**
   * They would stop if they were collected.
   * @type {Set<Pattern | Beam>}
   */
  #guns = new Set();
  #presets;

  /** @param {Presets} presets @param {number} handle */
  constructor(presets, handle) {
    super(handle);
    this.#presets = presets;
  }

  destroy() {
    for (const gun of this.#guns) gun.destroy();
    super.destroy();
  }

  get burstCount() {
    return given(core._sg_burst_count(this.handle));
  }

  /** @param {Types.Box} bounds */
  setBounds(bounds) {
    if (!bounds) throw new Error("expected bounds with left, top, right and bottom");
    setBox(core._sg_set_bounds, this.handle, bounds);
  }

  /** @param {Types.Box | null} edges */
  setEdges(edges) {
    setBox(core._sg_set_edges, this.handle, edges);
  }

  /** @param {number} seconds @param {(bullet: Types.Bullet) => void} [visit] */
  update(seconds, visit) {
    this.playFor(seconds, () => {
      this.tick();
      if (visit && !this.isDestroyed) this.#visit(visit);
    });
  }

  /** @param {(bullet: Types.Bullet) => void} visit */
  #visit(visit) {
    const changed = [];
    for (const before of this.list()) {
      const bullet = { ...before };
      visit(bullet);
      if (CHANGEABLE.some((key) => bullet[key] !== before[key])) changed.push(bullet);
    }
    if (!this.isDestroyed) this.set(changed);
  }

  tick() {
    this.#sendObstacles();
    for (const gun of this.#guns) if (!gun.isOn) this.#guns.delete(gun);
    super.tick();
  }

  #sendObstacles() {
    /** @type {Types.Point[]} */
    const corners = [];
    /** @param {Types.Body} body @param {number} id @param {number} side */
    const shapeOf = ({ x, y, radius, graze = 0, points = [] }, id, side) => {
      const firstPoint = corners.push(...points) - points.length;
      return { x, y, radius, graze, id, side, firstPoint, pointCount: points.length };
    };
    const shapes = this.bodies.map((body, id) => shapeOf(body, id, sideNumber(body.side) || BOTH));
    for (const { left, top, right, bottom } of this.walls) {
      const points = [
        { x: left, y: top },
        { x: right, y: top },
        { x: right, y: bottom },
        { x: left, y: bottom },
      ];
      shapes.push(shapeOf({ x: 0, y: 0, radius: 0, points }, shapes.length, WALL));
    }
    BODY.passedTo(shapes, (bodies, count) =>
      POINT.passedTo(corners, (points) => core._sg_set_bodies(this.handle, bodies, count, points, corners.length)),
    );
    this.obstacles = [...this.bodies, ...this.walls];

    const lenses = this.lenses
      .filter((lens) => !lens.isDestroyed)
      .map((lens) => {
        if (!(lens instanceof Lens)) throw new Error("lenses: expected what shotglass.lens() makes");
        return lens;
      });
    HANDLE.passedTo(lenses, (start, count) => core._sg_set_lenses(this.handle, start, count));
  }

  /** @type {Types.Bullets["fire"]} */
  fire(name, x, y, angle, speed, options = {}) {
    const { acceleration = 0, turnRate = 0, lifetime = 10, hue = 0, side } = only(SHOT_OPTIONS, options);
    const preset = this.#presets.find(name, "bullet or laser").handle;
    return made(
      core._sg_fire(this.handle, preset, x, y, angle, speed, acceleration, turnRate, lifetime, hue, sideNumber(side)),
    );
  }

  /** @type {Types.Bullets["start"]} */
  start(name, x, y) {
    const pattern = new Pattern(this.handle, this.#presets.find(name, "pattern"), x, y);
    this.#guns.add(pattern);
    return pattern;
  }

  /** @type {Types.Bullets["laser"]} */
  laser(name, x, y, angle, options = {}) {
    const { lifetime = 10, hue = 0, side } = only(["lifetime", "hue", "side"], options);
    const preset = this.#presets.find(name, "laser");
    const handle = core._sg_beam_create(this.handle, preset.handle, x, y, angle, lifetime, hue, sideNumber(side));
    const beam = new Beam(handle, preset);
    beam.place(x, y, angle);
    this.#guns.add(beam);
    return beam;
  }

  /** @type {Types.Bullets["setOff"]} */
  setOff(name, x, y, options = {}) {
    const { angle = 0, scale = 1, hue = 0, seed = -1 } = only(["angle", "scale", "hue", "seed"], options);
    const burst = this.#presets.find(name, "burst").handle;
    given(core._sg_set_off(this.handle, burst, x, y, angle, scale, hue, whole("seed", seed)));
  }

  stopBursts() {
    given(core._sg_stop_bursts(this.handle));
  }

  /** @type {Types.Bullets["set"]} */
  set(changed) {
    const values = changed.map((bullet) => ({
      ...bullet,
      id: whole("id", bullet.id),
      preset: 0,
      side: sideNumber(bullet.side),
      dead: bullet.dead ? 1 : 0,
    }));
    BULLET.passedTo(values, (start, count) => core._sg_bullet_set(this.handle, start, count));
  }

  /** @param {number} action @param {number} x @param {number} y @param {number} radius @param {Types.Side} [side] */
  #sweep(action, x, y, radius, side) {
    const sides = sideNumber(side) || BOTH;
    return BULLET.listedBy((list) => core._sg_sweep(this.handle, action, x, y, radius, sides, list)).map(bulletOf);
  }

  /** @type {Types.Bullets["collide"]} */
  collide(x, y, radius, side) {
    return this.#sweep(COLLIDE, x, y, radius, side);
  }

  /** @type {Types.Bullets["graze"]} */
  graze(x, y, radius, side = "enemy") {
    return this.#sweep(GRAZE, x, y, radius, side);
  }

  /** @type {Types.Bullets["cancel"]} */
  cancel(x = 0, y = 0, radius = Infinity, side = "enemy") {
    return this.#sweep(CANCEL, x, y, radius, side);
  }

  /** @type {Types.Bullets["reflect"]} */
  reflect(x, y, radius) {
    return this.#sweep(REFLECT, x, y, radius, "enemy");
  }

  clear() {
    given(core._sg_clear(this.handle));
  }
}
