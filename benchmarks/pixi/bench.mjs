// The load of the other engines' benchmarks, on the exported module and on a careful hand-written loop.
// Both draw through PixiJS, and upload all that the GPU needs. Only the draw calls themselves are left out.
/* global PIXI */
import { load, pixiView } from "./shotglass.mjs";

const [WIDTH, HEIGHT, SIZE, DT] = [1280, 720, 16, 1 / 60];
const [PLAYER_X, PLAYER_Y, PLAYER_RADIUS, HIT_RADIUS] = [WIDTH / 2, HEIGHT / 2, 6, 10];
// Taking turns frame by frame, each would find the caches full of the other's bullets, as it never does in a game.
const FRAMES_IN_TURN = 50;

/** @typedef {{view: object, update: () => void}} Contender */

/** @param {number} count @returns {Promise<Contender>} */
async function handWritten(count) {
  const texture = await PIXI.Assets.load("orb.png");
  // Only the places are uploaded in each frame.
  const view = new PIXI.ParticleContainer({ texture, blendMode: "add", dynamicProperties: { position: true } });
  const motions = new Float32Array(6 * count);
  /** @param {{x: number, y: number}} particle @param {number} at */
  function spawn(particle, at) {
    const heading = Math.random() * 2 * Math.PI;
    const turn = (Math.random() - 0.5) * DT;
    particle.x = Math.random() * WIDTH;
    particle.y = Math.random() * HEIGHT;
    motions[at] = Math.cos(heading);
    motions[at + 1] = Math.sin(heading);
    motions[at + 2] = 60 + 120 * Math.random();
    motions[at + 3] = 20 * Math.random();
    motions[at + 4] = Math.cos(turn);
    motions[at + 5] = Math.sin(turn);
  }
  const scale = SIZE / texture.width;
  const particles = view.particleChildren;
  for (let i = 0; i < count; i++) {
    const options = {
      texture,
      x: 0.5,
      y: 0.5,
      scaleX: scale,
      scaleY: scale,
      anchorX: 0.5,
      anchorY: 0.5,
      tint: 0x30a0ff,
    };
    particles.push(new PIXI.Particle(options));
    spawn(particles[i], 6 * i);
  }
  view.update();

  function update() {
    for (let i = 0, at = 0; i < count; i++, at += 6) {
      const particle = particles[i];
      const dx = motions[at] * motions[at + 4] - motions[at + 1] * motions[at + 5];
      const dy = motions[at] * motions[at + 5] + motions[at + 1] * motions[at + 4];
      const speed = motions[at + 2] + motions[at + 3] * DT;
      motions[at] = dx;
      motions[at + 1] = dy;
      motions[at + 2] = speed;
      const x = (particle.x += dx * speed * DT);
      const y = (particle.y += dy * speed * DT);
      const hasHit = (x - PLAYER_X) * (x - PLAYER_X) + (y - PLAYER_Y) * (y - PLAYER_Y) < HIT_RADIUS * HIT_RADIUS;
      if (hasHit || x < 0 || x > WIDTH || y < 0 || y > HEIGHT) spawn(particle, at);
    }
  }
  return { view, update };
}

/** @param {number} count @returns {Promise<Contender>} */
async function exported(count) {
  const bullets = (await load()).bullets({ left: 0, top: 0, right: WIDTH, bottom: HEIGHT });
  bullets.bodies.push({ x: PLAYER_X, y: PLAYER_Y, radius: PLAYER_RADIUS });
  // One that turns may come back, and is kept. With these lifetimes as many are fired anew as in the loop above.
  function update() {
    for (let i = bullets.count; i < count; i++) {
      bullets.fire(
        "orb",
        Math.random() * WIDTH,
        Math.random() * HEIGHT,
        Math.random() * 360,
        60 + 120 * Math.random(),
        {
          acceleration: 20 * Math.random(),
          turnRate: ((Math.random() - 0.5) * 180) / Math.PI,
          lifetime: 7 * Math.random(),
        },
      );
    }
    bullets.update(DT);
  }
  return { view: pixiView(PIXI, bullets), update };
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/**
 * The median milliseconds of a frame and of its update, for each. They take turns.
 * @param {number} count
 * @param {number} frames
 */
export async function measure(count, frames) {
  const renderer = await PIXI.autoDetectRenderer({ width: WIDTH, height: HEIGHT, preference: "webgl" });
  const { gl } = renderer;
  let drawn = 0;
  gl.drawElements = (/** @type {number} */ _mode, /** @type {number} */ indices) => (drawn = indices / 6);
  gl.drawArraysInstanced = (/** @type {number[]} */ ...values) => (drawn = values[3]);
  const contenders = Object.entries({ peer: await handWritten(count), module: await exported(count) }).map(
    ([name, { view, update }]) => ({
      name,
      update,
      stage: new PIXI.Container({ children: [view] }),
      whole: [0],
      updates: [0],
    }),
  );
  for (let first = 0; first < frames; first += FRAMES_IN_TURN) {
    for (const { name, update, stage, whole, updates } of contenders) {
      for (let frame = first; frame < first + FRAMES_IN_TURN; frame++) {
        drawn = 0;
        const start = performance.now();
        update();
        updates[frame] = performance.now() - start;
        renderer.render(stage);
        whole[frame] = performance.now() - start;
        if (drawn < 0.95 * count) throw new Error(`the ${name} drew ${drawn} bullets`);
        // Waits for the GPU's process, so that no frame pays for the one before.
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      }
    }
  }
  return Object.fromEntries(
    contenders.flatMap(({ name, whole, updates }) => [
      [`${name}_ms`, median(whole)],
      [`${name}_update_ms`, median(updates)],
    ]),
  );
}
