// The types of shotglass.mjs. Lengths are pixels, with y down. Angles are degrees, and a tick is 1/60 s.
// A call that is given bad input throws an Error, and changes nothing.

/** The bytes of a file, or its address. */
export type Source = ArrayBuffer | ArrayBufferView | URL | string;

export interface LoadOptions {
  /** shotglass.wasm, if it does not lie beside this module. */
  wasm?: Source;
}

/** Opens presets.shotglass, by default the one beside this module. */
export function load(source?: Source, options?: LoadOptions): Promise<Shotglass>;

/** Makes a PixiJS container that shows an effect. Give it the `PIXI` module, or `{ RenderContainer }`. */
export function pixiView<View>(
  pixi: { RenderContainer: new (options: {}) => View },
  effect: Effect,
  part?: Part,
): View;

/** Adds a game object that shows an effect to a Phaser scene. */
export function phaserView<View>(scene: { add: { extern(): View } }, effect: Effect, part?: Part): View;

/** Your Phaser game's config, changed so that Phaser draws with WebGL 2. */
export function phaserConfig<const Config extends object>(config: Config): Config;

/** A name such as "ships/hull", or a preset itself. */
export type PresetName = string | Preset;
export type Side = "enemy" | "player";
export type Tiling = "square" | "hexagon" | "triangle";
/** A fight also has a "ground", and a fight or a trail has a "sky", which fills the view. */
export type Part = "main" | "ground" | "sky";
/** `[a, b, c, d, x, y]`, as a 2D canvas's `setTransform` takes them. */
export type Transform = readonly [number, number, number, number, number, number];
/** As the reference of presets lists them. A colour is four numbers from 0 to 1, and a used preset is a `Preset`. */
export type Fields = { readonly [key: string]: any };

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Start {
  /** The boss's phase to begin in, from 1. */
  phase?: number;
  /** From 0, easy, to 1, hard. */
  rank?: number;
}

export interface Shotglass {
  /** All that was exported. */
  readonly index: { name: string; aliases: string[]; title: string; kind: string; preset: Preset }[];
  /** With a kind such as "shield", "hull" will do for "hull.shield". */
  preset(name: PresetName, kind?: string): Preset;
  /** The PNG that a preset's field names, such as a ramp's `picture`. */
  file(name: string): Uint8Array;
  /** Takes up a newer export; effects keep their state. Gives whether anything has changed. */
  reload(bytes: ArrayBuffer | ArrayBufferView): boolean;
  /** Reloads from the address that `load` read, or another, twice a second. Gives a function that stops it. */
  watch(address?: URL | string): () => void;
  /** Frees the presets. Effects may outlive them. */
  destroy(): void;

  game(arena: PresetName, start?: Start): Game;
  fight(arena: PresetName, start?: Start): Fight;
  bullets(bounds?: Box): Bullets;
  shield(name: PresetName, x?: number, y?: number): Shield;
  /** Without a place, it starts at the first `move`. */
  trail(name: PresetName, x?: number, y?: number): Trail;
  sprite(name: PresetName, x?: number, y?: number): Sprite;
  /** A sprite that shows text, in the stock pixel font unless you name another. */
  text(text: string, x?: number, y?: number, font?: PresetName): Sprite;
  lens(name: PresetName): Lens;
  screen(palette?: PresetName): Screen;
  preview(name: PresetName, x?: number, y?: number): Preview;
}

export interface Preset {
  /** Such as "ships/hull.shield". */
  readonly name: string;
  readonly kind: string;
  /** An arena also has `floor` and `bounds`, each as left, top, right and bottom. */
  readonly fields: Fields;
  /** Your game's own data. */
  readonly meta: Fields;
  /** Changes fields for all its effects, until its file is next exported. */
  edit(changes: Fields): void;
}

export interface DrawOptions {
  /** From the effect's lengths to the viewport's pixels. */
  transform?: Transform;
  alpha?: number;
  part?: Part;
}

export interface Effect {
  /** Whether `update` leaves it drawn between ticks, up to one tick behind. It starts true. */
  smooth: boolean;
  /** Plays the ticks that fall into so many seconds, or into 10 at most. */
  update(seconds: number): void;
  /** Plays one tick. */
  step(): void;
  /** Draws into the present framebuffer and viewport, and leaves premultiplied blending on. */
  draw(gl: WebGL2RenderingContext, options?: DrawOptions): void;
  /** Frees it now, and not when it is collected. Its views then show nothing. */
  destroy(): void;
  readonly isDestroyed: boolean;
}

/** A copy of a bullet at one moment. */
export interface Bullet {
  /** 0 for the touch of a laser. */
  readonly id: number;
  readonly preset: Preset | null;
  x: number;
  y: number;
  /** The heading, of length 1. */
  dx: number;
  dy: number;
  speed: number;
  damage: number;
  hue: number;
  side: Side;
  dead: boolean;
}

/** What bullets hit: all within `radius` of a point, or of the line or convex polygon that `points` make around it. */
export interface Body extends Point {
  radius: number;
  /** Only the other side's bullets hit it. Without a side, all do. */
  side?: Side;
  /** A bullet that comes so near grazes it. */
  graze?: number;
  points?: readonly Point[];
}

export type EventType =
  | "fired" | "hit" | "grazed" | "damaged" | "died" | "pickedUp"
  | "phase" | "arrived" | "left" | "bombed" | "won" | "lost";

export interface Event extends Point {
  type: EventType;
  /** The bullet's or the laser's; else the sprite of the foe, the player or the item; else the arena. */
  preset: Preset | null;
  /** That was fired, has hit or has grazed. */
  bullet: Bullet | null;
  /** One of your `bodies` or `walls`. */
  body: Body | Box | null;
  /** Whether it befell the player of a fight or a game. */
  isPlayer: boolean;
  /** The id of the foe that it befell. */
  foe: number | null;
  /** The damage. */
  amount: number;
  /** The phase, from 1, or the item, from 0. */
  number: number;
}

export interface BulletEvent extends Event {
  bullet: Bullet;
}

export interface Flying extends Effect {
  /** Of bullets in flight. */
  readonly count: number;
  /** Why the patterns have stopped, if a script has run away; otherwise "". */
  readonly fault: string;
  list(): Bullet[];
  /** Null if it is gone. */
  get(id: number): Bullet | null;
  /** Calls the listener at the end of each tick that has such an event. Gives a function that stops it. */
  on(type: "fired" | "hit" | "grazed", listener: (event: BulletEvent) => void): () => void;
  on(type: EventType, listener: (event: Event) => void): () => void;
}

export interface ShotOptions {
  acceleration?: number;
  /** In degrees a second. */
  turnRate?: number;
  /** In seconds. It is 10 by default. */
  lifetime?: number;
  hue?: number;
  side?: Side;
}

export interface BurstOptions {
  angle?: number;
  scale?: number;
  hue?: number;
  /** With 0 it looks as in the editor. By default each looks a little different. */
  seed?: number;
}

export interface Bullets extends Flying {
  /** These three are read before each tick. */
  bodies: Body[];
  walls: Box[];
  lenses: Lens[];
  readonly burstCount: number;
  /** Bullets outside are removed, unless they may still come in. */
  setBounds(bounds: Box): void;
  /** What bullets that bounce bounce off. With null, it is the bounds. */
  setEdges(edges: Box | null): void;
  /** `visit` is given each bullet after each tick, and what it changes there is taken over. */
  update(seconds: number, visit?: (bullet: Bullet) => void): void;
  /** Fires a bullet or a curved laser, and gives its id. */
  fire(name: PresetName, x: number, y: number, angle: number, speed: number, options?: ShotOptions): number;
  start(pattern: PresetName, x: number, y: number): Pattern;
  /** Starts a straight laser, which warns, burns for its lifetime, and fades. */
  laser(name: PresetName, x: number, y: number, angle: number,
    options?: Pick<ShotOptions, "lifetime" | "hue" | "side">): Beam;
  /** Plays a burst. */
  setOff(name: PresetName, x: number, y: number, options?: BurstOptions): void;
  /** A burst that loops plays until this call. Its particles then live out their lives. */
  stopBursts(): void;
  /** Takes over what you have changed in these copies. */
  set(changed: readonly Bullet[]): void;
  /** Removes the bullets that touched a circle in their last move, and gives them. Without a side, it is both. */
  collide(x: number, y: number, radius: number, side?: Side): Bullet[];
  /** Gives the enemy's bullets that have come within a circle for the first time. */
  graze(x: number, y: number, radius: number, side?: Side): Bullet[];
  /** Removes the enemy's bullets in a circle or everywhere, each with its cancel burst. */
  cancel(x?: number, y?: number, radius?: number, side?: Side): Bullet[];
  /** Sends the enemy's bullets in a circle away from its centre, as the player's. */
  reflect(x: number, y: number, radius: number): Bullet[];
  /** Removes every bullet, laser and burst at once. Patterns go on firing. */
  clear(): void;
}

export interface Pattern extends Point {
  readonly preset: Preset;
  /** It starts at 90, which is down. */
  facing: number;
  /** From 0, easy, to 1, hard. */
  rank: number;
  /** What its aimed layers fire at, and its bullets home in on. */
  aim(x: number, y: number): void;
  stop(): void;
}

export interface Beam extends Point {
  readonly preset: Preset;
  angle: number;
  /** Until it has faded. */
  readonly isOn: boolean;
  /** Lets it fade now. */
  stop(): void;
}

export interface Status {
  /** Where the player is. */
  x: number;
  y: number;
  /** Only a game counts the player's health, bombs and hits. */
  health: number;
  bombs: number;
  hits: number;
  tick: number;
  score: number;
  /** From 1. */
  phase: number;
  /** Seconds until the boss's phase times out. */
  timeLeft: number | null;
  outcome: "playing" | "won" | "lost";
  /** The length of the replay that it follows. */
  replayTicks: number | null;
  /** Whether play differs from that recording, as after an edit. */
  hasDeparted: boolean;
}

/** A copy of a foe at one moment. */
export interface Foe extends Point {
  id: number;
  radius: number;
  health: number;
  fullHealth: number;
  sort: "boss" | "enemy" | "wave";
  /** Its part of the arena's fields. */
  fields: Fields;
}

export interface InArena {
  readonly preset: Preset;
  readonly status: Status;
  /** The boss first, even when it is dead, and then the others that are alive. */
  readonly foes: Foe[];
  readonly boss: Foe | null;
}

/** An arena's foes around a player of your own, seen from above, with the arena's centre at 0, 0. */
export interface Fight extends Bullets, InArena {
  /** Where the foes aim. It is as large as the arena's player unless you say; below a radius of 0, nothing hits it. */
  readonly player: Point & { radius?: number; graze?: number };
  /** Null for the arena's. */
  rank: number | null;
  /** Fires the arena's player's guns at their rate, up by default. Call it in each frame while the key is held. */
  shoot(angle?: number): void;
  /** For your other weapons. It takes a foe's id. */
  damage(foe: number, amount: number): void;
}

export type Button =
  | "up" | "down" | "left" | "right" | "fire" | "lens" | "restart" | "tiling" | "invulnerable" | "focus" | "bomb";

export interface Pad {
  /** Sticks, from -1 to 1. */
  move?: Point;
  aim?: Point;
  /** Those that are held. */
  buttons?: readonly Button[];
}

export interface Look {
  display?: boolean;
  keys?: boolean;
  wobble?: boolean;
  flicker?: boolean;
}

/** A whole arena, with its player and its display. */
export interface Game extends Flying, InArena {
  /** Starts anew, and takes each tick's input from the text of a replay. */
  replay(text: string): void;
  /** The run so far, as the text of a replay. */
  recording(): string;
  /** What `shotglass simulate` prints as "hash". */
  stateHash(): string;
  /** The rectangle that it is drawn to fit. With null, as at first, that is all that the view shows. */
  setArea(area: Box | null): void;
  /** What you leave out is shown. */
  setLook(look: Look): void;
  /** Takes the keyboard, gamepads, and the pointer on this canvas. Gives a function that stops it. */
  listen(canvas: HTMLCanvasElement): () => void;
  /** Takes a key's `code`, such as "KeyZ", or "MouseMain" or "MouseRight". Gives whether it steers. */
  key(code: string, isDown: boolean): boolean;
  /** Aims at a point of its last picture. */
  point(x: number, y: number): void;
  /** For controls of your own. It holds until the next call. */
  pad(pad: Pad): void;
}

export interface Shield extends Effect, Point {
  readonly preset: Preset;
  /** From 1 to 0. */
  health: number;
  /** Lights it nearest to a point. */
  hit(x: number, y: number, damage?: number): void;
  /** Lights its rim on the side of a point. */
  hitRim(x: number, y: number, damage?: number): void;
  contains(x: number, y: number): boolean;
}

export interface Trail extends Effect {
  readonly preset: Preset;
  /** Of the emitter, once it has started. */
  readonly place: Point | null;
  /** Sends the emitter to a place, in a straight line during the next `update`. */
  move(x: number, y: number): void;
  /** Leaves no more until the next `move`. */
  stop(): void;
  /** Goes along the preset's own path, in place of `move` and `update`. Gives whether it has come to the end. */
  followPath(seconds: number): boolean;
  /** The ground's speed, in place of the preset's. */
  setScroll(x: number, y: number): void;
}

export interface Sprite extends Effect, Point {
  readonly preset: Preset;
  angle: number;
  /** From 0 to 1, which is white. */
  flash: number;
  /** These four are the preset's while they are null. `cell` is the width of a polygon. */
  tiling: Tiling | null;
  cell: number | null;
  text: string | null;
  /** Of the text, as 0xRRGGBB. */
  color: number | null;
  /** Starts the preset's animation, or another: `{ type: "explode" }`. */
  play(changes?: Fields): void;
  /** Whether no animation is under way. */
  readonly isFinished: boolean;
  /** Plays the frames of a tag in a loop, or all of them. */
  playFrames(tag?: string): void;
}

export interface Glass extends Point {
  /** Of its axis. */
  angle: number;
  focal: number;
  aperture: number;
  gain: number;
}

export interface Ray extends Point {
  dx: number;
  dy: number;
  /** Of all the glasses so far. */
  gain: number;
}

export interface Lens extends Effect {
  readonly preset: Preset;
  /** Those of the preset's diagram, until you assign others. */
  glasses: readonly Readonly<Glass>[];
  /** Adds the player's lens. Its lifetime and cooldown, in `preset.fields.play`, are for the game to apply. */
  place(x: number, y: number, angle: number): Readonly<Glass>;
  /** Gives the ray at its start, as it leaves each glass, and at its end if you give a reach. */
  trace(x: number, y: number, dx: number, dy: number, reach?: number): Ray[];
  /** Turns, recolours and strengthens a bullet if its last move crossed a glass, and gives whether it did. */
  bend(bullets: Bullets, id: number): boolean;
}

/** Applies a palette and a wobble to all that has been drawn before it. */
export interface Screen extends Effect {
  /** Sways the picture by so many pixels, and lets it settle. */
  wobble(pixels: number, seconds?: number, frequency?: number): void;
}

/** Any preset as the editor shows it. */
export interface Preview extends Effect, Point {
  readonly preset: Preset;
  /** `ticks` is 0 if it does not move, and `posterTick` is one that shows it well. */
  readonly info: { width: number; height: number; ticks: number; loops: boolean; posterTick: number };
  seek(tick: number): void;
}
