// A whole shmup around a stock fight. Run it with these, and open http://localhost:8000:
//   shotglass export stock:raid --to js -o examples/pixi/shotglass
//   cd examples/pixi && npm install && python3 -m http.server --bind 127.0.0.1
import * as PIXI from "pixi.js";
import { load, pixiView } from "./shotglass/shotglass.mjs";

const [WIDTH, HEIGHT] = [480, 640];
const shotglass = await load();
const app = new PIXI.Application();
await app.init({ width: WIDTH, height: HEIGHT, resolution: 2 });
document.body.append(app.canvas);
app.stage.position.set(WIDTH / 2, HEIGHT / 2);

class Raid {
  fight = shotglass.fight("raid");
  rules = this.fight.preset.fields.player;
  lives = Number(this.rules.health);
  bombs = Number(this.rules.bombs);
  grazes = 0;
  safeFor = 0;
  title = "";

  hull = shotglass.sprite(this.rules.sprite);
  shield = shotglass.shield(this.rules.shield);
  screen = shotglass.screen();
  score = shotglass.text("0", 0, -300);
  message = shotglass.text("", 0, 296);
  ship = new PIXI.Container();
  flame = new PIXI.Graphics().poly([-5, 0, 5, 0, 0, 22]).fill(0x3fb4ff).poly([-2, 0, 2, 0, 0, 12]).fill(0xffffff);
  core = new PIXI.Graphics()
    .circle(0, 0, this.rules.radius + 1)
    .fill(0xffffff)
    .stroke({ color: 0xff3060, width: 2 });
  gauges = new PIXI.Graphics();

  constructor() {
    const { fight } = this;
    this.score.cell = this.message.cell = 2;
    this.flame.y = 16;
    // Effects and PixiJS's own objects mix freely.
    this.ship.addChild(this.flame, pixiView(PIXI, this.hull), pixiView(PIXI, this.shield), this.core);
    app.stage.addChild(pixiView(PIXI, fight, "sky"), pixiView(PIXI, fight, "ground"), this.ship, pixiView(PIXI, fight));
    app.stage.addChild(
      pixiView(PIXI, this.screen),
      this.gauges,
      pixiView(PIXI, this.score),
      pixiView(PIXI, this.message),
    );

    fight.on("phase", ({ number }) => (this.title = fight.preset.fields.boss.phases[number - 1].name));
    fight.on("grazed", () => this.grazes++);
    fight.on("hit", ({ isPlayer, bullet }) => {
      if (!isPlayer || !bullet || this.safeFor > 0) return;
      this.safeFor = this.rules.grace;
      this.shield.health = --this.lives / this.rules.health;
      this.shield.hitRim(-bullet.dx, -bullet.dy);
      this.screen.wobble(4);
      if (this.lives > 0) return;
      this.hull.play({ type: "explode" });
      fight.setOff("stock:explosion", fight.player.x, fight.player.y, { scale: 2 });
      // Nothing hits or grazes it now.
      fight.player.radius = -1;
    });
  }

  bomb() {
    if (this.bombs === 0 || this.lives === 0) return;
    this.bombs--;
    this.safeFor = this.rules.bomb_time;
    this.fight.cancel();
    this.fight.setOff("stock:shock-wave", this.ship.x, this.ship.y, { scale: 4, hue: 190 });
    this.screen.wobble(7);
  }

  /** @param {number} dt */
  steer(dt) {
    const x = isHeld("ArrowRight", "KeyD") - isHeld("ArrowLeft", "KeyA");
    const y = isHeld("ArrowDown", "KeyS") - isHeld("ArrowUp", "KeyW");
    const step = (this.rules.speed * (isHeld("ShiftLeft") ? this.rules.focus : 1) * dt) / Math.max(Math.hypot(x, y), 1);
    const { player } = this.fight;
    player.x = Math.max(10 - WIDTH / 2, Math.min(WIDTH / 2 - 10, player.x + x * step));
    player.y = Math.max(50 - HEIGHT / 2, Math.min(HEIGHT / 2 - 10, player.y + y * step));
    this.flame.scale.y = 0.8 - 0.4 * y + 0.3 * Math.random();
    if (isHeld("Space", "KeyZ")) this.fight.shoot();
  }

  /** @param {number} dt */
  update(dt) {
    if (this.lives > 0) this.steer(dt);
    else this.fight.cancel();
    for (const effect of [this.fight, this.hull, this.shield, this.screen]) effect.update(dt);
    this.safeFor -= dt;
    this.ship.position.copyFrom(this.fight.player);
    this.hull.flash = this.safeFor > 0 && this.lives > 0 ? 0.5 : 0;
    this.flame.visible = this.lives > 0;
    this.core.visible = this.lives > 0 && isHeld("ShiftLeft") > 0;
    this.showStanding();
  }

  showStanding() {
    const { status, boss } = this.fight;
    const gauges = this.gauges.clear().rect(-240, -320, 480, 40).fill({ color: 0x07060f, alpha: 0.75 });
    for (let i = 0; i < this.lives; i++) gauges.regularPoly(17 * i - 222, -299, 8, 3).fill(0x3fb4ff);
    for (let i = 0; i < this.bombs; i++) gauges.circle(222 - 18 * i, -301, 6).fill(0xffc94a);
    if (boss && this.title && boss.health > 0)
      gauges.rect(-230, -286, (460 * boss.health) / boss.fullHealth, 4).fill(0xff6680);
    this.score.text = String(status.score + 10 * this.grazes);
    const isOver = this.lives === 0 || status.outcome === "won";
    this.message.y = isOver || status.tick < 300 ? 0 : 296;
    if (this.lives === 0) this.message.text = "Game over. R starts again.";
    else if (status.outcome === "won") this.message.text = "You win! R starts again.";
    else this.message.text = status.tick < 300 ? "Arrows fly, Space fires,\nShift slows, X bombs." : this.title;
  }

  destroy() {
    for (const view of app.stage.removeChildren()) view.destroy({ children: true });
    for (const effect of [this.fight, this.hull, this.shield, this.screen, this.score, this.message]) effect.destroy();
  }
}

/** @type {Set<string>} */
const held = new Set();
/** @param {string[]} codes */
const isHeld = (...codes) => Number(codes.some((code) => held.has(code)));
let raid = new Raid();

addEventListener("keydown", ({ code, repeat }) => {
  held.add(code);
  if (code === "KeyX" && !repeat) raid.bomb();
  if (code === "KeyR" && !repeat) {
    raid.destroy();
    raid = new Raid();
  }
});
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
app.ticker.add(({ deltaMS }) => raid.update(deltaMS / 1000));
