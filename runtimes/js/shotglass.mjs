// Shotglass's effects, live in a browser or in Node. shotglass.d.mts describes each call.
/** @import * as Types from "./shotglass.mjs" */
import { PRESETS_BESIDE } from "./shotglass-address.mjs";
import { Fight, Game } from "./shotglass-arenas.mjs";
import { Bullets } from "./shotglass-bullets.mjs";
import {
  bytesOf,
  core,
  given,
  listOf,
  made,
  only,
  read,
  readText,
  startCore,
  withBytes,
  withText,
} from "./shotglass-calls.mjs";
import { Lens, Preview, Screen, Shield, Sprite, Trail } from "./shotglass-figures.mjs";
import { Presets, presetOf } from "./shotglass-presets.mjs";

export { phaserView, pixiView } from "./shotglass-engines.mjs";
export { phaserConfig } from "./shotglass-phaser-config.mjs";

/** @type {typeof Types.load} */
export async function load(source = PRESETS_BESIDE, { wasm } = {}) {
  const isAddress = typeof source === "string" || source instanceof URL;
  const [bytes] = await Promise.all([read("presets.shotglass", source), startCore(wasm)]);
  return new Shotglass(bytes, isAddress ? source : undefined);
}

/** @implements {Types.Shotglass} */
class Shotglass {
  #presets;
  #address;

  /** @param {ArrayBuffer | ArrayBufferView} bytes @param {URL | string} [address] */
  constructor(bytes, address) {
    this.#presets = new Presets(made(withBytes(bytesOf("presets.shotglass", bytes), core._sg_bundle_open)));
    this.#address = address;
  }

  get index() {
    /** @type {{name: string, aliases: string[], title: string, kind: string, preset: number}[]} */
    const entries = JSON.parse(readText(core._sg_bundle_index(this.#presets.bundle)));
    return entries.map((entry) => ({ ...entry, preset: presetOf(entry.preset) }));
  }

  /** @param {Types.PresetName} name */
  preset(name, kind = "") {
    return this.#presets.find(name, kind);
  }

  /** @param {string} name */
  file(name) {
    const [start, size] = listOf((list) =>
      withText(name, (text) => core._sg_bundle_file(this.#presets.bundle, text, list)),
    );
    return core.HEAPU8.slice(start, start + size);
  }

  /** @param {ArrayBuffer | ArrayBufferView} bytes */
  reload(bytes) {
    const { bundle } = this.#presets;
    const hasChanged = withBytes(bytesOf("presets.shotglass", bytes), (start, size) =>
      given(core._sg_bundle_reload(bundle, start, size)),
    );
    if (hasChanged) Presets.edits++;
    return hasChanged === 1;
  }

  watch(address = this.#address) {
    if (!address) throw new Error("these presets were loaded from bytes, so give watch() their address");
    let isWatching = true;
    let lastComplaint = "";
    const look = async () => {
      try {
        const bytes = await read("presets.shotglass", address);
        if (isWatching && this.#presets.isOpen) this.reload(bytes);
        lastComplaint = "";
      } catch (error) {
        const { message } = /** @type {Error} */ (error);
        if (message !== lastComplaint) console.warn(`Shotglass keeps the last good presets: ${message}`);
        lastComplaint = message;
      }
      if (isWatching && this.#presets.isOpen) setTimeout(look, 500);
    };
    look();
    return () => void (isWatching = false);
  }

  destroy() {
    this.#presets.close();
  }

  /** @param {Types.PresetName} arena @param {Types.Start} [start] */
  game(arena, start = {}) {
    return new Game(this.preset(arena, "arena"), only(["phase", "rank"], start));
  }

  /** @param {Types.PresetName} arena @param {Types.Start} [start] */
  fight(arena, start = {}) {
    return new Fight(this.#presets, this.preset(arena, "arena"), only(["phase", "rank"], start));
  }

  /** @param {Types.Box} [bounds] */
  bullets(bounds) {
    const bullets = new Bullets(this.#presets, core._sg_bullets_create());
    if (bounds) bullets.setBounds(bounds);
    return bullets;
  }

  /** @param {Types.PresetName} name */
  shield(name, x = 0, y = 0) {
    return new Shield(this.preset(name, "shield"), x, y);
  }

  /** @param {Types.PresetName} name @param {number} [x] */
  trail(name, x, y = 0) {
    const trail = new Trail(this.preset(name, "trail"));
    if (x !== undefined) {
      trail.move(x, y);
      trail.update(0);
    }
    return trail;
  }

  /** @param {Types.PresetName} name */
  sprite(name, x = 0, y = 0) {
    return new Sprite(this.preset(name, "sprite"), x, y);
  }

  /** @param {string} text @param {Types.PresetName} font */
  text(text, x = 0, y = 0, font = "stock:pixel") {
    return Object.assign(new Sprite(this.preset(font, "font"), x, y), { text });
  }

  /** @param {Types.PresetName} name */
  lens(name) {
    return new Lens(this.preset(name, "lens"));
  }

  /** @param {Types.PresetName} [palette] */
  screen(palette) {
    return new Screen(core._sg_screen_create(palette ? this.preset(palette, "palette").handle : 0));
  }

  /** @param {Types.PresetName} name */
  preview(name, x = 0, y = 0) {
    return new Preview(this.preset(name), x, y);
  }
}
