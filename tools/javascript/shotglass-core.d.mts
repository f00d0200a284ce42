// Emscripten's loader, which an export puts beside the files of runtimes/js.
export default function createCore(options: object): Promise<{
  [call: `_${string}`]: (...values: number[]) => number;
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  HEAPU32: Uint32Array;
  HEAPF32: Float32Array;
  HEAPF64: Float64Array;
  UTF8ToString(start: number): string;
}>;
