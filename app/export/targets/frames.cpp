#include "app/export/targets/file_names.h"
#include "app/export/targets/footage.h"
#include "app/export/targets/plans.h"
#include "app/project/images.h"

namespace shotglass {

void planFrames(Export& out) {
    for (const ExportInput& input : out.inputs) {
        const auto footage = queueFootage(out, input);
        for (int i = 0; i < footage->film.count; ++i)
            out.then([&out, &input, footage, i] {
                out.write(input, frameName(input.name, i), pngBytes(footage->frame(i, out.draw)));
            });
    }
}

} // namespace shotglass
