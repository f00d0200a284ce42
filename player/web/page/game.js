// Fetches the player and the arena, and wraps the functions of web_player.cpp.

/**
 * @typedef {"keyboard" | "touch" | "gamepad"} Device
 * @typedef {{x: number, y: number}} Point
 * @typedef {{move: Point, aim: Point, held: number}} Pad `held` has a bit for each button of the standard gamepad.
 * @typedef {Awaited<ReturnType<typeof loadGame>>} Game
 * @typedef {object} Arena
 * @property {string} name
 * @property {string[]} phases
 * @property {number} rank
 * @property {[number, number]} screen Of a low-resolution screen; 0 for none.
 * @property {Record<string, boolean>} abilities Whether the player can aim, focus, bomb and place a lens.
 */

/** @param {HTMLCanvasElement} canvas */
function openGraphics(canvas) {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Trouble("This game needs WebGL 2. Turn on graphics acceleration, or try a newer browser.");
  // Metal and Direct3D take a flat value from a triangle's first vertex, and are slow to do otherwise.
  // Ours are the same at all three.
  const provoking = gl.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  return gl;
}

/** @returns {Promise<{title: string, names: string[]}>} */
async function fetchList() {
  const text = await (await site.fetch("files.json")).text();
  try {
    return JSON.parse(text);
  } catch (error) {
    throw site.badUpload("files.json is damaged", error);
  }
}

/**
 * Tells `onProgress` the share that has come. A host that compresses does not say how much is to come.
 * @param {string[]} names
 * @param {(share: number) => void} onProgress
 */
function fetchAll(names, onProgress) {
  const usualBytes = 4e6;
  let arrived = 0;
  return Promise.all(names.map(async (name) => {
    const file = await site.fetch(name, (count) => onProgress(1 - Math.exp((-2 * (arrived += count)) / usualBytes)));
    return new Uint8Array(await file.arrayBuffer());
  }));
}

/** @param {BufferSource} wasm */
async function startPlayer(wasm) {
  if (!window.WebAssembly || !("Exception" in WebAssembly))
    throw new Trouble("This game needs WebAssembly with exceptions. Try a newer browser.");
  const compiled = await WebAssembly.compile(wasm).catch((error) => {
    throw site.badUpload("player.wasm is damaged", error);
  });
  const { default: makePlayer } = await site.import("player.js");
  return new Promise((/** @type {(player: import("../emscripten.js").Player) => void} */ done, failed) => {
    /** @param {unknown} error */
    const mismatch = (error) => failed(site.badUpload("player.js does not fit player.wasm", error));
    makePlayer({
      instantiateWasm: (imports, onInstance) =>
        void WebAssembly.instantiate(compiled, imports).then(onInstance).catch(mismatch),
    }).then(done, mismatch);
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(share: number) => void} onProgress
 */
export async function loadGame(canvas, onProgress) {
  const gl = openGraphics(canvas);
  const { title, names } = await fetchList();
  const [wasm, ...contents] = await fetchAll(["player.wasm", ...names], onProgress);
  const player = await startPlayer(wasm);
  names.forEach((name, i) => {
    const path = `/pack/${name}`;
    player.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    player.FS.writeFile(path, contents[i]);
  });
  player.GL.makeContextCurrent(player.GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: true }));

  /**
   * @param {string} name
   * @param {(string | number | boolean)[]} values
   */
  function call(name, ...values) {
    const answer = JSON.parse(player.ccall(name, "string", values.map((value) => typeof value), values));
    if (answer?.error) throw new Error(answer.error);
    return answer;
  }

  /** @returns {Arena} */
  function openArena() {
    try {
      return call("packOpen");
    } catch (error) {
      throw site.badUpload("A file of the arena is damaged", error);
    }
  }

  const arena = openArena();
  const about = gl.getExtension("WEBGL_debug_renderer_info");
  const gpu = gl.getParameter(about ? about.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
  const system = `GPU: ${gpu}\nBrowser: ${navigator.userAgent}`;
  return {
    ...arena,
    name: arena.name || title,
    /** Of the canvas, in pixels. */
    longestSide: Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE)),
    hasLostGraphics: () => gl.isContextLost(),
    /** @type {(phase: number, rank: number) => void} */
    start: (phase, rank) => call("packStart", phase, rank),
    /** @type {(code: string, down: boolean) => boolean} Gives whether the game knows the key. */
    key: (code, down) => call("packKey", code, down),
    /** @type {(pad: Pad) => void} */
    pad: ({ move, aim, held }) => call("packPad", move.x, move.y, aim.x, aim.y, held),
    /** @type {() => void} */
    release: () => call("packRelease"),
    /** @type {() => void} */
    resume: () => call("packResume"),
    /** @type {(calm: boolean) => void} */
    setCalm: (calm) => call("packSetCalm", calm),
    /** @type {(device: Device, leastUnit: number, fillsCanvas: boolean) => void} Words and sizes the display. */
    suit: (device, leastUnit, fillsCanvas) => call("packSuit", device, leastUnit, fillsCanvas),
    /** @type {(seconds: number, cursor: Point | null) => {tick: number, isOver: boolean, bombs: number}} */
    play: (seconds, cursor) =>
      call("packPlay", seconds, !!cursor, cursor?.x ?? 0, cursor?.y ?? 0, canvas.width, canvas.height),
    /** @type {(note: string, withPicture: boolean) => string} Gives the text of the file. */
    report: (note, withPicture) => call("packReport", note, system, withPicture ? canvas.width : 0, canvas.height),
  };
}
