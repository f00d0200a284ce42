// The module's calls in Node, on the presets of behaviour.py. It runs in the export's folder.
import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { load, phaserView, pixiView } from "./shotglass.mjs";

const first = readFileSync("presets.shotglass");
const green = readFileSync("green.shotglass");
const shotglass = await load(first);
const near = (got, wanted) => assert.ok(Math.abs(got - wanted) < 0.01, `${got} is not ${wanted}`);
const plain = (words) => (error) => error.constructor === Error && words.test(error.message);
const refuses = (work, words) => assert.throws(work, plain(words));

function heard(effect, ...types) {
  const events = [];
  for (const type of types) effect.on(type, (event) => events.push(event));
  return events;
}

test("any kind of bytes loads, and so do a path and the file beside the module", async () => {
  const padded = new Uint8Array([0, 0, 0, ...first, 0]);
  for (const bytes of [padded.subarray(3, -1), padded.slice(3, -1).buffer, "presets.shotglass", undefined]) {
    assert.equal((await load(bytes)).preset("dot.bullet").fields.size, 8);
  }
});

test("an idle game is that of simulate, and its recording plays again", () => {
  const [game, wanted] = [shotglass.game("duel"), JSON.parse(readFileSync("idle.json", "utf8"))];
  assert.equal(game.stateHash(), wanted[0]);
  for (let i = 0; i < 90; i++) game.step();
  assert.equal(game.stateHash(), wanted[90]);
  const { x } = game.status;
  assert.deepEqual([game.key("KeyD", true), game.key("F5", true)], [true, false]);
  game.update(0.25);
  game.key("KeyD", false);
  assert.ok(game.status.x > x);
  const [hash, recording] = [game.stateHash(), game.recording()];
  game.replay(`\ufeff${recording.replaceAll("\n", "\r\n")}`);
  assert.deepEqual([game.status.tick, game.status.replayTicks, game.stateHash()], [0, 105, wanted[0]]);
  game.update(105 / 60);
  assert.deepEqual([game.stateHash(), game.status.hasDeparted], [hash, false]);
});

test("a frame that comes early plays nothing, and one after a night plays ten seconds", () => {
  const game = shotglass.game("duel");
  game.update(-0.004);
  assert.equal(game.status.tick, 0);
  game.update(30000);
  assert.equal(game.status.tick, 600);
});

test("any frame rate plays the same ticks", () => {
  for (const rate of [7, 30, 50, 60, 144]) {
    const bullets = shotglass.bullets();
    const id = bullets.fire("dot", 0, 0, 90, 120);
    for (let i = 0; i < 2 * rate; i++) bullets.update(1 / rate);
    near(bullets.get(id).y, 240);
  }
});

test("events name their preset and your body", () => {
  const bullets = shotglass.bullets();
  const events = heard(bullets, "fired", "hit", "grazed");
  const friend = { x: 50, y: 0, radius: 5, side: "enemy" };
  const grazed = { x: 100, y: 20, radius: 1, graze: 20, side: "player" };
  const fence = {
    x: 150,
    y: 0,
    radius: 0,
    points: [
      { x: 0, y: -30 },
      { x: 0, y: 30 },
    ],
  };
  const wall = { left: -10, top: 100, right: 10, bottom: 120 };
  bullets.bodies.push(friend, grazed, fence);
  bullets.walls.push(wall);
  const ids = [bullets.fire("dot", 0, 0, 0, 600, { side: "enemy" }), bullets.fire("dot", 0, 0, 90, 60)];
  bullets.update(3);
  assert.deepEqual(
    events.map(({ type, bullet, body }) => [type, bullet.id, body]),
    [
      ["fired", ids[0], null],
      ["fired", ids[1], null],
      ["grazed", ids[0], grazed],
      ["hit", ids[0], fence],
      ["hit", ids[1], wall],
    ],
  );
  assert.ok(events.every(({ preset }) => preset === shotglass.preset("dot", "bullet") && preset.name === "dot.bullet"));
  assert.equal(bullets.count, 0);
});

test("a listener may leave, or destroy its effect", () => {
  const bullets = shotglass.bullets();
  const told = [];
  bullets.on("fired", () => told.push("left"))();
  bullets.on("fired", () => told.push("stayed") && bullets.destroy());
  for (const angle of [0, 90]) bullets.fire("dot", 0, 0, angle, 60);
  bullets.update(1);
  assert.deepEqual(told, ["stayed"]);
});

test("bullets are changed, swept and cleared", () => {
  const bullets = shotglass.bullets({ left: -500, top: -500, right: 500, bottom: 500 });
  const ids = [0, 50, 100, 150, 200, 250, 499].map((x) => bullets.fire("dot", x, 0, 0, 600, { side: "enemy" }));
  const idsOf = (list) => list.map(({ id }) => id);
  bullets.update(5 / 60, (bullet) => (bullet.dead = bullet.id === ids[0]));
  assert.deepEqual([bullets.count, bullets.get(ids[0]), bullets.get(ids[6])], [5, null, null]);
  assert.deepEqual([idsOf(bullets.graze(100, 0, 3)), bullets.graze(100, 0, 3)], [[ids[1]], []]);
  assert.deepEqual([bullets.collide(100, 0, 3, "player"), idsOf(bullets.collide(100, 0, 3))], [[], [ids[1]]]);
  assert.deepEqual(
    bullets.reflect(150, 3, 3).map(({ id, side }) => [id, side]),
    [[ids[2], "player"]],
  );
  bullets.set([{ ...bullets.get(ids[3]), dx: 0, dy: 1, speed: 60, damage: 7 }]);
  bullets.step();
  const { x, y, damage } = bullets.get(ids[3]);
  assert.deepEqual([x, y, damage].map(Math.round), [200, 1, 7]);
  assert.deepEqual(idsOf(bullets.cancel()).sort(), ids.slice(3, 6));
  bullets.setOff("impact", 0, 0);
  assert.ok(bullets.burstCount > 0);
  bullets.clear();
  assert.deepEqual([bullets.count, bullets.burstCount], [0, 0]);
});

test("a pattern moves, aims and stops, and outlives a collection", async () => {
  const bullets = shotglass.bullets();
  const pattern = bullets.start("aimed", 0, 0);
  pattern.x = 30;
  pattern.aim(60, 40);
  const [{ x, dx, dy }] = bullets.list();
  [x - 30, dx - 0.6, dy - 0.8].forEach((gap) => near(gap, 0));
  pattern.stop();
  pattern.aim(1, 1);
  pattern.x = 3;
  bullets.update(3);
  assert.equal(bullets.count, 1);
  bullets.start("aimed", 0, 0);
  gc();
  await new Promise((resume) => setTimeout(resume, 20));
  bullets.update(3);
  assert.ok(bullets.count > 2);
});

test("a beam warns, burns and fades", () => {
  const bullets = shotglass.bullets();
  const hits = heard(bullets, "hit");
  bullets.bodies.push({ x: 0, y: 100, radius: 5 });
  const beam = bullets.laser("beam", 0, 0, 0);
  beam.angle = 90;
  bullets.update(0.4);
  assert.equal(hits.length, 0);
  bullets.update(0.6);
  assert.deepEqual([hits[0].preset.name, hits[0].bullet.id, beam.isOn], ["beam.laser", 0, true]);
  beam.stop();
  bullets.update(2);
  assert.equal(beam.isOn, false);
});

test("a fight tells its phases and its end", () => {
  const fight = shotglass.fight("duel");
  const events = heard(fight, "phase", "died", "won");
  fight.update(1);
  assert.deepEqual([fight.boss.health, fight.boss.fields.radius, fight.foes.length], [100, 30, 1]);
  fight.damage(fight.boss.id, 60);
  fight.update(5);
  assert.equal(fight.status.phase, 2);
  fight.damage(fight.boss.id, 60);
  fight.step();
  assert.deepEqual(
    events.map(({ type, preset }) => [type, preset.name]),
    [
      ["phase", "duel.arena"],
      ["phase", "duel.arena"],
      ["died", "block.sprite"],
      ["won", "duel.arena"],
    ],
  );
  assert.deepEqual([events[1].number, events[2].foe, fight.status.outcome], [2, fight.boss.id, "won"]);
});

test("a fight's player is hit, and fires alike at any frame rate", () => {
  const counts = [10, 60, 240].map((rate) => {
    const fight = shotglass.fight("duel");
    const events = heard(fight, "fired", "hit");
    Object.assign(fight.player, { x: 60, y: 60 });
    for (let i = 0; i < 2 * rate; i++) {
      if (i < rate) fight.shoot(0);
      fight.update(1 / rate);
    }
    assert.equal(events.filter(({ isPlayer }) => isPlayer).length, 1);
    return events.filter(({ type, bullet }) => type === "fired" && bullet.side === "player").length;
  });
  assert.ok(counts[0] > 1);
  assert.deepEqual(counts, [counts[0], counts[0], counts[0]]);
});

test("a fight's foes and items are told", () => {
  const fight = shotglass.fight("camp");
  const events = heard(fight, "damaged", "died");
  const turret = fight.foes.find(({ sort }) => sort === "enemy");
  assert.deepEqual([turret.x, turret.y, turret.fields.score], [100, -100, 70]);
  fight.damage(turret.id, 5);
  fight.step();
  assert.deepEqual(
    events.map(({ type, foe }) => [type, foe]),
    [
      ["damaged", turret.id],
      ["died", turret.id],
    ],
  );
  assert.deepEqual([events[0].amount, fight.status.score], [5, 70]);

  const game = shotglass.game("camp");
  const picked = heard(game, "pickedUp");
  game.pad({ buttons: ["left"] });
  game.update(2);
  assert.deepEqual(
    picked.map(({ number, preset }) => [number, preset.name]),
    [[0, "block.sprite"]],
  );
});

test("a lens bends towards its focus", () => {
  const [lens, bullets] = [shotglass.lens("glass"), shotglass.bullets()];
  const end = lens.trace(-50, 30, 1, 0, 50 + Math.hypot(100, 30)).at(-1);
  [end.x - 100, end.y].forEach((gap) => near(gap, 0));
  const id = bullets.fire("dot", -5, 30, 0, 600);
  bullets.step();
  assert.ok(lens.bend(bullets, id));
  near(bullets.get(id).dy / bullets.get(id).dx, -0.3);
  lens.place(300, 0, 0);
  assert.deepEqual(
    lens.trace(-50, 0, 1, 0).map(({ x }) => Math.round(x)),
    [-50, 0, 300],
  );
});

test("shields, sprites, trails and previews answer", () => {
  const shield = shotglass.shield("hull", 500, 0);
  const { radius } = shield.preset.fields;
  assert.deepEqual([shield.contains(499 + radius, 0), shield.contains(501 + radius, 0)], [true, false]);
  const sprite = shotglass.sprite(shield.preset.fields.sprite);
  sprite.play({ type: "explode", duration: 1 });
  sprite.update(0.9);
  assert.equal(sprite.isFinished, false);
  sprite.update(0.2);
  assert.equal(sprite.isFinished, true);
  const trail = shotglass.trail("stock:sand");
  trail.move(3, 4);
  assert.equal(trail.place, null);
  trail.step();
  assert.deepEqual(trail.place, { x: 3, y: 4 });
  assert.equal(shotglass.preview("block.sprite").info.ticks, 0);
  assert.equal(
    String.fromCharCode(...shotglass.file(shotglass.preset("block.sprite").fields.image).slice(1, 4)),
    "PNG",
  );
});

test("reloads and edits keep the state, and a spoiled bundle changes nothing", async () => {
  const own = await load(first);
  const fight = own.fight("duel");
  fight.update(1);
  fight.damage(fight.boss.id, 10);
  const flipped = Buffer.from(green);
  flipped[flipped.length - 30] ^= 1;
  const newer = Buffer.from(green.toString("latin1").replace(/\d+/, "99"), "latin1");
  for (const spoiled of [green.subarray(0, -9), flipped, Buffer.from("{("), Buffer.alloc(0), newer]) {
    refuses(() => own.reload(spoiled), /export/);
    await assert.rejects(load(spoiled), plain(/export/));
  }
  assert.deepEqual([own.reload(first), fight.preset.fields.boss.radius], [false, 30]);
  assert.equal(own.reload(green), true);
  fight.step();
  assert.deepEqual([fight.boss.radius, fight.boss.health, fight.preset.fields.boss.radius], [33, 90, 33]);
  own.preset("dot.bullet").edit({ damage: 5, meta: { sound: "pew", $preset: 1 } });
  const id = fight.fire("dot", 200, 0, 0, 0);
  assert.deepEqual([fight.get(id).damage, fight.get(id).preset.meta], [5, { sound: "pew", $preset: 1 }]);
  assert.throws(() => (fight.preset.fields.boss.radius = 1), TypeError);
  own.destroy();
  shotglass.preset("beam.laser").edit({});
  fight.step();
  refuses(() => own.bullets().fire("dot", 0, 0, 0, 0), /destroyed/);
});

test("bad input names its cause, and all goes on working", async () => {
  const [bullets, shield, game] = [shotglass.bullets(), shotglass.shield("hull", 1, 2), shotglass.game("duel")];
  const id = bullets.fire("dot", 0, 0, 0, 60);
  const destroyed = shotglass.sprite("block");
  destroyed.destroy();
  destroyed.destroy();
  for (const [work, words] of [
    [() => bullets.fire("dto", 0, 0, 0, 1), /no bullet named "dto".*did you mean "dot"/],
    [() => bullets.fire("dot", NaN, 0, 0, 1), /^place: nan/i],
    [() => bullets.fire("dot", 0, 0, 0), /^speed/],
    [() => bullets.fire("dot", 0, 0, 0, 1, { side: "mine" }), /"mine" is not one of enemy, player/],
    [() => bullets.fire("beam", 0, 0, 0, 1), /straight laser/],
    [() => bullets.start(shield.preset, 0, 0), /pattern/],
    [() => bullets.update(NaN), /seconds/],
    [() => bullets.update(Infinity), /seconds/],
    [() => bullets.on("hits", () => {}), /"hits" is not one of/],
    [() => bullets.get(NaN), /^id/],
    [() => bullets.set([{ ...bullets.get(id), speed: Infinity }]), /speed/],
    [() => (shield.x = undefined), /^place/],
    [() => (shield.health = NaN), /^health/],
    [() => shield.preset.edit({ radius: NaN }), /^radius/],
    [() => shield.preset.edit({ radius: -1 }), /radius/],
    [() => shotglass.shield(), /expected a shield/],
    [() => shotglass.trail("stock:sand").move(0, NaN), /^place/],
    [() => shotglass.fight("duel", { phase: NaN }), /^phase/],
    [() => shotglass.fight("duel", { phse: 2 }), /"phse" is not one of phase, rank/],
    [() => bullets.fire("dot", 0, 0, 0, 1, { lifetme: 1 }), /"lifetme" is not one of/],
    [() => shield.preset.edit({ sise: 3 }), /^[\w.]+\.json\b.*sise/],
    [() => shotglass.fight("duel").damage(99, 1), /foe/],
    [() => (shotglass.text("A").color = "red"), /0xRRGGBB/],
    [() => game.replay("{"), /replay/],
    [() => game.replay(first), /expected a string/],
    [() => game.pad({ buttons: ["jump"] }), /"jump" is not one of/],
    [() => destroyed.update(0), /destroyed/],
    [() => (destroyed.flash = 1), /destroyed/],
    [() => shield.draw(null), /WebGL 2/],
    [() => pixiView({}, shield), /RenderContainer/],
    [() => phaserView({}, bullets.start("aimed", 0, 900)), /shown by its bullets/],
  ])
    refuses(work, words);
  bullets.bodies.push({ x: 0, y: NaN, radius: 1 });
  refuses(() => bullets.update(1), /body's place/);
  bullets.bodies.pop();
  bullets.update(1);
  near(bullets.get(id).x, 60);
  assert.deepEqual([shield.x, shield.y, shield.health, game.status.tick], [1, 2, 1, 0]);
  await assert.rejects(load(new URL("nowhere.shotglass", import.meta.url)), plain(/is missing.*nowhere/));
  await assert.rejects(load(7), plain(/expected the bytes/));
});

test("a script that runs away is told once, and ends no game", (context) => {
  const logged = context.mock.method(console, "error", () => {});
  const bullets = shotglass.bullets();
  bullets.start("runaway", 0, 0);
  for (let i = 0; i < 7; i++) bullets.update(10);
  assert.match(bullets.fault, /runaway/);
  assert.equal(logged.mock.callCount(), 1);
});

test("memory grows under a list of events", () => {
  const bullets = shotglass.bullets();
  const events = heard(bullets, "fired");
  for (let i = 0; i < 200000; i++) bullets.fire("dot", i, 0, 90, 60);
  bullets.step();
  assert.ok(events.length === 200000 && events.every(({ x }, i) => x === i));
  bullets.destroy();
});

test("a missing or damaged shotglass.wasm is named, and can be made good", async () => {
  rmSync("../without-wasm", { recursive: true, force: true });
  cpSync(".", "../without-wasm", { recursive: true, filter: (path) => !path.endsWith(".wasm") });
  const copy = await import("../without-wasm/shotglass.mjs");
  await assert.rejects(copy.load(first), plain(/^shotglass.wasm is missing.*export again/));
  writeFileSync("../without-wasm/shotglass.wasm", "<!doctype html>");
  await assert.rejects(copy.load(first), plain(/^shotglass.wasm cannot be run.*export again/));
  assert.equal((await copy.load(first, { wasm: readFileSync("shotglass.wasm") })).game("duel").status.tick, 0);
});
