// What the page uses of player.js, which Emscripten writes.

export interface Player {
  ccall(name: string, returns: "string", types: string[], values: unknown[]): string;
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
  };
  GL: {
    registerContext(gl: WebGL2RenderingContext, options: object): number;
    makeContextCurrent(context: number): void;
  };
}

export default function makePlayer(options: {
  instantiateWasm(imports: WebAssembly.Imports, onInstance: (instance: WebAssembly.Instance) => void): void;
}): Promise<Player>;
