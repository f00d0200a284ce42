/* A whole shmup around a stock fight, in plain C. On Linux, run it with:
 *   shotglass export stock:raid stock:pixel --to c -o game
 *   cc -std=c99 raid.c draw.c -Igame -Lgame/bin/linux-x86_64 -lshotglass -lglfw -lepoxy -lm -o game/raid
 *   cd game && LD_LIBRARY_PATH=bin/linux-x86_64 ./raid
 * Arrows fly, Space fires, Shift slows, X bombs, and R starts again. */
#include "draw.h"

#include <epoxy/gl.h>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 480, HEIGHT = 640, BAND_HEIGHT = 36, SAFE_TICKS = 90 };

typedef struct Game {
    sg_handle bundle, fight, ship, shield, score, title;
    double x, y;
    int lives, bombs, grazes, safe_for, holds_bomb;
} Game;

static void fail(const char* why) {
    fprintf(stderr, "%s\n", why);
    exit(1);
}

static sg_handle made(sg_handle handle) {
    if (handle == 0)
        fail(sg_error());
    return handle;
}

static sg_handle open_bundle(const char* path) {
    FILE* file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END) != 0)
        fail("presets.shotglass is not in this folder; the top of raid.c says how to export it");
    const size_t size = (size_t)ftell(file);
    char* bytes = malloc(size);
    rewind(file);
    const sg_handle bundle = made(sg_bundle_open(bytes, (uint32_t)fread(bytes, 1, size, file)));
    free(bytes);
    fclose(file);
    return bundle;
}

static sg_handle preset(sg_handle bundle, const char* name, const char* kind) {
    return made(sg_preset_find(bundle, name, kind));
}

static Game start(sg_handle bundle) {
    const Game game = {.bundle = bundle,
                       .fight = made(sg_fight_create(preset(bundle, "raid", "arena"), 0, -1)),
                       .ship = made(sg_sprite_create(preset(bundle, "falcon", "sprite"))),
                       .shield = made(sg_shield_create(preset(bundle, "veil", "shield"))),
                       .score = made(sg_sprite_create(preset(bundle, "pixel", "font"))),
                       .title = made(sg_sprite_create(preset(bundle, "pixel", "font"))),
                       .y = 240,
                       .lives = 6,
                       .bombs = 3};
    sg_place(game.score, 0, (BAND_HEIGHT - HEIGHT) / 2.0, 0);
    sg_place(game.title, 0, 52 - HEIGHT / 2.0, 0);
    return game;
}

static void finish(const Game* game) {
    const sg_handle effects[] = {game->fight, game->ship, game->shield, game->score, game->title};
    for (size_t i = 0; i < sizeof effects / sizeof effects[0]; ++i)
        sg_destroy(effects[i]);
}

static int held(GLFWwindow* window, int key) {
    return glfwGetKey(window, key) == GLFW_PRESS;
}

static void cancel_bullets(const Game* game) {
    const sg_bullet* cancelled = NULL;
    sg_sweep(game->fight, SG_CANCEL, 0, 0, INFINITY, SG_ENEMY, &cancelled);
}

static void steer(Game* game, GLFWwindow* window) {
    const double x = held(window, GLFW_KEY_RIGHT) - held(window, GLFW_KEY_LEFT);
    const double y = held(window, GLFW_KEY_DOWN) - held(window, GLFW_KEY_UP);
    const double step = (held(window, GLFW_KEY_LEFT_SHIFT) ? 2 : 4) / fmax(hypot(x, y), 1);
    game->x = fmin(fmax(game->x + x * step, 10 - WIDTH / 2.0), WIDTH / 2.0 - 10);
    game->y = fmin(fmax(game->y + y * step, BAND_HEIGHT + 14 - HEIGHT / 2.0), HEIGHT / 2.0 - 10);
    if (held(window, GLFW_KEY_SPACE))
        sg_fight_shoot(game->fight, -90);
    const int was_held = game->holds_bomb;
    game->holds_bomb = held(window, GLFW_KEY_X);
    if (game->holds_bomb && !was_held && game->bombs > 0) {
        cancel_bullets(game);
        sg_set_off(game->fight, preset(game->bundle, "stock:shock-wave", "burst"), game->x, game->y, 0, 4, 190, -1);
        --game->bombs;
        game->safe_for = SAFE_TICKS;
    }
}

static void take_hit(Game* game, const sg_event* hit) {
    sg_shield_hit(game->shield, hit->x, hit->y, hit->amount, 1);
    sg_shield_set_health(game->shield, --game->lives / 6.0);
    game->safe_for = SAFE_TICKS;
    if (game->lives == 0) {
        sg_sprite_animate(game->ship, "{\"type\": \"explode\"}");
        sg_sprite_set_text(game->title, "GAME OVER. R STARTS AGAIN.", 0xff7a8cff);
        sg_place(game->title, 0, 0, 0);
    }
}

static void step(Game* game, GLFWwindow* window) {
    if (game->lives > 0)
        steer(game, window);
    else
        cancel_bullets(game);
    sg_fight_set_player(game->fight, game->x, game->y, game->lives > 0 ? 3 : -1, 18);
    sg_place(game->ship, game->x, game->y, 0);
    sg_place(game->shield, game->x, game->y, 0);
    if (sg_step(game->fight) < 0 || sg_step(game->ship) < 0 || sg_step(game->shield) < 0)
        fail(sg_error());
    game->safe_for -= game->safe_for > 0;

    char text[64];
    const sg_event* events = NULL;
    const int count = sg_events(game->fight, &events);
    for (const sg_event* event = events; event < events + count; ++event) {
        /* This is the place for sound: sg_preset_name(event->preset) says what it is that fires, hits or dies. */
        if (event->type == SG_HIT && event->body == SG_THE_PLAYER && game->safe_for == 0)
            take_hit(game, event);
        game->grazes += event->type == SG_GRAZED;
        if (game->lives > 0 && (event->type == SG_PHASE || event->type == SG_WON)) {
            snprintf(text, sizeof text, "PHASE %d", (int)event->number);
            sg_sprite_set_text(game->title, event->type == SG_WON ? "YOU WIN! R STARTS AGAIN." : text, 0xffd166ff);
        }
    }

    sg_status status;
    sg_status_get(game->fight, &status);
    snprintf(text, sizeof text, "%06d   LIVES %d   BOMBS %d", (int)status.score + 10 * game->grazes, game->lives,
             game->bombs);
    sg_sprite_set_text(game->score, text, 0);
    sg_sprite_set_look(game->ship, SG_PRESETS_TILING, 0, game->safe_for / 4 % 2 * 0.6);
}

static void show(Canvas* canvas, sg_handle effect, const sg_view* view) {
    if (canvas_draw(canvas, effect, view) < 0)
        fail(sg_error());
}

static void draw(const Game* game, Canvas* canvas, GLFWwindow* window) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window, &width, &height);
    const double zoom = 1.0 * height / HEIGHT;
    sg_view view = {
        .xx = zoom, .yy = zoom, .origin_x = width / 2.0, .origin_y = height / 2.0, .width = width, .height = height};
    glClear(GL_COLOR_BUFFER_BIT);
    view.part = SG_GROUND;
    show(canvas, game->fight, &view);
    view.part = SG_MAIN;
    show(canvas, game->ship, &view);
    show(canvas, game->shield, &view);
    show(canvas, game->fight, &view);
    const int band = (int)(BAND_HEIGHT * zoom);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, height - band, width, band);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
    show(canvas, game->score, &view);
    show(canvas, game->title, &view);
}

static GLFWwindow* open_window(void) {
    if (!glfwInit())
        fail("there is no display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(WIDTH, HEIGHT, "Raid", NULL, NULL);
    if (!window)
        fail("this game needs OpenGL 3.3");
    glfwSetWindowAspectRatio(window, WIDTH, HEIGHT);
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return window;
}

int main(void) {
    Game game = start(open_bundle("presets.shotglass"));
    GLFWwindow* window = open_window();
    Canvas* canvas = canvas_create();
    double played = glfwGetTime();
    while (!glfwWindowShouldClose(window) && !held(window, GLFW_KEY_ESCAPE)) {
        if (held(window, GLFW_KEY_R)) {
            finish(&game);
            game = start(game.bundle);
        }
        /* After a stall it slows down rather than jump ahead. */
        const double now = glfwGetTime();
        played = fmax(played, now - 0.25);
        while (played < now) {
            step(&game, window);
            played += 1.0 / 60;
        }
        draw(&game, canvas, window);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
    canvas_destroy(canvas);
    finish(&game);
    sg_destroy(game.bundle);
    glfwTerminate();
    return 0;
}
