// Draws one description of a scene in PixiJS, in Phaser or on a bare canvas, whichever the page has loaded.
//
// A scene has a size and layers. A layer is an effect or the name of an image, which is centred, with an x and a y.
// They lie in a parent, which has x, y, angle and alpha, and the camera looks at a point, with a zoom and an alpha.
// `isolated` sends the picture through a texture of the engine's, and `clip` cuts it to a rectangle of the canvas.
/* global PIXI, Phaser */
import { phaserConfig, phaserView, pixiView } from "./shotglass.mjs";

const BACKGROUND = 0x182030;
const IMAGES = ["colours.png", "red.png", "green.png"];

const withDefaults = ({ parent, camera, ...scene }) => ({
  ...scene,
  parent: { x: 0, y: 0, angle: 0, alpha: 1, ...parent },
  camera: { x: 0, y: 0, zoom: 1, alpha: 1, ...camera },
});

async function pixiStage() {
  const renderer = await PIXI.autoDetectRenderer({ background: BACKGROUND });
  PIXI.TextureStyle.defaultOptions.scaleMode = "nearest";
  const textures = await PIXI.Assets.load(IMAGES);
  let root;
  function show({ size: [width, height], layers, parent, camera, isolated, clip }) {
    root?.destroy({ children: true });
    root = new PIXI.Container();
    renderer.resize(width, height);
    const framed = root.addChild(new PIXI.Container());
    const world = framed.addChild(
      new PIXI.Container({
        x: width / 2,
        y: height / 2,
        pivot: camera,
        scale: camera.zoom,
        alpha: camera.alpha,
        isRenderGroup: true,
      }),
    );
    const holder = world.addChild(new PIXI.Container(parent));
    for (const { effect, part, image, x = 0, y = 0 } of layers) {
      holder
        .addChild(effect ? pixiView(PIXI, effect, part) : new PIXI.Sprite({ texture: textures[image], anchor: 0.5 }))
        .position.set(x, y);
    }
    if (isolated)
      Object.assign(framed, {
        filters: [new PIXI.ColorMatrixFilter()],
        filterArea: new PIXI.Rectangle(7, 3, width - 7, height - 3),
      });
    if (clip) framed.mask = root.addChild(new PIXI.Graphics().rect(0, 0, ...clip).fill(0xffffff));
    renderer.render(root);
  }
  return { canvas: renderer.canvas, gl: renderer.gl, show };
}

async function phaserStage() {
  const scene = await new Promise(
    (resolve) =>
      new Phaser.Game(
        phaserConfig({
          antialias: false,
          backgroundColor: BACKGROUND,
          banner: false,
          audio: { noAudio: true },
          scene: {
            preload() {
              for (const image of IMAGES) this.load.image(image, image);
            },
            create() {
              setTimeout(() => resolve(this));
            },
          },
        }),
      ),
  );
  const { game } = scene;
  game.loop.stop();
  function show({ size: [width, height], layers, parent, camera, isolated, clip }) {
    for (const child of [...scene.children.list]) child.destroy();
    if (game.canvas.width !== width || game.canvas.height !== height) game.scale.resize(width, height);
    const [seenWidth, seenHeight] = clip ?? [width, height];
    const eye = scene.cameras.main.setSize(seenWidth, seenHeight).setZoom(camera.zoom).setAlpha(camera.alpha);
    eye.setOrigin(0).setScroll(camera.x - width / 2 / camera.zoom, camera.y - height / 2 / camera.zoom);
    const children = layers.map(({ effect, part, image, x = 0, y = 0 }) =>
      (effect ? phaserView(scene, effect, part) : scene.add.image(0, 0, image)).setPosition(x, y),
    );
    scene.add.container(parent.x, parent.y, children).setAngle(parent.angle).setAlpha(parent.alpha);
    eye.forceComposite = Boolean(isolated);
    eye.postFX?.clear();
    if (isolated) eye.postFX?.addColorMatrix();
    game.step(0, 0);
  }
  return { canvas: game.canvas, gl: game.renderer.gl, show };
}

/** It has only effects, and a camera. */
function bareStage() {
  const canvas = document.createElement("canvas");
  const gl = canvas.getContext("webgl2");
  function show({ size: [width, height], layers, camera: { zoom } }) {
    Object.assign(canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.clearColor(...[16, 8, 0].map((shift) => ((BACKGROUND >> shift) & 255) / 255), 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const { effect, part, x = 0, y = 0 } of layers) {
      effect.draw(gl, { part, transform: [zoom, 0, 0, zoom, width / 2 + zoom * x, height / 2 + zoom * y] });
    }
  }
  return { canvas, gl, show };
}

export async function openStage() {
  const { canvas, gl, show } = await (window.PIXI ? pixiStage : window.Phaser ? phaserStage : bareStage)();
  document.body.append(canvas);
  return { canvas, gl, show: (scene) => show(withDefaults(scene)) };
}
