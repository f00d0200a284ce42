// Makes Phaser, which is written for WebGL 1, draw with WebGL 2.
/** @import * as Types from "./shotglass.mjs" */

/** Phaser.WEBGL */
const PHASER_WEBGL = 2;
const DERIVATIVES = /^\s*#extension GL_OES_standard_derivatives.*$/gm;
/** Names that the older language leaves free. */
const TAKEN_NAMES = /\b(texture|sample|filter|smooth|layout|active|common|patch|round|trunc|inverse|transpose)\b/g;
const VERSION = "#version 300 es\n";

/** @type {typeof Types.phaserConfig} */
export function phaserConfig(config) {
  /** @type {HTMLCanvasElement} */
  const canvas = ("canvas" in config && /** @type {any} */ (config.canvas)) || document.createElement("canvas");
  // Phaser asks for the context itself, with the attributes that follow from its config.
  /** @param {string} _type @param {WebGLContextAttributes} attributes */
  const getContext = (_type, attributes) => {
    Reflect.deleteProperty(canvas, "getContext");
    const gl = canvas.getContext("webgl2", attributes);
    if (!gl) throw new Error("effects need WebGL 2, which this browser does not offer");
    keepDerivatives(gl);
    return gl;
  };
  return { ...config, type: PHASER_WEBGL, canvas: Object.assign(canvas, { getContext }) };
}

/**
 * @param {string} source
 * @param {boolean} isFragment
 */
function inNewerLanguage(source, isFragment) {
  const body = source
    .replace(/^\s*#version.*$/m, "")
    .replace(DERIVATIVES, "")
    .replace(TAKEN_NAMES, "own_$1")
    .replace(/\btexture(2D|Cube)\b/g, "texture")
    .replace(/\battribute\b/g, "in")
    .replace(/\bvarying\b/g, isFragment ? "in" : "out")
    .replace(/\bgl_FragColor\b/g, "shadedColor");
  return `${VERSION}${isFragment ? "out highp vec4 shadedColor;\n" : ""}${body}`;
}

/**
 * WebGL 2 has derivatives only in its newer shading language, and Phaser's gradients and smooth pixel art need them.
 * @param {WebGL2RenderingContext} gl
 */
function keepDerivatives(gl) {
  const [shaderSource, linkProgram] = [gl.shaderSource.bind(gl), gl.linkProgram.bind(gl)];
  /** @type {WeakSet<WebGLShader>} */
  const translated = new WeakSet();
  /** @param {WebGLShader} shader @param {string} source */
  const translate = (shader, source) => {
    translated.add(shader);
    shaderSource(shader, inNewerLanguage(source, gl.getShaderParameter(shader, gl.SHADER_TYPE) === gl.FRAGMENT_SHADER));
  };
  gl.shaderSource = (shader, source) =>
    (!source.startsWith(VERSION) && source.search(DERIVATIVES) >= 0 ? translate : shaderSource)(shader, source);
  // Both shaders of a program must be in one language.
  gl.linkProgram = (program) => {
    const shaders = gl.getAttachedShaders(program) ?? [];
    const others = shaders.filter((shader) => !translated.has(shader));
    if (others.length < shaders.length) {
      for (const shader of others) {
        translate(shader, gl.getShaderSource(shader) ?? "");
        gl.compileShader(shader);
      }
    }
    linkProgram(program);
  };
}
