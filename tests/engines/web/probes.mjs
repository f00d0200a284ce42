// Plays a case of probing.py through the documented calls. Each probe gives its layers, from the lowest, and its state.
const TICK = 1 / 60;
const radians = (degrees) => (degrees * Math.PI) / 180;
const angleOf = ({ dx, dy }) => (Math.atan2(dy, dx) * 180) / Math.PI;
const shotsOf = (bullets) => ({
  bullets: bullets.count,
  shots: bullets.list().map(({ x, y }) => ({ position: [x, y] })),
});
/** The editor's pictures are of whole ticks. */
const exact = (effect) => Object.assign(effect, { smooth: false });

const probes = {
  bullet(shotglass, preset, { tick }) {
    const [bullets, back, { pivot, facing }] = [exact(shotglass.bullets()), 200 * tick * TICK, preset.fields];
    bullets.fire(
      preset.name,
      pivot[0] - back * Math.cos(radians(facing)),
      pivot[1] - back * Math.sin(radians(facing)),
      facing,
      200,
    );
    bullets.update(tick * TICK);
    const { name, title } = shotglass.index.find((entry) => entry.preset === preset);
    return { layers: [{ effect: bullets }], state: { name, title, meta: preset.meta } };
  },

  pattern(shotglass, preset, { tick, rank }) {
    const {
      area: [width, height],
      emitter: [x, y],
      bounds: [left, top, right, bottom],
      target,
    } = preset.fields;
    const bullets = exact(shotglass.bullets({ left, top, right, bottom }));
    bullets.setEdges({ left: -width / 2 - x, top: -height / 2 - y, right: width / 2 - x, bottom: height / 2 - y });
    Object.assign(bullets.start(preset, 0, 0), { rank }).aim(...target);
    // Frames that are no whole number of ticks must come to the same.
    for (let frame = 0; frame < 37; frame++) bullets.update((tick * TICK) / 37);
    return { layers: [{ effect: bullets, x, y }], state: shotsOf(bullets) };
  },

  fight(shotglass, preset, { tick, phase, rank }) {
    const fight = shotglass.fight(preset, { phase, rank });
    for (let frame = 0; frame < 37; frame++) fight.update((tick * TICK) / 37);
    const boss = fight.boss && {
      health: fight.boss.health,
      phase: fight.status.phase,
      position: [fight.boss.x, fight.boss.y],
    };
    return {
      layers: ["sky", "ground", "main"].map((part) => ({ effect: fight, part })),
      state: { ...shotsOf(fight), boss },
    };
  },

  game(shotglass, preset, { tick, replay }) {
    const game = shotglass.game(preset.name);
    game.replay(replay);
    for (let i = 0; i < tick; i++) game.step();
    return { layers: [{ effect: game }], state: { hash: game.stateHash() } };
  },

  burst(shotglass, preset, { tick }) {
    const bullets = exact(shotglass.bullets());
    bullets.setOff(preset, 0, 0, { seed: 0 });
    bullets.update(tick * TICK);
    return { layers: [{ effect: bullets }] };
  },

  // As the editor shows one: a beam onto a wall, or a ribbon along a wave.
  laser(shotglass, preset, { tick }) {
    const bullets = exact(shotglass.bullets());
    if (preset.fields.path === "curved") {
      const id = bullets.fire(preset.name.replace(/\.laser$/, ""), -130, 36, 0, 0, { lifetime: 1.5 });
      for (let now = 1; now <= tick; now++) {
        bullets.set([{ ...bullets.get(id), x: 130 * (now / 32 - 1), y: 36 * Math.cos(radians((450 * now) / 64)) }]);
        bullets.step();
      }
    } else {
      bullets.walls.push({ left: 130, top: -9, right: 150, bottom: 9 });
      bullets.laser(preset, -130, 0, 0, { lifetime: 1.5 });
      bullets.update(tick * TICK);
    }
    return { layers: [{ effect: bullets }] };
  },

  shield(shotglass, preset, { tick }) {
    const [shield, { sprite, hits, offset }] = [shotglass.shield(preset), preset.fields];
    for (let now = 0; now <= tick; now++) {
      if (now > 0) shield.step();
      for (const { at, damage } of hits.filter((hit) => hit.tick === now))
        shield.hit(at[0] + offset[0], at[1] + offset[1], damage);
    }
    return { layers: [...(sprite ? [{ effect: shotglass.sprite(sprite) }] : []), { effect: shield }] };
  },

  sprite(shotglass, preset, { tick }) {
    const sprite = exact(shotglass.sprite(preset));
    sprite.play();
    sprite.update(tick * TICK);
    return { layers: [{ effect: sprite }] };
  },

  trail(shotglass, preset, { tick }) {
    const [trail, [width, height]] = [shotglass.trail(preset), preset.fields.screen];
    for (let i = 0; i < tick; i++) trail.followPath(TICK);
    return { layers: ["sky", "main"].map((part) => ({ effect: trail, part, x: -width / 2, y: -height / 2 })) };
  },

  lens(shotglass, preset, { rays: starts }) {
    const [lens, bullets] = [shotglass.lens(preset), shotglass.bullets()];
    const rays = starts.map(([x, y, angle]) => lens.trace(x, y, Math.cos(radians(angle)), Math.sin(radians(angle))));
    bullets.lenses.push(lens);
    // Steps of 10 pixels end exactly on many a lens, which must still count once.
    const ids = starts.map(([x, y, angle]) => bullets.fire("own-size", x, y, angle, 600, { side: "player" }));
    bullets.update(500 * TICK);
    const state = {
      rays: rays.map((ray) => ({
        points: ray.map(({ x, y }) => [x, y]),
        angle: angleOf(ray.at(-1)),
        damage: ray.at(-1).gain,
      })),
      flown: ids.map((id) => bullets.get(id)).map((bullet) => ({ angle: angleOf(bullet), damage: bullet.damage })),
    };
    return { layers: [{ effect: lens }], state };
  },

  palette(shotglass, preset) {
    return { layers: [{ image: "colours.png" }, { effect: shotglass.screen(preset) }] };
  },

  preview(shotglass, preset, { tick }) {
    const preview = shotglass.preview(preset);
    preview.seek(tick);
    return { layers: [{ effect: preview }] };
  },
};

export function probe(shotglass, entry) {
  return { state: {}, ...probes[entry.probe](shotglass, shotglass.preset(entry.preset), entry) };
}
