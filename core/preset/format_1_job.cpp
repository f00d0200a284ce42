#include "core/preset/format_1_job.h"

#include "core/base/resources.h"
#include "core/base/stock.h"
#include "core/preset/faults.h"

#include <algorithm>

namespace shotglass {
namespace {

/// A job cannot hold a preset, so it names the old one of a stock preset that has been retuned.
Value releasedPreset(const Value& path) {
    if (!isStock(path.text()))
        return path;
    const std::string name = path.text().substr(stockPrefix.size());
    const auto isOldOne = [start = "format-1/stock/" + name + "."](const Resource& file) {
        return file.path.starts_with(start);
    };
    return std::ranges::any_of(resources(), isOldOne) ? Value("stock:format-1/" + name) : path;
}

} // namespace

Value migratedJob(const Value& job, const std::string& pointer, Problems& problems) {
    if (!job.isObject())
        return job;
    const auto check = [&](const char* key, Field::Sort sort) {
        if (std::string fault = faultOf({.sort = sort}, job[key]); job.find(key) && !fault.empty())
            problems.push_back({.place = childPointer(pointer, key), .message = std::move(fault)});
    };
    check("transparent", Field::Sort::Flag);
    if (job["background"].isNull())
        check("background", Field::Sort::Color);

    Value migrated = job.without("transparent");
    if (Value::Array presets = job["presets"].items(); !presets.empty()) {
        std::ranges::transform(presets, presets.begin(), releasedPreset);
        migrated = migrated.with("/presets", presets);
    }
    if (job["to"] == "godot")
        return migrated.with("/to", "godot4");
    const std::optional<Color> background =
        job["background"].isNull() ? Color{} : Color::parse(job["background"].text());
    if (job["to"] != "gif" || !background)
        return migrated;
    // Only `transparent` made a GIF clear. Without it, a clear background was black.
    if (job["transparent"].flag())
        return migrated.with("/background", background->faded(0).text());
    return background->a == 0 ? migrated.with("/background", black.text()) : migrated;
}

} // namespace shotglass
