#include "core/base/json.h"
#include "tests/fuzz/checksums.h"
#include "tests/fuzz/fuzz.h"

#include <shotglass/shotglass.h>

namespace shotglass::fuzz {
namespace {

void play(sg_handle preset) {
    const sg_handle preview = sg_preview_create(preset);
    const sg_view view{.xx = 1, .yy = 1, .origin_x = 32, .origin_y = 32, .width = 64, .height = 64};
    sg_drawing drawing{};
    sg_preview_seek(preview, 2);
    sg_draw(preview, &view, &drawing);
    sg_destroy(preview);
}

} // namespace

void tryInput(std::string_view bytes) {
    const std::string text = withChecksums(bytes);
    const sg_handle bundle = sg_bundle_open(text.data(), text.size());
    if (bundle == 0)
        throw Error(sg_error());
    const Value index = parseJson(sg_bundle_index(bundle));
    for (const Value& entry : index.items()) {
        const char* fields = sg_preset_json(entry["preset"].integer());
        require(fields && isWellFormedJson(fields), "a preset's fields are JSON");
        play(entry["preset"].integer());
    }
    require(sg_bundle_reload(bundle, text.data(), text.size()) == 0, "the same bytes change nothing");
    sg_destroy(bundle);
}

} // namespace shotglass::fuzz
