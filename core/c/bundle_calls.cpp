#include "core/base/json.h"
#include "core/c/preset_fields.h"

namespace shotglass::c {

namespace {

std::string_view bundleBytes(const void* bytes, std::uint32_t size) {
    return {static_cast<const char*>(size > 0 ? present("bytes", bytes) : bytes), size};
}

} // namespace

extern "C" {

SG_API sg_handle sg_bundle_open(const void* bytes, uint32_t size) {
    return handleFrom(__func__, [&] {
        auto bundle = std::make_shared<OpenBundle>();
        bundle->take(bundleBytes(bytes, size));
        return bundle;
    });
}

SG_API int32_t sg_bundle_reload(sg_handle bundle, const void* bytes, uint32_t size) {
    return numberFrom(__func__, [&] { return the<OpenBundle>(bundle).take(bundleBytes(bytes, size)); });
}

SG_API const char* sg_bundle_index(sg_handle bundle) {
    return textFrom(__func__, [&] { return writeJsonLine(the<OpenBundle>(bundle).index()); });
}

SG_API int32_t sg_bundle_file(sg_handle bundle, const char* name, const uint8_t** bytes) {
    return listFrom(__func__, bytes, [&](std::vector<std::uint8_t>& copy) {
        const BundleParts& parts = the<OpenBundle>(bundle).parts();
        const auto part = parts.find(present("name", name));
        if (part == parts.end() || !part->second.preset.isNull())
            throw Error("the bundle has no image named " + inQuotes(name));
        copy.assign(part->second.bytes.begin(), part->second.bytes.end());
    });
}

SG_API sg_handle sg_preset_find(sg_handle bundle, const char* name, const char* kind) {
    return guarded(__func__, sg_handle{0},
                   [&] { return the<OpenBundle>(bundle).find(present("name", name), kind ? kind : "").handle; });
}

SG_API const char* sg_preset_name(sg_handle preset) {
    return textFrom(__func__, [&] { return the<Preset>(preset).name; });
}

SG_API const char* sg_preset_json(sg_handle preset) {
    return textFrom(__func__, [&] { return writeJsonLine(fieldsOf(the<Preset>(preset))); });
}

SG_API int32_t sg_preset_edit(sg_handle preset, const char* json) {
    return numberFrom(__func__, [&] {
        const Preset& edited = the<Preset>(preset);
        edited.bundle->edit(edited, withChanges(edited, parseJson(present("json", json))));
    });
}
}

} // namespace shotglass::c
