// How effects lie among an engine's own sprites. Each check throws unless the canvas has the colours worked out here.
// The dot is a magenta square of 8 pixels, and red.png and green.png are squares of 20.
/* global PIXI, Phaser */
import { phaserConfig, phaserView, pixiView } from "./shotglass.mjs";

const [BACKGROUND, DOT, RED, GREEN] = [
  [24, 32, 48],
  [255, 0, 128],
  [255, 0, 0],
  [0, 255, 0],
];
const size = [160, 120];
const QUIET = { banner: false, audio: { noAudio: true } };
const mix = (below, above, share) => below.map((level, i) => level + (above[i] - level) * share);
const next = (target, type) =>
  new Promise((resolve) => target.addEventListener(type, () => setTimeout(resolve), { once: true }));

function pixelsOf({ canvas }) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, 0, 0);
  return copy;
}

function expectColours(stage, scene, ...wanted) {
  stage.show({ size, ...scene });
  const pixels = pixelsOf(stage);
  for (const [x, y, colour] of wanted) {
    const got = [...pixels.getImageData(x, y, 1, 1).data.slice(0, 3)];
    if (got.some((level, i) => Math.abs(level - colour[i]) > 2)) throw new Error(`${x}, ${y} is ${got}, not ${colour}`);
  }
}

function expectRefusal(work, words) {
  try {
    work();
  } catch (error) {
    if (error.constructor === Error && error.message.includes(words)) return;
    throw error;
  }
  throw new Error(`nothing said "${words}"`);
}

function dotsAt(shotglass, ...places) {
  const bullets = shotglass.bullets();
  for (const [x, y] of places) bullets.fire("dot", x, y, 0, 0);
  bullets.update(1);
  return bullets;
}

export const checks = {
  "display order"(stage, shotglass) {
    const layers = [
      { image: "red.png" },
      { effect: dotsAt(shotglass, [0, 0], [30, 0], [60, 0]) },
      { image: "green.png", x: 30 },
    ];
    expectColours(
      stage,
      { layers },
      [80, 60, DOT],
      [88, 60, RED],
      [110, 60, GREEN],
      [140, 60, DOT],
      [80, 80, BACKGROUND],
    );
  },

  "the parent's and the camera's transform"(stage, shotglass) {
    // (10, 0) is (15, 0) in the parent, (-20, 25) in the world, and (-10, 20) from the camera.
    const scene = { parent: { x: -20, y: 10, angle: 90 }, camera: { x: -10, y: 5, zoom: 2 } };
    const layers = [{ effect: dotsAt(shotglass, [10, 0]), x: 5 }];
    const expected = [
      [54, 94, DOT],
      [65, 105, DOT],
      [49, 100, BACKGROUND],
      [60, 111, BACKGROUND],
      [60, 20, BACKGROUND],
    ];
    expectColours(stage, { ...scene, layers }, ...expected);
    expectColours(stage, { ...scene, layers, isolated: true }, ...expected);
  },

  "the parent's and the camera's alpha"(stage, shotglass) {
    const layers = [{ effect: dotsAt(shotglass, [0, 0]) }];
    expectColours(stage, { layers, parent: { alpha: 0.6 }, camera: { alpha: 0.5 } }, [
      80,
      60,
      mix(BACKGROUND, DOT, 0.3),
    ]);
  },

  "light adds, and outlasts a filter that divides by alpha"(stage, shotglass) {
    const dot = shotglass.preset("dot");
    dot.edit({ blend: "additive" });
    const layers = [{ image: "green.png" }, { effect: dotsAt(shotglass, [0, 0], [40, 0]) }];
    expectColours(stage, { layers }, [80, 60, [255, 255, 128]], [120, 60, [255, 32, 176]]);
    // Only Phaser 3 puts the background into the filter's picture.
    const alone = window.Phaser?.VERSION.startsWith("3") ? [255, 32, 176] : DOT;
    expectColours(stage, { layers, isolated: true }, [80, 60, [255, 255, 128]], [120, 60, alone]);
    dot.edit({ blend: "alpha" });
  },

  "a game's own targets leave the engine's clip and sprites alone"(stage, shotglass) {
    const game = shotglass.game("stock:raid");
    game.update(1);
    const layers = [{ effect: game }, { effect: dotsAt(shotglass, [-40, 0], [40, 0]) }, { image: "green.png", y: -30 }];
    for (const isolated of [false, true]) {
      expectColours(
        stage,
        { layers, clip: [100, 120], isolated },
        [40, 60, DOT],
        [80, 30, GREEN],
        [120, 60, BACKGROUND],
      );
    }
  },

  "a screen takes what lies under it"(stage, shotglass) {
    const screen = shotglass.screen("two");
    const layers = [{ image: "red.png", y: -30 }, { effect: screen }, { image: "red.png", y: 30 }];
    for (const isolated of [false, true])
      expectColours(stage, { layers, isolated }, [80, 30, [200, 0, 0]], [80, 90, RED]);
  },

  "bullets are drawn between ticks"(stage, shotglass) {
    const bullets = shotglass.bullets();
    bullets.fire("dot", -1220, 0, 0, 1200);
    // A tick behind: 61.5 moves of 20 pixels.
    bullets.update(62.5 / 60);
    expectColours(stage, { layers: [{ effect: bullets }] }, [90, 60, DOT], [80, 60, BACKGROUND], [100, 60, BACKGROUND]);
  },

  "text changes"(stage, shotglass) {
    const text = Object.assign(shotglass.text("I"), { cell: 4, color: 0x00ff00, tiling: "square" });
    const inked = () => {
      stage.show({ size, layers: [{ effect: text }] });
      return new Uint32Array(pixelsOf(stage).getImageData(0, 0, ...size).data.buffer).filter(
        (pixel) => pixel === 0xff00ff00,
      ).length;
    };
    const one = inked();
    text.text = "III";
    const three = inked();
    text.text = "";
    if (one === 0 || three !== 3 * one || inked() !== 0)
      throw new Error(`one letter has ${one} pixels, and three have ${three}`);
  },

  "memory grows, and a destroyed effect shows nothing"(stage, shotglass) {
    const [gone, bullets] = [dotsAt(shotglass, [30, 0]), dotsAt(shotglass, [0, 0])];
    expectRefusal(() => shotglass.reload(new Uint8Array(100e6)), "");
    gone.destroy();
    expectColours(stage, { layers: [{ effect: gone }, { effect: bullets }] }, [80, 60, DOT], [110, 60, BACKGROUND]);
  },

  async "a lost context"(stage, shotglass) {
    const layers = [{ image: "red.png" }, { effect: dotsAt(shotglass, [0, 0]) }];
    const losing = stage.gl.getExtension("WEBGL_lose_context");
    expectColours(stage, { layers }, [80, 60, DOT]);
    losing.loseContext();
    layers[1].effect.draw(stage.gl);
    await next(stage.canvas, "webglcontextlost");
    layers[1].effect.draw(stage.gl);
    losing.restoreContext();
    await next(stage.canvas, "webglcontextrestored");
    expectColours(stage, { layers }, [80, 60, DOT], [88, 60, RED]);
  },

  async "live reload"(stage, shotglass) {
    const layers = [{ effect: dotsAt(shotglass, [0, 0]) }];
    const stop = shotglass.watch("green.shotglass");
    while (shotglass.preset("duel.arena").fields.boss.radius !== 33)
      await new Promise((resume) => setTimeout(resume, 10));
    stop();
    expectColours(stage, { layers }, [80, 60, [0, 255, 128]]);
  },

  async "Phaser 4's shaders with derivatives look as they do in WebGL 1"() {
    if (!window.Phaser?.GameObjects.Gradient) return;
    const pictures = [];
    for (const adapted of [(config) => config, phaserConfig]) {
      const scene = {
        preload() {
          this.load.image("red", "red.png");
        },
        create() {
          this.add.gradient({ bands: { colorStart: 0xff0000, colorEnd: 0x0000ff } }, 20, 20, 40, 40);
          this.add.noisecell2d({ noiseNormalMap: true }, 60, 20, 40, 40);
          this.add.noisesimplex3d({ noiseNormalMap: true }, 60, 10, 40, 20);
          this.add.image(100, 20, "red").setScale(1.3).setAngle(20);
          this.add.image(20, 20, "red").enableFilters().filters.internal.addGradientMap();
        },
      };
      const game = new Phaser.Game(adapted({ ...QUIET, width: 120, height: 40, smoothPixelArt: true, scene }));
      await new Promise((resolve) =>
        game.events.on("postrender", () => {
          if (game.scene.scenes[0]?.children.length !== 5) return;
          resolve(pictures.push(pixelsOf(game).getImageData(0, 0, 120, 40).data));
          game.destroy(true);
        }),
      );
    }
    const [before, after] = pictures;
    if (new Set(before).size < 50) throw new Error("next to nothing was drawn");
    if (before.some((level, i) => Math.abs(level - after[i]) > 1)) throw new Error("the pictures differ");
  },

  async "without WebGL 2"(stage, shotglass) {
    const bullets = shotglass.bullets();
    expectRefusal(() => bullets.draw(document.createElement("canvas").getContext("webgl")), "WebGL 2");
    if (window.PIXI) {
      const renderer = await PIXI.autoDetectRenderer({ preference: "canvas" });
      const root = new PIXI.Container({ children: [pixiView(PIXI, bullets)] });
      expectRefusal(() => renderer.render(root), 'preference: "webgl"');
    } else {
      const scene = await new Promise(
        (resolve) =>
          new Phaser.Game({
            width: 8,
            height: 8,
            ...QUIET,
            scene: {
              create() {
                resolve(this);
              },
            },
          }),
      );
      expectRefusal(() => phaserView(scene, bullets), "phaserConfig");
      scene.game.destroy(true);
    }
  },
};

/** A game that listens, drawn at twice its size into the 300 pixels from 40, 20 of the canvas. */
export function listeningGame(stage, shotglass) {
  const game = shotglass.game("duel");
  game.setArea({ left: -100, top: -80, right: 50, bottom: 70 });
  game.listen(stage.canvas);
  stage.show({ size: [400, 340], layers: [{ effect: game }], camera: { x: -20, y: -5, zoom: 2 } });
  return game;
}
