#include "app/export/effects/effect_export.h"
#include "app/export/targets/plans.h"

namespace shotglass {

void planSvgs(Export& out) {
    for (const ExportInput& input : out.inputs)
        out.then([&out, &input] {
            const Value& name = input.loaded->document["name"];
            const std::string title = name.isText() ? name.text() : input.name;
            out.write(input, input.name + ".svg",
                      exportOf(*input.loaded).svg(*input.loaded, title, input.job->backgroundColor()));
        });
}

} // namespace shotglass
