// Fetches the player and the arena, and wraps the functions of web_player.cpp.

async function fetchBytes(name) {
  const address = name.split("/").map(encodeURIComponent).join("/");
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Error(`${name} is missing. Upload the whole folder again, then reload this page.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Tells `onProgress` the share that has come. */
async function fetchAll(names, onProgress) {
  let arrived = 0;
  // The player is larger than all the rest together.
  const weightOf = (name) => (name === "player.wasm" ? names.length : 1);
  const total = 2 * names.length - 1;
  return Promise.all(names.map(async (name) => {
    const bytes = await fetchBytes(name);
    arrived += weightOf(name);
    onProgress(arrived / total);
    return bytes;
  }));
}

export async function loadGame(canvas, onProgress) {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: true });
  if (!gl) throw new Error("This game needs WebGL 2. Turn on graphics acceleration, or try a newer browser.");

  const names = JSON.parse(new TextDecoder().decode(await fetchBytes("files.json")));
  const [wasm, ...contents] = await fetchAll(["player.wasm", ...names], onProgress);
  const { default: makePlayer } = await import("./player.js");
  const player = await makePlayer({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(wasm, imports).then((made) => done(made.instance)),
  });
  names.forEach((name, i) => {
    const path = `/pack/${name}`;
    player.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    player.FS.writeFile(path, contents[i]);
  });
  player.GL.makeContextCurrent(player.GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: true }));

  const wrap = (name) => (...values) => {
    const answer = JSON.parse(player.ccall(name, "string", values.map((value) => typeof value), values));
    if (answer?.error) throw new Error(answer.error);
    return answer;
  };
  const about = gl.getExtension("WEBGL_debug_renderer_info");
  return {
    ...wrap("packOpen")(),
    gpu: gl.getParameter(about ? about.UNMASKED_RENDERER_WEBGL : gl.RENDERER),
    start: wrap("packStart"),
    key: wrap("packKey"),
    pad: wrap("packPad"),
    release: wrap("packRelease"),
    play: wrap("packPlay"),
    report: wrap("packReport"),
    replay: wrap("packReplay"),
  };
}
