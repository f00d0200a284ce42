/* Usage: replay_hash BUNDLE ARENA REPLAY
 * Follows a replay to its end, drawing now and then, and prints the number of ticks and the state's hash. */
#include <shotglass.h>

#include <stdio.h>
#include <stdlib.h>

static void require(int succeeded, const char* problem) {
    if (succeeded)
        return;
    fprintf(stderr, "%s\n", problem ? problem : sg_error());
    exit(1);
}

/* The bytes last until the next call. */
static const char* contents(const char* path, uint32_t* size) {
    static char bytes[1 << 24];
    FILE* file = fopen(path, "rb");
    require(file != NULL, "a file cannot be opened");
    *size = (uint32_t)fread(bytes, 1, sizeof bytes, file);
    require(feof(file), "a file is too long");
    fclose(file);
    return bytes;
}

static void draw(sg_handle game) {
    const sg_view view = {.xx = 1, .yy = 1, .width = 640, .height = 480};
    sg_drawing drawing;
    require(sg_draw(game, &view, &drawing) >= 0, NULL);
    require(drawing.command_count > 0, "nothing is drawn");
}

int main(int count, char** arguments) {
    require(count == 4, "Usage: replay_hash BUNDLE ARENA REPLAY");
    require(sg_interface() == SG_INTERFACE, "the library does not match its header");

    uint32_t size = 0;
    const char* bytes = contents(arguments[1], &size);
    const sg_handle bundle = sg_bundle_open(bytes, size);
    require(bundle != 0, NULL);
    const sg_handle arena = sg_preset_find(bundle, arguments[2], "arena");
    require(arena != 0, NULL);
    const sg_handle game = sg_game_create(arena, 0, -1);
    require(game != 0, NULL);
    bytes = contents(arguments[3], &size);
    require(sg_game_replay(game, bytes, size) >= 0, NULL);

    sg_status status;
    require(sg_status_get(game, &status) >= 0, NULL);
    const int ticks = status.replay_ticks;
    for (int tick = 1; tick <= ticks; ++tick) {
        require(sg_step(game) >= 0, NULL);
        if (tick % 600 == 0)
            draw(game);
    }
    require(sg_status_get(game, &status) >= 0, NULL);
    require(!status.has_departed, "play has departed from the recording");
    printf("%d %s\n", ticks, sg_game_hash(game));
    require(sg_destroy(game) >= 0 && sg_destroy(bundle) >= 0, NULL);
    return 0;
}
