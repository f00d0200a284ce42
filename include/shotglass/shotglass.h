/* Shotglass for any language: presets run live behind this C99 interface, and come out as draw commands.
 * docs/c.md is the manual.
 *
 * Lengths are pixels, x to the right and y down. Angles are degrees, and a tick is 1/60 s. Texts are UTF-8.
 * A call that fails changes nothing, and gives 0 for a handle or an id, NULL for a pointer, and -1 for a number.
 * sg_error then says why. Memory that a call gives is the library's, and lasts until that call is next made
 * on the same thread. No pointer may be NULL unless its call says so. Any thread may call, and calls take turns. */
#ifndef SHOTGLASS_H
#define SHOTGLASS_H

#include <stdint.h>

#if defined(SHOTGLASS_EXPORTS) && defined(_WIN32)
#define SG_API __declspec(dllexport)
#elif defined(SHOTGLASS_EXPORTS)
#define SG_API __attribute__((visibility("default"), used))
#else
#define SG_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C */

/* ---- The library ---- */

/* Rises with each change to this header that a binding must follow. */
enum { SG_INTERFACE = 1 };

/* Names a bundle, a preset or an effect. None is 0, and none is used twice. */
typedef uint32_t sg_handle;

typedef struct sg_point {
    double x, y;
} sg_point;

/* The SG_INTERFACE that the library was built with. */
SG_API int32_t sg_interface(void);
/* Why this thread's last failed call failed. */
SG_API const char* sg_error(void);
/* Frees an effect, or a bundle with its presets. Effects may outlive their bundle. */
SG_API int32_t sg_destroy(sg_handle handle);

/* ---- Bundles and presets ---- */

/* From the bytes of presets.shotglass, which are copied. */
SG_API sg_handle sg_bundle_open(const void* bytes, uint32_t size);
/* Live reload: effects follow the new presets and keep their state, and all handles stay good.
 * Gives 1 if anything has changed, and otherwise 0. */
SG_API int32_t sg_bundle_reload(sg_handle bundle, const void* bytes, uint32_t size);
/* A JSON list of the exported presets, each with its "name", "aliases", "title", "kind" and "preset", a handle. */
SG_API const char* sg_bundle_index(sg_handle bundle);
/* A PNG that a preset's JSON names. Gives its size in bytes. */
SG_API int32_t sg_bundle_file(sg_handle bundle, const char* name, const uint8_t** bytes);

/* By a name such as "ships/hull.shield". "hull" will do if it names only one preset, or only one of `kind`.
 * That is such as "shield", or NULL. */
SG_API sg_handle sg_preset_find(sg_handle bundle, const char* name, const char* kind);
/* One that is written inside another is named after its place there: "raid.arena/player/bullet". */
SG_API const char* sg_preset_name(sg_handle preset);
/* Its "kind", its fields and its "meta". A colour is four numbers from 0 to 1, and a preset that it uses is
 * {"$preset": HANDLE}. A ramp or a font that was exported has a "picture". An arena also has "floor" and "bounds", each
 * as left, top, right and bottom. A lens has the "bounds" of its diagram, and "ray_starts", each as x, y and an angle.
 * A pattern has the "bounds" of its bullets in the editor, measured from its emitter. A bullet has its "height", and a
 * sprite its "size" in cells. */
SG_API const char* sg_preset_json(sg_handle preset);
/* Replaces the fields that a JSON object names, for all effects of the preset, until its file is next exported. */
SG_API int32_t sg_preset_edit(sg_handle preset, const char* json);

/* ---- Every effect ---- */

/* One tick. Gives how many events are waiting.
 * In the step in which a script runs away it fails, though the tick has been played. */
SG_API int32_t sg_step(sg_handle effect);
/* Moves a shield, a sprite, a preview, a pattern or a beam. All but a shield and a preview turn too. */
SG_API int32_t sg_place(sg_handle effect, double x, double y, double angle);

/* Any preset as the editor shows it, centred on its place. It starts at tick 0. */
SG_API sg_handle sg_preview_create(sg_handle preset);
SG_API int32_t sg_preview_seek(sg_handle preview, int32_t tick);
typedef struct sg_preview_info {
    int32_t width, height;
    int32_t ticks; /* 0 if it does not move */
    int32_t loops;
    int32_t poster_tick; /* One that shows it well */
} sg_preview_info;
SG_API int32_t sg_preview_get(sg_handle preview, sg_preview_info* info);

/* ---- Bullets, patterns, lasers and bursts ---- */

/* Whose a bullet or a body is. The first two add up to both. */
enum { SG_PRESETS_SIDE = 0, SG_ENEMY = 1, SG_PLAYER = 2, SG_BOTH = 3, SG_WALL = 4 };

typedef struct sg_bullet {
    double x, y;
    double heading_x, heading_y; /* Of length 1. At a negative speed it flies the other way. */
    double speed;
    double damage;
    double hue;  /* With its preset's */
    uint32_t id; /* Among all that one set of bullets has had; 0 for the touch of a laser */
    sg_handle preset;
    int32_t side;
    int32_t is_gone;
} sg_bullet;

/* A set that holds any mix of bullets, lasers and bursts. The calls of this part also take a fight. */
SG_API sg_handle sg_bullets_create(void);
/* Bullets outside are removed, unless they may still come in. At first the bounds are all but endless. */
SG_API int32_t sg_set_bounds(sg_handle bullets, double left, double top, double right, double bottom);
/* What bullets that bounce bounce off. With no size, it is the bounds. */
SG_API int32_t sg_set_edges(sg_handle bullets, double left, double top, double right, double bottom);

/* What bullets hit: all within `radius` of a point, of a line, or of a convex polygon. */
typedef struct sg_body {
    double x, y;
    double radius;
    double graze;        /* A bullet that comes so near grazes it. At 0 none does. */
    int32_t id;          /* Your own, from 0 up, for events. The shapes of one body share it. */
    int32_t side;        /* Not 0. The other side's bullets hit it. All hit SG_BOTH, and SG_WALL stops beams too. */
    int32_t first_point; /* Its corners among the points, measured from x and y. A circle has none. */
    int32_t point_count;
} sg_body;
/* These two hold until they are next set. */
SG_API int32_t sg_set_bodies(sg_handle bullets, const sg_body* bodies, int32_t count, const sg_point* points,
                             int32_t point_count);
SG_API int32_t sg_set_lenses(sg_handle bullets, const sg_handle* lenses, int32_t count);

/* Fires a bullet or a curved laser, and gives its id. Its lifetime is in seconds. */
SG_API uint32_t sg_fire(sg_handle bullets, sg_handle preset, double x, double y, double angle, double speed,
                        double acceleration, double turn_rate, double lifetime, double hue, int32_t side);
/* Plays a burst. With a seed of 0 it looks as in the editor, and with -1 each looks a little different. */
SG_API int32_t sg_set_off(sg_handle bullets, sg_handle burst, double x, double y, double angle, double scale,
                          double hue, int32_t seed);
/* A burst that loops plays until this call. Its particles then live out their lives. */
SG_API int32_t sg_stop_bursts(sg_handle bullets);

/* Fires in each step of the bullets, until it is destroyed. It faces down. Its first volley waits until the bullets
 * are next stepped, drawn or asked about, so it can be aimed first. */
SG_API sg_handle sg_pattern_create(sg_handle bullets, sg_handle pattern, double x, double y);
/* What its aimed layers fire at, and its bullets home in on. Until then, they keep their way. */
SG_API int32_t sg_pattern_aim(sg_handle pattern, double x, double y);
/* From 0, easy, to 1, hard. It starts at 0.5. */
SG_API int32_t sg_pattern_set_rank(sg_handle pattern, double rank);

/* A straight laser, which warns, burns for so many seconds, and fades. */
SG_API sg_handle sg_beam_create(sg_handle bullets, sg_handle laser, double x, double y, double angle, double seconds,
                                double hue, int32_t side);
/* Lets it fade now. It does so also after it has been destroyed. */
SG_API int32_t sg_beam_stop(sg_handle beam);
/* 1 until it has faded. */
SG_API int32_t sg_beam_is_on(sg_handle beam);

/* The first four also take a game. */
SG_API int32_t sg_bullet_count(sg_handle bullets);
/* Gives how many there are. */
SG_API int32_t sg_bullet_list(sg_handle bullets, const sg_bullet** list);
/* Gives 1, or 0 if it is gone, and then leaves `bullet` alone. */
SG_API int32_t sg_bullet_get(sg_handle bullets, uint32_t id, sg_bullet* bullet);
/* Why the patterns have stopped, if a script has run away; otherwise "". A reload starts them again. */
SG_API const char* sg_fault(sg_handle bullets);
/* Takes changes to all but `id` and `preset`; `is_gone` removes one. Those that are gone already are passed over. */
SG_API int32_t sg_bullet_set(sg_handle bullets, const sg_bullet* changed, int32_t count);
/* How many bursts are playing. */
SG_API int32_t sg_burst_count(sg_handle bullets);

enum {
    SG_COLLIDE = 0, /* Removes them, each with its impact. It also gives a touch for each laser there. */
    SG_GRAZE = 1,   /* Gives each bullet only once. */
    SG_CANCEL = 2,  /* Removes them, each with its cancel burst. With an infinite radius, curved lasers go too. */
    SG_REFLECT = 3  /* Sends them away from the centre, as the player's. */
};
/* Acts on the bullets of a side whose last move touched a circle, and gives how many they are. */
SG_API int32_t sg_sweep(sg_handle bullets, int32_t action, double x, double y, double radius, int32_t side,
                        const sg_bullet** list);
/* Removes every bullet, laser and burst at once. Patterns go on firing. */
SG_API int32_t sg_clear(sg_handle bullets);

/* ---- Events ---- */

enum {
    SG_FIRED = 0,     /* `bullet` has appeared, or a beam has begun. */
    SG_HIT = 1,       /* `bullet` has hit `body`, `foe` or a wall of the arena. A laser does so in each tick. */
    SG_GRAZED = 2,    /* `bullet` has come near `body`. */
    SG_DAMAGED = 3,   /* `foe` or the player has lost `amount` of its health. */
    SG_DIED = 4,      /* `foe` or the player. */
    SG_PICKED_UP = 5, /* The item `number`, from 0. */
    SG_PHASE = 6,     /* The boss has woken or begun another phase: `number`, from 1. */
    SG_ARRIVED = 7,   /* `foe` has come in along its path. */
    SG_LEFT = 8,      /* It has left at the end, alive. */
    SG_BOMBED = 9,
    SG_WON = 10,
    SG_LOST = 11
};
enum { SG_NO_BODY = -1, SG_THE_PLAYER = -2 };

typedef struct sg_event {
    sg_bullet bullet; /* As it was then; all 0 where there is none */
    double x, y;
    double amount;
    int32_t type;
    int32_t body; /* The id of one of your bodies, SG_THE_PLAYER of a fight or a game, or SG_NO_BODY */
    int32_t foe;  /* Its id, or 0 */
    int32_t number;
    sg_handle
        preset; /* The bullet's or the laser's; else the sprite of the foe, the player or the item; else the arena */
    int32_t unused;
} sg_event;
/* Takes the events that are waiting, and gives how many. Those of a step wait only until the next one. */
SG_API int32_t sg_events(sg_handle effect, const sg_event** list);

/* ---- Fights and games ---- */

/* An arena's foes and items around a player of your own, seen from above, with the arena's centre at 0, 0.
 * Phases count from 1, and at 0 it begins at its beginning. Below 0, the rank is the arena's. */
SG_API sg_handle sg_fight_create(sg_handle arena, int32_t phase, double rank);
SG_API int32_t sg_fight_set_rank(sg_handle fight, double rank);
/* Where the foes aim. Bullets hit within `radius` of it, or with a radius below 0, only the bodies that you set.
 * At first it is as the arena's player. */
SG_API int32_t sg_fight_set_player(sg_handle fight, double x, double y, double radius, double graze);
/* Holds the trigger of the arena's player's guns for the next step. */
SG_API int32_t sg_fight_shoot(sg_handle fight, double angle);
/* For your other weapons. */
SG_API int32_t sg_fight_damage(sg_handle fight, int32_t foe, double amount);

/* A whole arena, with its player and its display. Its arguments are a fight's. */
SG_API sg_handle sg_game_create(sg_handle arena, int32_t phase, double rank);
/* Starts anew, and takes each step's input from the text of a replay. Past its end the player is idle.
 * It fails if the replay was recorded in another arena, or before a change to the gameplay. */
SG_API int32_t sg_game_replay(sg_handle game, const char* text, uint32_t size);
/* The run so far, as the text of a replay. A run of over an hour has none. */
SG_API const char* sg_game_recording(sg_handle game);
/* What `shotglass simulate` prints as "hash". */
SG_API const char* sg_game_hash(sg_handle game);
/* The rectangle that it is drawn to fit. With no size, as at first, that is all that the view shows. */
SG_API int32_t sg_game_set_area(sg_handle game, double left, double top, double right, double bottom);

enum {
    SG_UP = 1,
    SG_DOWN = 2,
    SG_LEFTWARDS = 4,
    SG_RIGHTWARDS = 8,
    SG_FIRE = 16,
    SG_LENS = 32,
    SG_RESTART = 64,
    SG_TILING = 128,
    SG_INVULNERABLE = 256,
    SG_FOCUS = 512,
    SG_BOMB = 1024
};
/* Any other key is the capital letter or the space that an American keyboard has in its place. */
enum {
    SG_KEY_UP = -100,
    SG_KEY_DOWN = -99,
    SG_KEY_LEFT = -98,
    SG_KEY_RIGHT = -97,
    SG_MOUSE_MAIN = -96,
    SG_MOUSE_RIGHT = -95,
    SG_KEY_SHIFT = -94
};
/* The keys that its display names. Gives 1 if this one steers, and otherwise 0. */
SG_API int32_t sg_game_key(sg_handle game, int32_t key, int32_t is_down);
/* Aims at a point of its last picture, such as the mouse's. */
SG_API int32_t sg_game_point(sg_handle game, double x, double y);
/* For a gamepad, or controls of your own: two sticks from -1 to 1, and the sum of the buttons that are held. */
SG_API int32_t sg_game_pad(sg_handle game, double move_x, double move_y, double aim_x, double aim_y, int32_t buttons);

enum { SG_SHOWS_DISPLAY = 1, SG_SHOWS_KEYS = 2, SG_WOBBLES = 4, SG_FLICKERS = 8 };
/* A sum of those. At first it has them all. */
SG_API int32_t sg_game_set_look(sg_handle game, int32_t look);

enum { SG_PLAYING = 0, SG_IS_WON = 1, SG_IS_LOST = 2 };
typedef struct sg_status {
    double player_x, player_y;
    double health;    /* The player's. Only a game counts this, `bombs` and `hits`. */
    double time_left; /* Seconds until the boss's phase times out, or -1 */
    int32_t tick;
    int32_t score;
    int32_t phase; /* From 1 */
    int32_t outcome;
    int32_t bombs;
    int32_t hits;
    int32_t replay_ticks; /* The length of the replay that it follows, or -1 */
    int32_t has_departed; /* 1 once play differs from that recording, as after an edit */
} sg_status;
/* These take a fight or a game. */
SG_API int32_t sg_status_get(sg_handle arena_in_play, sg_status* status);

enum { SG_BOSS = 0, SG_PLACED = 1, SG_OF_WAVE = 2 };
typedef struct sg_foe {
    double x, y;
    double radius;
    double health, full_health;
    int32_t id;
    int32_t sort;
    int32_t index; /* In the arena's "enemies" or "waves", from 0 */
    int32_t unused;
} sg_foe;
/* The boss first, if there is one, even when it is dead. Then the others that are alive. Gives how many. */
SG_API int32_t sg_foe_list(sg_handle arena_in_play, const sg_foe** list);

/* ---- Shields ---- */

SG_API sg_handle sg_shield_create(sg_handle preset);
/* Lights it nearest to a point, or with `on_rim`, its rim on the side of that point. */
SG_API int32_t sg_shield_hit(sg_handle shield, double x, double y, double damage, int32_t on_rim);
SG_API int32_t sg_shield_contains(sg_handle shield, double x, double y);
/* From 1 to 0. It starts as the preset's. */
SG_API int32_t sg_shield_set_health(sg_handle shield, double health);

/* ---- Trails ---- */

/* It starts at its first move. Only its moves pass time; sg_step is a tick in which it leaves nothing. */
SG_API sg_handle sg_trail_create(sg_handle preset);
/* Sends its emitter to a place in a straight line, which takes so many seconds. */
SG_API int32_t sg_trail_move(sg_handle trail, double x, double y, double seconds);
/* Goes on along the preset's own path for so many seconds. Gives 1 once it has come to the end. */
SG_API int32_t sg_trail_follow_path(sg_handle trail, double seconds);
/* Where its emitter is. Gives 1, or 0 before it has started, and then leaves `place` alone. */
SG_API int32_t sg_trail_get_place(sg_handle trail, sg_point* place);
/* The ground's speed, in place of the preset's. */
SG_API int32_t sg_trail_set_scroll(sg_handle trail, double x, double y);

/* ---- Sprites and text ---- */

/* From a sprite, or from a font for text. It starts at rest, and its frames play if the preset says so. */
SG_API sg_handle sg_sprite_create(sg_handle preset);
/* Shows text in place of any image. The colour is 0xRRGGBBAA, or 0 for the preset's. */
SG_API int32_t sg_sprite_set_text(sg_handle sprite, const char* text, uint32_t color);
enum { SG_PRESETS_TILING = 0, SG_SQUARES = 1, SG_HEXAGONS = 2, SG_TRIANGLES = 3 };
/* `cell` is the width of a polygon, or 0 for the preset's. `flash` goes from 0 to 1, which is white. */
SG_API int32_t sg_sprite_set_look(sg_handle sprite, int32_t tiling, double cell, double flash);
/* Plays the frames of a tag in a loop, or with "" all of them. */
SG_API int32_t sg_sprite_play(sg_handle sprite, const char* tag);
/* Starts the preset's animation, with the fields that a JSON object names changed: {"type": "explode"}. */
SG_API int32_t sg_sprite_animate(sg_handle sprite, const char* json);
/* 1 until the animation has reached its last state, which it holds. */
SG_API int32_t sg_sprite_is_animating(sg_handle sprite);
/* For a sprite that you move by its view and not by sg_place: says how far, so that its sockets leave their trails. */
SG_API int32_t sg_sprite_travel(sg_handle sprite, double x, double y);

/* ---- Lenses ---- */

typedef struct sg_glass {
    double x, y;
    double angle; /* Of its axis */
    double focal, aperture, gain;
} sg_glass;
/* It starts with the glasses of the preset's diagram. */
SG_API sg_handle sg_lens_create(sg_handle preset);
SG_API int32_t sg_lens_set_glasses(sg_handle lens, const sg_glass* glasses, int32_t count);

typedef struct sg_ray {
    double x, y;
    double heading_x, heading_y;
    double gain; /* Of all the glasses so far */
} sg_ray;
/* Follows a ray for up to `reach` pixels, which may be infinite. It gives the ray's start, the ray as it leaves each
 * glass, and last its end if `reach` is finite, and how many those are. */
SG_API int32_t sg_lens_trace(sg_handle lens, double x, double y, double heading_x, double heading_y, double reach,
                             const sg_ray** list);
/* Turns, recolours and strengthens one bullet if its last move crossed a glass, and then gives 1. */
SG_API int32_t sg_lens_bend(sg_handle lens, sg_handle bullets, uint32_t id);

/* ---- Palette and wobble ---- */

/* Draws SG_PICTURE, a picture of your own, through a palette. `palette` may be 0. */
SG_API sg_handle sg_screen_create(sg_handle palette);
/* The rectangle that the picture covers. With no size, as at first, that is all that the view shows. */
SG_API int32_t sg_screen_set_area(sg_handle screen, double left, double top, double right, double bottom);
/* Sways it by so many pixels, and lets it settle as it is stepped. */
SG_API int32_t sg_screen_wobble(sg_handle screen, double pixels, double seconds, double frequency);

/* ---- Drawing ---- */

enum {
    SG_MAIN = 0,
    SG_GROUND = 1, /* Of a fight: its floor, trails, shadows and walls */
    SG_SKY = 2     /* Of a fight or a trail: its background and clouds, over the whole view */
};

/* How your canvas shows an effect: its point (x, y) lands on the pixel (xx x + yx y + origin_x, xy x + yy y +
 * origin_y). This decides only how sharp the picture is and what is left out. You apply the transform yourself. */
typedef struct sg_view {
    double xx, xy, yx, yy, origin_x, origin_y;
    double width, height; /* Of the canvas, in pixels */
    double back;          /* Draws what moves as it was this share of a tick ago, from 0 to 1 */
    int32_t part;
    int32_t largest_texture; /* The longest side that your GPU takes, or 0 for 4096 */
} sg_view;

enum {
    SG_IMAGE = 0,   /* Four bytes a texel, to be read with linear filtering, repeating, and with no mipmaps */
    SG_NUMBERS = 1, /* Four floats a texel, SG_NUMBERS_IN_ROW to a row, unfiltered */
    SG_TARGET = 2   /* An image that starts clear, and that this drawing's commands draw into */
};
enum { SG_NUMBERS_IN_ROW = 1024 };

/* Keep one texture of your own for each slot, for all effects together. Fill it anew when its revision changes. */
typedef struct sg_texture {
    int32_t slot; /* A small number, from 1 */
    uint32_t revision;
    int32_t format;
    int32_t width, height;
    int32_t rows_used; /* The rest need not be uploaded. */
} sg_texture;

/* Every command is right when it is blended with (ONE, ONE_MINUS_SRC_ALPHA). One that only adds has an alpha of 0. */
enum { SG_OVER = 0, SG_ADD = 1 };
/* SG_PICTURE is a screen's picture. For any other effect it is a copy of the view's canvas as it is by then, which a
   shock wave bends. If you cannot make one, leave that command out. */
enum { SG_NO_TEXTURE = 0, SG_CANVAS = 0, SG_PICTURE = -1 };

/* Draws `count` instances of a square from (0, 0) to (1, 1), as the triangle strip (0, 0), (1, 0), (0, 1), (1, 1). */
typedef struct sg_command {
    float given[64]; /* The uniform `vec4 given[16]` */
    int32_t shader;
    int32_t blend;
    int32_t count;
    int32_t target;    /* The slot of an SG_TARGET, in whose own pixels it draws, or SG_CANVAS */
    int32_t numbers;   /* The slot for the shader's `numbersAt` */
    int32_t images[4]; /* Those for `image0` to `image3` */
    int32_t unused;
} sg_command;

/* Commands come in order, with those of one target together, and before any that reads it.
 * Those of a target whose revision you have drawn before may be left out. */
typedef struct sg_drawing {
    int32_t texture_count, command_count;
    const sg_texture* textures;
    const sg_command* commands;
} sg_drawing;

/* The textures keep their slots and pixels until this part of the effect is next drawn, or the effect is destroyed. */
SG_API int32_t sg_draw(sg_handle effect, const sg_view* view, sg_drawing* drawing);
/* Of an image or of numbers: all its rows, from the top. */
SG_API const void* sg_texture_pixels(int32_t slot);

enum {
    /* Whole shaders but for their first line, which is "#version 330 core" or "#version 300 es". They have no
     * attributes. Their further uniforms are `mat3 toClip` and the premultiplied `vec4 tint`, and the sampler of the
     * numbers is `numbers`. On a canvas that may be transparent, light needs an alpha: for a command with SG_ADD, set
     * the uniform `bool lightCovers`, and blend the colours with (ONE, ONE). */
    SG_GLSL_VERTEX = 0,
    SG_GLSL_FRAGMENT = 1,
    /* For an engine's own wrapper; the comment at its top says what it needs and gives. */
    SG_GLSL_BODY = 2
};
/* A shader's number always means the same source. */
SG_API const char* sg_shader_source(int32_t shader, int32_t form);

/* NOLINTEND(modernize-*, readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
