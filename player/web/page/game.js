// Fetches the player and the arena, and wraps the functions of web_player.cpp.

async function fetchBytes(name, onBytes = () => {}) {
  const address = name.split("/").map(encodeURIComponent).join("/");
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Error(`${name} is missing. Upload the whole folder again, then reload this page.`);
  const counter = new TransformStream({
    transform(chunk, onward) {
      onBytes(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** Tells `onProgress` the share that has come. A host that compresses does not say how much is to come. */
function fetchAll(names, onProgress) {
  const usualBytes = 4e6;
  let arrived = 0;
  return Promise.all(names.map((name) => fetchBytes(name, (bytes) => onProgress((arrived += bytes) / usualBytes))));
}

export async function loadGame(canvas, onProgress) {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: true });
  if (!gl) throw new Error("This game needs WebGL 2. Turn on graphics acceleration, or try a newer browser.");

  const { title, names } = JSON.parse(new TextDecoder().decode(await fetchBytes("files.json")));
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
    title,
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
