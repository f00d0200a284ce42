extends RefCounted
# The library as WebAssembly in the page, with the calls of library/godot/extension.cpp. Only numbers and text can go in
# through JavaScriptBridge, so bytes go as Base64.

const FILES := "res://addons/shotglass/bin/web/"
const SCRIPT := r"""globalThis.shotglassInGodot = {
  start(loader, wasm) {
    const decoded = text => Uint8Array.from(atob(text), letter => letter.charCodeAt(0));
    const core = {instantiateWasm: (imports, take) =>
      take(new WebAssembly.Instance(new WebAssembly.Module(decoded(wasm)), imports))};
    // Godot's scripts cannot wait, so the loader must not.
    new Function(loader.replaceAll("import.meta.url", "''").replace("await createWasm()", "(createWasm(), wasmExports)")
      .replace("export default", "return"))()(core);
    // The bytes in an item of each array that a call takes, in one of the list that it gives, and in its struct.
    const arrays = {bundle_open: [1], bundle_reload: [1], game_replay: [1], set_bodies: [48, 16], set_lenses: [4],
      bullet_set: [72], lens_set_glasses: [48], draw: [0]};
    const lists = {bundle_file: 1, bullet_list: 72, sweep: 72, events: 120, foe_list: 56};
    const structs = {bullet_get: 72, status_get: 64, preview_get: 20, trail_get_place: 16, draw: 16};
    const out = core._malloc(128), word = address => core.HEAPU32[address >> 2], sizes = new Map();
    const bytesAt = (start, size) => core.HEAPU8.slice(start, start + size);
    this.ask = (name, ...given) => {
      const taken = [], itemSizes = [...arrays[name] ?? []];
      const values = given.flatMap(value => {
        if (typeof value !== "string") return [value];
        const size = itemSizes.shift();
        const bytes = size === undefined ? new TextEncoder().encode(value + "\0") : decoded(value);
        taken.push(core._malloc(bytes.length + 1));
        core.HEAPU8.set(bytes, taken.at(-1));
        return size ? [taken.at(-1), bytes.length / size] : [taken.at(-1)];
      });
      core.HEAPU8.fill(0, out, out + 128);
      const result = core["_sg_" + name](...values, out);
      taken.forEach(address => core._free(address));
      if (/^(error|fault)$|_(index|name|json|recording|hash|source)$/.test(name))
        return result ? core.UTF8ToString(result) : null;
      if (/^fire$|_(create|open|find)$/.test(name)) return result >>> 0 || null;
      if (name === "texture_pixels") return result ? bytesAt(result, sizes.get(given[0])) : null;
      if (result < 0) return null;
      if (name in lists) return bytesAt(word(out), result * lists[name]);
      if (name !== "draw") return name in structs ? bytesAt(out, structs[name]) : result;
      for (let at = word(out + 8), i = 0; i < word(out); ++i, at += 24)
        sizes.set(word(at), word(at + 12) * word(at + 16) * (word(at + 8) === 1 ? 16 : 4));
      const joined = new Uint8Array(4 + 24 * word(out) + 296 * word(out + 4));
      joined.set([...bytesAt(out, 4), ...bytesAt(word(out + 8), 24 * word(out))]);
      joined.set(bytesAt(word(out + 12), 296 * word(out + 4)), 4 + 24 * word(out));
      return joined;
    };
  },
  ask: () => null,
};"""

var _bridge: Object
var _page: Object


func _init(bridge: Object) -> void:
	_bridge = bridge
	bridge.eval(SCRIPT, true)
	_page = bridge.get_interface("shotglassInGodot")
	var wasm := FileAccess.get_file_as_bytes(FILES + "shotglass.wasm")
	if wasm and FileAccess.file_exists(FILES + "shotglass-core.mjs"):
		_page.start(FileAccess.get_file_as_string(FILES + "shotglass-core.mjs"), Marshalls.raw_to_base64(wasm))


func relay(call_name: String, arguments: Array) -> Variant:
	var result: Variant = _page.callv("ask", [call_name] + arguments.map(func(value: Variant) -> Variant:
		return value if value is not PackedByteArray else Marshalls.raw_to_base64(value) if value else ""))
	return _bridge.js_buffer_to_packed_byte_array(result) if result is Object else result
