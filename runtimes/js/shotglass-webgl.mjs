// Runs the core's draw commands in a WebGL 2 context, which may be an engine's.
/** @import * as Types from "./shotglass.mjs" */
/** @import { Effect } from "./shotglass-effect.mjs" */
import { Struct, choice, core, given, made, readText, withMemory } from "./shotglass-calls.mjs";

const VIEW = new Struct(["a", "b", "c", "d", "x", "y", "width", "height", "back"], ["part", "largestTexture"]);
const DRAWING = new Struct([], ["textureCount", "commandCount", "textures", "commands"]);
const TEXTURE = new Struct([], ["slot", "revision", "format", "width", "height", "rowsUsed"]);
/** The shaders' samplers, in the order of their texture units. */
const SAMPLERS = /** @type {const} */ (["numbers", "image0", "image1", "image2", "image3"]);
/** What follows a command's floats. */
const COMMAND = new Struct([], ["shader", "blend", "count", "target", ...SAMPLERS, "unused"]);
const GIVEN_FLOATS = 64;
/** The last is not the core's. */
const [IMAGE, NUMBERS, TARGET, OPAQUE_TARGET] = [0, 1, 2, 3];
const [CANVAS, PICTURE] = [0, -1];
const ADD = 1;
const WHITE = [1, 1, 1, 1];
export const PARTS = ["main", "ground", "sky"];

/** @typedef {ReturnType<typeof TEXTURE.read>} Description */
/** @typedef {{texture: WebGLTexture, framebuffer?: WebGLFramebuffer, holds: Description, isFilled: boolean}} Slot */
/** @typedef {Record<"given" | "toClip" | "tint" | "lightCovers", WebGLUniformLocation | null>} Uniforms */
/** @typedef {{program: WebGLProgram} & Uniforms} Program */

/**
 * `second`, and then `first`.
 * @param {Types.Transform} first
 * @param {Types.Transform} second
 * @returns {Types.Transform}
 */
export function product([a, b, c, d, x, y], second) {
  const [e, f, g, h, u, v] = second;
  return [a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h, a * u + c * v + x, b * u + d * v + y];
}

/** @param {Types.Transform} transform @returns {Types.Transform} */
export function inverse([a, b, c, d, x, y]) {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * y - d * x) / area, (b * x - a * y) / area];
}

/**
 * From a viewport's pixels, counted from its top left.
 * @param {number} width
 * @param {number} height
 * @returns {Types.Transform}
 */
export function pixelsToClip(width, height) {
  return [2 / width, 0, 0, -2 / height, -1, 1];
}

/** @type {WeakMap<WebGL2RenderingContext, Runner>} */
const runners = new WeakMap();

/**
 * Of the context's state it changes only the blending, to premultiplied alpha. Asking for that would stall.
 * @param {WebGL2RenderingContext} gl
 * @param {Effect} effect
 * @param {Types.Part} part
 * @param {number[]} tint Is premultiplied.
 * @param {(width: number, height: number) => Types.Transform} toPixelsOf Is given the viewport's size.
 */
export function draw(gl, effect, part, tint, toPixelsOf) {
  const { handle, back, readsCanvas } = effect;
  const partNumber = choice("part", PARTS, part);
  if (gl.isContextLost()) return;
  const runner = runners.get(gl) ?? new Runner(gl);
  const restore = saveState(gl);
  try {
    const [, , width, height] = gl.getParameter(gl.VIEWPORT);
    if (width === 0 || height === 0) return;
    let toPixels = toPixelsOf(width, height);
    // What lies under it has been turned and moved already.
    const zoom = Math.hypot(toPixels[0], toPixels[1]);
    if (readsCanvas) toPixels = [zoom, 0, 0, zoom, 0, 0];
    const [a, b, c, d, x, y] = toPixels;
    const drawing = withMemory(VIEW.size + DRAWING.size, (view) => {
      VIEW.write(view, {
        a,
        b,
        c,
        d,
        x,
        y,
        width,
        height,
        back,
        part: partNumber,
        largestTexture: runner.largestTexture,
      });
      given(core._sg_draw(handle, view, view + VIEW.size));
      return DRAWING.read(view + VIEW.size);
    });
    runner.run(drawing, product(pixelsToClip(width, height), toPixels), tint, readsCanvas);
  } catch (error) {
    // A context may be lost at any moment, and then answers null.
    if (!gl.isContextLost()) throw error;
  } finally {
    restore();
  }
}

/**
 * The browser answers these without asking the GPU.
 * @param {WebGL2RenderingContext} gl
 */
function saveState(gl) {
  const [program, vertices, unit] = [gl.CURRENT_PROGRAM, gl.VERTEX_ARRAY_BINDING, gl.ACTIVE_TEXTURE].map((name) =>
    gl.getParameter(name),
  );
  const unpacking = [gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL].filter((name) => gl.getParameter(name));
  const tests = [gl.DEPTH_TEST, gl.CULL_FACE].filter((name) => gl.isEnabled(name));
  const textures = SAMPLERS.map((_, i) => {
    gl.activeTexture(gl.TEXTURE0 + i);
    return gl.getParameter(gl.TEXTURE_BINDING_2D);
  });
  for (const name of unpacking) gl.pixelStorei(name, false);
  for (const name of tests) gl.disable(name);
  return () => {
    if (gl.isContextLost()) return;
    textures.forEach((texture, i) => {
      gl.activeTexture(gl.TEXTURE0 + i);
      gl.bindTexture(gl.TEXTURE_2D, texture);
    });
    gl.activeTexture(unit);
    gl.useProgram(program);
    gl.bindVertexArray(vertices);
    for (const name of unpacking) gl.pixelStorei(name, true);
    for (const name of tests) gl.enable(name);
  };
}

/** Holds the textures and programs of one context, until that is lost. */
class Runner {
  #gl;
  #noAttributes;
  /** @type {Map<number, Slot>} */
  #slots = new Map();
  /** @type {Map<number, Program>} */
  #programs = new Map();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#noAttributes = gl.createVertexArray();
    /** @type {number} */
    this.largestTexture = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    runners.set(gl, this);
    gl.canvas.addEventListener(
      "webglcontextlost",
      (event) => {
        // Without this the browser would not restore it.
        event.preventDefault();
        runners.delete(gl);
      },
      { once: true },
    );
  }

  /**
   * @param {ReturnType<typeof DRAWING.read>} drawing
   * @param {Types.Transform} toClip
   * @param {number[]} tint
   * @param {boolean} readsCanvas
   */
  run({ textureCount, commandCount, textures, commands }, toClip, tint, readsCanvas) {
    const gl = this.#gl;
    const framebuffer = gl.getParameter(gl.FRAMEBUFFER_BINDING);
    const [left, bottom, width, height] = gl.getParameter(gl.VIEWPORT);
    const isScissored = gl.isEnabled(gl.SCISSOR_TEST);
    const aimAtCanvas = () => {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.viewport(left, bottom, width, height);
      if (isScissored) gl.enable(gl.SCISSOR_TEST);
    };

    for (let i = 0; i < textureCount; i++) this.#take(TEXTURE.read(textures + i * TEXTURE.size));
    gl.bindVertexArray(this.#noAttributes);
    gl.blendEquation(gl.FUNC_ADD);
    gl[readsCanvas ? "disable" : "enable"](gl.BLEND);

    let target = CANVAS;
    /**
     * Null while the commands are of a target that is filled already.
     * @type {Types.Transform | null}
     */
    let toTarget = toClip;
    for (let i = 0; i < commandCount; i++) {
      const start = commands + i * (4 * GIVEN_FLOATS + COMMAND.size);
      const command = COMMAND.read(start + 4 * GIVEN_FLOATS);
      if (command.target !== target) {
        target = command.target;
        if (target === CANVAS) aimAtCanvas();
        toTarget = target === CANVAS ? toClip : this.#beginTarget(target);
      }
      const readsPicture = command.image0 === PICTURE;
      if (readsPicture) {
        this.#copyPicture(framebuffer, left, bottom, width, height);
        aimAtCanvas();
      }
      if (toTarget) this.#runCommand(start, command, toTarget, target === CANVAS && !readsPicture ? tint : WHITE);
    }
    if (target !== CANVAS) aimAtCanvas();
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.BLEND);
  }

  /**
   * Brings a slot's texture up to date.
   * @param {Description} wanted
   */
  #take(wanted) {
    const gl = this.#gl;
    const { format, width, height, rowsUsed } = wanted;
    let slot = this.#slots.get(wanted.slot);
    if (slot?.holds.format !== format || slot.holds.width !== width || slot.holds.height !== height) {
      if (slot) gl.deleteTexture(slot.texture);
      if (slot?.framebuffer) gl.deleteFramebuffer(slot.framebuffer);
      slot = { texture: gl.createTexture(), holds: wanted, isFilled: false };
      this.#slots.set(wanted.slot, slot);
      gl.bindTexture(gl.TEXTURE_2D, slot.texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, [gl.RGBA8, gl.RGBA32F, gl.RGBA8, gl.RGB8][format], width, height);
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
        gl.texParameteri(gl.TEXTURE_2D, filter, format === NUMBERS ? gl.NEAREST : gl.LINEAR);
      }
    }
    slot.isFilled &&= slot.holds.revision === wanted.revision;
    slot.holds = wanted;
    if (slot.isFilled || format >= TARGET) return slot;
    const pixels = made(core._sg_texture_pixels(wanted.slot));
    gl.bindTexture(gl.TEXTURE_2D, slot.texture);
    if (format === IMAGE)
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rowsUsed, gl.RGBA, gl.UNSIGNED_BYTE, core.HEAPU8, pixels);
    else gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rowsUsed, gl.RGBA, gl.FLOAT, core.HEAPF32, pixels >>> 2);
    slot.isFilled = true;
    return slot;
  }

  /** @param {Slot} slot */
  #aimAt(slot) {
    const gl = this.#gl;
    const isNew = !slot.framebuffer;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (slot.framebuffer ??= gl.createFramebuffer()));
    if (isNew) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, slot.texture, 0);
    gl.viewport(0, 0, slot.holds.width, slot.holds.height);
    gl.disable(gl.SCISSOR_TEST);
  }

  /**
   * Gives its transform, or null if it is filled already.
   * @param {number} number
   */
  #beginTarget(number) {
    const slot = /** @type {Slot} */ (this.#slots.get(number));
    if (slot.isFilled) return null;
    slot.isFilled = true;
    this.#aimAt(slot);
    this.#gl.clearBufferfv(this.#gl.COLOR, 0, [0, 0, 0, 0]);
    return pixelsToClip(slot.holds.width, slot.holds.height);
  }

  /**
   * @param {WebGLFramebuffer | null} source
   * @param {number} left
   * @param {number} bottom
   * @param {number} width
   * @param {number} height
   */
  #copyPicture(source, left, bottom, width, height) {
    const gl = this.#gl;
    // A copy must have the channels of its source.
    const format = source || gl.getContextAttributes()?.alpha ? TARGET : OPAQUE_TARGET;
    const picture = this.#take({ slot: PICTURE, revision: 0, format, width, height, rowsUsed: 0 });
    if (source) {
      // Only a blit reads one that is multisampled.
      this.#aimAt(picture);
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
      gl.blitFramebuffer(
        left,
        bottom,
        left + width,
        bottom + height,
        0,
        0,
        width,
        height,
        gl.COLOR_BUFFER_BIT,
        gl.NEAREST,
      );
    } else {
      gl.bindTexture(gl.TEXTURE_2D, picture.texture);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, left, bottom, width, height);
    }
  }

  /**
   * @param {number} start
   * @param {ReturnType<typeof COMMAND.read>} command
   * @param {Types.Transform} toClip
   * @param {number[]} tint
   */
  #runCommand(start, command, [a, b, c, d, x, y], tint) {
    const gl = this.#gl;
    const program = this.#programs.get(command.shader) ?? this.#compile(command.shader);
    gl.useProgram(program.program);
    // WebGL refuses a draw if even an idle sampler finds the target itself.
    SAMPLERS.forEach((sampler, unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, this.#slots.get(command[sampler])?.texture ?? null);
    });
    gl.uniform4fv(program.given, core.HEAPF32, start >>> 2, GIVEN_FLOATS);
    gl.uniformMatrix3fv(program.toClip, false, [a, b, 0, c, d, 0, x, y, 1]);
    gl.uniform4fv(program.tint, tint);
    // An engine's filter, or a page behind the canvas, would drop light that has no alpha.
    const lightCovers = command.blend === ADD && command.target === CANVAS;
    gl.uniform1i(program.lightCovers, Number(lightCovers));
    gl.blendFuncSeparate(gl.ONE, lightCovers ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, command.count);
  }

  /** @param {number} number */
  #compile(number) {
    const gl = this.#gl;
    const program = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((stage, form) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
      gl.shaderSource(shader, `#version 300 es\n${readText(core._sg_shader_source(number, form))}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      throw new Error(`this browser refuses one of Shotglass's shaders: ${logs.join(" ").trim()}`);
    }
    for (const shader of shaders) gl.deleteShader(shader);
    gl.useProgram(program);
    SAMPLERS.forEach((sampler, unit) => gl.uniform1i(gl.getUniformLocation(program, sampler), unit));
    const [given, toClip, tint, lightCovers] = ["given", "toClip", "tint", "lightCovers"].map((name) =>
      gl.getUniformLocation(program, name),
    );
    const compiled = { program, given, toClip, tint, lightCovers };
    this.#programs.set(number, compiled);
    return compiled;
  }
}
