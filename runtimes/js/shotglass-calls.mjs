// Carries values to and from the C interface, which shotglass.h describes.
/** @import * as Types from "./shotglass.mjs" */
import createCore from "./shotglass-core.mjs";

const INTERFACE = 1;

/**
 * Any call may make its memory grow, which replaces the HEAP views, so none of those is kept.
 * @type {Awaited<ReturnType<typeof createCore>>}
 */
export let core;
/** @type {Promise<void> | undefined} */
let starting;

/**
 * All bundles share one core, so that their effects can meet.
 * @param {Types.LoadOptions["wasm"]} wasm
 */
export function startCore(wasm) {
  starting ??= instantiate(wasm).catch((error) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

/** @param {Types.LoadOptions["wasm"]} wasm */
async function instantiate(wasm = new URL("shotglass.wasm", import.meta.url)) {
  // Left to the loader, a failure would also reject a promise that nobody can catch, which ends Node.
  /** @type {typeof core} */
  const started = await new Promise((resolve, reject) => {
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} receive */
    const instantiateWasm = (imports, receive) =>
      read("shotglass.wasm", wasm)
        .then((bytes) => WebAssembly.instantiate(/** @type {BufferSource} */ (bytes), imports))
        .then(({ instance }) => receive(instance), reject);
    createCore({ instantiateWasm }).then(resolve, reject);
  }).catch((cause) => {
    if (cause.constructor === Error) throw cause;
    throw new Error(`shotglass.wasm cannot be run (${cause.message}); export again, and serve it unchanged`, { cause });
  });
  if (started._sg_interface() !== INTERFACE) {
    throw new Error("shotglass.wasm is of another release than shotglass.mjs; export again");
  }
  core = started;
}

/** Without a page, only an address on the web is no path. @param {string} text */
const isPath = (text) => !("location" in globalThis || /^https?:/.test(text));

/**
 * The bytes of one of the export's files.
 * @param {string} name
 * @param {Types.Source} source
 */
export async function read(name, source) {
  if (typeof source !== "string" && !(source instanceof URL)) return bytesOf(name, source);
  try {
    const isFile = source instanceof URL ? source.protocol === "file:" : isPath(source);
    if (isFile && "process" in globalThis) {
      // Not written out, so that no bundler looks for it.
      const files = "node:fs/promises";
      const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ files);
      return bytesOf(name, await readFile(source));
    }
    const response = await fetch(source, { cache: "no-cache" });
    if (!response.ok) throw new Error(`the server answers ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    const why = `${String(source).slice(0, 200)}: ${/** @type {Error} */ (cause).message}`;
    throw new Error(`${name} is missing (${why}); export again, and keep it beside shotglass.mjs`, { cause });
  }
}

/** Why the last call failed. The stack names the call in the game's own terms. */
export function failure() {
  return new Error(core.UTF8ToString(core._sg_error() >>> 0).replace(/^sg_\w+: /, ""));
}

/**
 * For a call that gives -1 if it fails.
 * @param {number} result
 */
export function given(result) {
  if (result < 0) throw failure();
  return result;
}

/**
 * For a call that gives a handle, an id or a pointer.
 * @param {number} result
 */
export function made(result) {
  if (result === 0) throw failure();
  return result >>> 0;
}

/** @param {number} pointer */
export function readText(pointer) {
  return core.UTF8ToString(made(pointer));
}

/**
 * WebAssembly would take NaN for 0.
 * @param {string} name
 * @param {number} value
 */
export function whole(name, value) {
  if ((value | 0) !== value && value >>> 0 !== value) throw new Error(`${name}: expected a whole number, not ${value}`);
  return value;
}

/**
 * The place of a word among those that are allowed.
 * @param {string} name
 * @param {readonly unknown[]} words
 * @param {unknown} word
 */
export function choice(name, words, word) {
  const index = words.indexOf(word);
  if (index < 0) throw new Error(`${name}: "${word}" is not one of ${words.filter(Boolean).join(", ")}`);
  return index;
}

/**
 * Gives the options back, unless one is misspelt.
 * @template {object} Options
 * @param {readonly string[]} names
 * @param {Options} options
 */
export function only(names, options) {
  for (const name in options) choice("options", names, name);
  return options;
}

/** @param {string} name @param {ArrayBuffer | ArrayBufferView} bytes */
export function bytesOf(name, bytes) {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes?.byteLength === undefined)
    throw new Error(`expected the bytes of ${name}, as an ArrayBuffer or a Uint8Array`);
  return new Uint8Array(bytes);
}

/** @template Result @param {number} size @param {(start: number) => Result} use */
export function withMemory(size, use) {
  const start = core._malloc(size + 1) >>> 0;
  if (start === 0) throw new Error("there is no memory left");
  try {
    return use(start);
  } finally {
    core._free(start);
  }
}

/** @template Result @param {Uint8Array} bytes @param {(start: number, size: number) => Result} use */
export function withBytes(bytes, use) {
  return withMemory(bytes.length, (start) => {
    core.HEAPU8.set(bytes, start);
    core.HEAPU8[start + bytes.length] = 0;
    return use(start, bytes.length);
  });
}

const encoder = new TextEncoder();

/** @template Result @param {string} text @param {(start: number, size: number) => Result} use */
export function withText(text, use) {
  if (typeof text !== "string") throw new Error(`expected a string, not ${text === null ? null : typeof text}`);
  return withBytes(encoder.encode(text), use);
}

/**
 * The start and the length of the list that a call gives.
 * @param {(list: number) => number} call
 */
export function listOf(call) {
  return withMemory(4, (list) => {
    const count = given(call(list));
    return [core.HEAPU32[list >>> 2], count];
  });
}

/**
 * A C struct, whose doubles all come before its 32-bit integers.
 * @template {string} Member
 */
export class Struct {
  /** @param {Member[]} doubles @param {Member[]} integers */
  constructor(doubles, integers = []) {
    this.doubles = doubles;
    this.integers = integers;
    this.size = 8 * doubles.length + 4 * integers.length;
  }

  /** @param {number} start */
  read(start) {
    const { HEAPF64, HEAP32 } = core;
    const values = /** @type {Record<Member, number>} */ ({});
    let double = start >>> 3;
    for (const member of this.doubles) values[member] = HEAPF64[double++];
    let integer = 2 * double;
    for (const member of this.integers) values[member] = HEAP32[integer++];
    return values;
  }

  /** @param {number} start @param {Record<Member, number>} values */
  write(start, values) {
    const { HEAPF64, HEAP32 } = core;
    let double = start >>> 3;
    for (const member of this.doubles) HEAPF64[double++] = values[member];
    let integer = 2 * double;
    for (const member of this.integers) HEAP32[integer++] = values[member];
  }

  /**
   * The one that a call fills.
   * @param {(start: number) => number} call
   */
  filledBy(call) {
    return withMemory(this.size, (start) => {
      given(call(start));
      return this.read(start);
    });
  }

  /** @param {(list: number) => number} call */
  listedBy(call) {
    const [start, count] = listOf(call);
    return Array.from({ length: count }, (_, i) => this.read(start + i * this.size));
  }

  /** @param {readonly Record<Member, number>[]} items @param {(start: number, count: number) => number} call */
  passedTo(items, call) {
    return withMemory(this.size * items.length, (start) => {
      items.forEach((item, i) => this.write(start + i * this.size, item));
      return given(call(start, items.length));
    });
  }
}
