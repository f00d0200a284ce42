// A bundle's presets and their fields.
/** @import * as Types from "./shotglass.mjs" */
import { core, given, made, readText, withText } from "./shotglass-calls.mjs";

/** @type {Map<number, Preset>} */
const known = new Map();

/**
 * A handle always gives the same object, so that games can compare them.
 * @param {number} handle
 */
export function presetOf(handle) {
  let preset = known.get(handle);
  if (!preset) known.set(handle, (preset = new Preset(handle)));
  return preset;
}

/**
 * Frozen, since a change there would reach no effect.
 * @param {any} value
 * @param {boolean} links
 * @returns {any}
 */
function frozen(value, links) {
  if (typeof value !== "object" || value === null) return value;
  if (links && "$preset" in value) return presetOf(value.$preset);
  for (const key of Object.keys(value)) value[key] = frozen(value[key], links && key !== "meta");
  return Object.freeze(value);
}

/**
 * JSON would turn NaN into null, which some fields take.
 * @param {Types.Fields} fields
 */
export function jsonOf(fields) {
  return JSON.stringify(fields ?? null, (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value))
      throw new Error(`${key}: expected a number, not ${value}`);
    return value instanceof Preset ? { $preset: value.handle } : value;
  });
}

/** @implements {Types.Preset} */
export class Preset {
  /** @type {{name: string, fields: Types.Fields} | undefined} */
  #read;
  #readAt = -1;

  /** @param {number} handle */
  constructor(handle) {
    this.handle = handle;
  }

  get #latest() {
    // One whose bundle is destroyed keeps what was last read.
    if (!this.#read || (this.#readAt !== Presets.edits && core._sg_preset_name(this.handle) !== 0)) {
      const fields = frozen(JSON.parse(readText(core._sg_preset_json(this.handle))), true);
      this.#read = { name: readText(core._sg_preset_name(this.handle)), fields };
      this.#readAt = Presets.edits;
    }
    return this.#read;
  }

  get name() {
    return this.#latest.name;
  }

  get fields() {
    return this.#latest.fields;
  }

  get kind() {
    return this.fields.kind;
  }

  get meta() {
    return this.fields.meta;
  }

  /** @param {Types.Fields} changes */
  edit(changes) {
    withText(jsonOf(changes), (json) => given(core._sg_preset_edit(this.handle, json)));
    Presets.edits++;
  }
}

/** Finds presets by name, fast enough for each shot. */
export class Presets {
  /** Counts the reloads and edits of all bundles. */
  static edits = 0;

  /**
   * By kind, and then by name.
   * @type {Map<string, Map<string, Preset>>}
   */
  #found = new Map();
  #foundAt = 0;
  #bundle;

  /** @param {number} bundle */
  constructor(bundle) {
    this.#bundle = bundle;
  }

  get isOpen() {
    return this.#bundle !== 0;
  }

  get bundle() {
    if (!this.isOpen) throw new Error("these presets have been destroyed; load them again");
    return this.#bundle;
  }

  close() {
    if (this.isOpen) core._sg_destroy(this.#bundle);
    this.#bundle = 0;
    this.#found.clear();
  }

  /** @param {Types.PresetName} name @param {string} kinds One, or two as in "bullet or laser". */
  find(name, kinds) {
    if (name instanceof Preset) return name;
    if (typeof name !== "string") throw new Error(`expected a ${kinds || "preset"} or its name, not ${name}`);
    if (this.#foundAt !== Presets.edits) this.#found.clear();
    this.#foundAt = Presets.edits;
    let ofKind = this.#found.get(kinds);
    if (!ofKind) this.#found.set(kinds, (ofKind = new Map()));
    let preset = ofKind.get(name);
    if (!preset) {
      const [kind, otherKind] = kinds.split(" or ");
      /** @param {string} wanted */
      const handleOf = (wanted) =>
        withText(name, (text) => withText(wanted, (kindText) => core._sg_preset_find(this.bundle, text, kindText)));
      // The first kind is asked for again, so that the message is about that.
      preset = presetOf(handleOf(kind) || (otherKind && handleOf(otherKind)) || made(handleOf(kind)));
      ofKind.set(name, preset);
    }
    return preset;
  }
}
