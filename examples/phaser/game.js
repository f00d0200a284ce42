// A whole shmup around a stock fight, for Phaser 3 or 4. Run it with these, and open http://localhost:8000:
//   shotglass export stock:raid --to js -o examples/phaser/shotglass
//   cd examples/phaser && npm install && python3 -m http.server --bind 127.0.0.1
import * as Phaser from "phaser";
import { load, phaserConfig, phaserView } from "./shotglass/shotglass.mjs";

const [WIDTH, HEIGHT, ZOOM] = [480, 640, 2];
const shotglass = await load();

/** @typedef {Record<string, Phaser.Input.Keyboard.Key>} Keys */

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

  /** @param {Phaser.Scene} scene @param {Keys} keys */
  constructor(scene, keys) {
    const { fight } = this;
    this.keys = keys;
    this.score.cell = this.message.cell = 2;
    // Effects and Phaser's own objects mix freely.
    phaserView(scene, fight, "sky");
    phaserView(scene, fight, "ground");
    this.flame = scene.add.graphics({ y: 16 });
    this.flame
      .fillStyle(0x3fb4ff)
      .fillTriangle(-5, 0, 5, 0, 0, 22)
      .fillStyle(0xffffff)
      .fillTriangle(-2, 0, 2, 0, 0, 12);
    this.core = scene.add.circle(0, 0, this.rules.radius + 1, 0xffffff).setStrokeStyle(2, 0xff3060);
    this.ship = scene.add.container(0, 0, [
      this.flame,
      phaserView(scene, this.hull),
      phaserView(scene, this.shield),
      this.core,
    ]);
    phaserView(scene, fight);
    phaserView(scene, this.screen);
    this.gauges = scene.add.graphics();
    phaserView(scene, this.score);
    phaserView(scene, this.message);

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

  /** @param {string[]} names */
  isHeld(...names) {
    return Number(names.some((name) => this.keys[name].isDown));
  }

  /** @param {number} dt */
  steer(dt) {
    const x = this.isHeld("RIGHT", "D") - this.isHeld("LEFT", "A");
    const y = this.isHeld("DOWN", "S") - this.isHeld("UP", "W");
    const step =
      (this.rules.speed * (this.isHeld("SHIFT") ? this.rules.focus : 1) * dt) / Math.max(Math.hypot(x, y), 1);
    const { player } = this.fight;
    player.x = Phaser.Math.Clamp(player.x + x * step, 10 - WIDTH / 2, WIDTH / 2 - 10);
    player.y = Phaser.Math.Clamp(player.y + y * step, 50 - HEIGHT / 2, HEIGHT / 2 - 10);
    this.flame.scaleY = 0.8 - 0.4 * y + 0.3 * Math.random();
    if (this.isHeld("SPACE", "Z")) this.fight.shoot();
  }

  /** @param {number} dt */
  update(dt) {
    if (this.lives > 0) this.steer(dt);
    else this.fight.cancel();
    for (const effect of [this.fight, this.hull, this.shield, this.screen]) effect.update(dt);
    this.safeFor -= dt;
    this.ship.setPosition(this.fight.player.x, this.fight.player.y);
    this.hull.flash = this.safeFor > 0 && this.lives > 0 ? 0.5 : 0;
    this.flame.visible = this.lives > 0;
    this.core.visible = this.lives > 0 && this.isHeld("SHIFT") > 0;
    this.showStanding();
  }

  showStanding() {
    const { status, boss } = this.fight;
    const gauges = this.gauges.clear().fillStyle(0x07060f, 0.75).fillRect(-240, -320, 480, 40);
    for (let i = 0, x = -222; i < this.lives; i++, x += 17)
      gauges.fillStyle(0x3fb4ff).fillTriangle(x - 7, -295, x, -307, x + 7, -295);
    for (let i = 0; i < this.bombs; i++) gauges.fillStyle(0xffc94a).fillCircle(222 - 18 * i, -301, 6);
    if (boss && this.title)
      gauges.fillStyle(0xff6680).fillRect(-230, -286, (460 * Math.max(boss.health, 0)) / boss.fullHealth, 4);
    this.score.text = String(status.score + 10 * this.grazes);
    const isOver = this.lives === 0 || status.outcome === "won";
    this.message.y = isOver || status.tick < 300 ? 0 : 296;
    if (this.lives === 0) this.message.text = "Game over. R starts again.";
    else if (status.outcome === "won") this.message.text = "You win! R starts again.";
    else this.message.text = status.tick < 300 ? "Arrows fly, Space fires,\nShift slows, X bombs." : this.title;
  }

  destroy() {
    for (const effect of [this.fight, this.hull, this.shield, this.screen, this.score, this.message]) effect.destroy();
  }
}

class Play extends Phaser.Scene {
  create() {
    const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard);
    const raid = (this.raid = new Raid(
      this,
      /** @type {Keys} */ (keyboard.addKeys("UP,DOWN,LEFT,RIGHT,W,A,S,D,Z,SPACE,SHIFT")),
    ));
    this.cameras.main.setZoom(ZOOM).centerOn(0, 0);
    keyboard.addKey("X").on("down", () => raid.bomb());
    keyboard.addKey("R").on("down", () => this.scene.restart());
    this.events.once("shutdown", () => raid.destroy());
  }

  /** @param {number} _time @param {number} milliseconds */
  update(_time, milliseconds) {
    this.raid?.update(milliseconds / 1000);
  }
}

new Phaser.Game(phaserConfig({ width: WIDTH * ZOOM, height: HEIGHT * ZOOM, scene: Play }));
