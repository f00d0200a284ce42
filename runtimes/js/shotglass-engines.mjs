// Shows effects among the sprites of PixiJS 8, and of Phaser 3 and 4. Neither engine is imported, so neither is typed.
/** @import * as Types from "./shotglass.mjs" */
import { choice } from "./shotglass-calls.mjs";
import { Effect } from "./shotglass-effect.mjs";
import { PARTS, draw, inverse, pixelsToClip, product } from "./shotglass-webgl.mjs";

/** @param {Types.Effect} effect @param {Types.Part} part */
function checkedEffect(effect, part) {
  if (!(effect instanceof Effect)) throw new Error("expected an effect; a pattern or a laser is shown by its bullets");
  choice("part", PARTS, part);
  return effect;
}

/** @param {any} gl */
function isWebGl2(gl) {
  return typeof gl?.texStorage2D === "function";
}

/** @param {any} matrix Of either engine. @returns {Types.Transform} */
function transformOf({ a, b, c, d, tx, ty }) {
  return [a, b, c, d, tx, ty];
}

/**
 * @param {Types.Transform[]} toClip From the outermost.
 * @returns {(width: number, height: number) => Types.Transform}
 */
function throughProjection(...toClip) {
  return (width, height) => toClip.reduce(product, inverse(pixelsToClip(width, height)));
}

/** @type {typeof Types.pixiView} */
export function pixiView(pixi, shown, part = "main") {
  const effect = checkedEffect(shown, part);
  if (!pixi?.RenderContainer) throw new Error("expected the module of PixiJS 8, or { RenderContainer } from it");
  /** @param {any} renderer */
  const render = (renderer) => {
    if (!isWebGl2(renderer.gl)) throw new Error('effects need WebGL 2; start PixiJS with preference: "webgl"');
    if (effect.isDestroyed) return;
    const { uProjectionMatrix, uWorldTransformMatrix, uWorldColorAlpha } =
      renderer.globalUniforms.uniformGroup.uniforms;
    const { groupTransform, groupColor, groupAlpha } = view;
    const tint = [0, 8, 16]
      .map((shift) => ((groupColor >> shift) & 255) / 255)
      .concat(1)
      .map((channel, i) => channel * groupAlpha * uWorldColorAlpha[i]);
    // So PixiJS knows of the blending that is left behind.
    renderer.state.set(renderer.state.defaultState);
    const transforms = [uProjectionMatrix, uWorldTransformMatrix, groupTransform].map(transformOf);
    draw(renderer.gl, effect, part, tint, throughProjection(...transforms));
    effect.pointAt = (across, down) =>
      view.worldTransform.applyInverse({ x: across * renderer.screen.width, y: down * renderer.screen.height });
  };
  /** @type {any} */
  const view = new pixi.RenderContainer({ render });
  return view;
}

/** @type {typeof Types.phaserView} */
export function phaserView(scene, shown, part = "main") {
  const effect = checkedEffect(shown, part);
  if (!isWebGl2(/** @type {any} */ (scene)?.sys?.renderer?.gl)) {
    throw new Error("effects need a scene that draws with WebGL 2; start with new Phaser.Game(phaserConfig(config))");
  }
  /** @type {any} */
  const view = scene.add.extern();
  /**
   * @param {any} renderer
   * @param {any} context Phaser 4 gives a drawing context, and Phaser 3 a camera.
   * @param {any} matrix
   */
  view.render = (renderer, context, matrix) => {
    if (effect.isDestroyed) return;
    const camera = context.camera ?? context;
    if (context.camera) {
      context.beginDraw();
      renderer.setProjectionMatrixFromDrawingContext(context);
    }
    // A container passes its alpha on to the corners. Phaser 4 fades a camera's whole picture.
    const alpha = view.alphaTopLeft * (context.camera ? 1 : camera.alpha);
    const [a, b, , , c, d, , , , , , , x, y] = renderer.projectionMatrix.val;
    draw(
      renderer.gl,
      effect,
      part,
      [alpha, alpha, alpha, alpha],
      throughProjection([a, b, c, d, x, y], transformOf(matrix)),
    );
    effect.pointAt = (across, down) => {
      const world = camera.getWorldPoint(across * renderer.width, down * renderer.height);
      return view
        .getWorldTransformMatrix()
        .applyInverse(
          world.x + camera.scrollX * (view.scrollFactorX - 1),
          world.y + camera.scrollY * (view.scrollFactorY - 1),
        );
    };
  };
  return view;
}
