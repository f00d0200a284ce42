#include "core/preset/format_1_job.h"

#include "core/preset/faults.h"

namespace shotglass {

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
