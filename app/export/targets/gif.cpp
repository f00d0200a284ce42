#include "app/export/film/gif_writer.h"
#include "app/export/targets/footage.h"
#include "app/export/targets/plans.h"

namespace shotglass {

void planGifs(Export& out) {
    std::set<const ExportJob*> warnedOf;
    for (const ExportInput& input : out.inputs) {
        if (warnedOf.insert(input.job.get()).second)
            for (const std::string& warning : warningsOfJob(*input.job))
                out.warn(input, warning);
        const auto footage = queueFootage(out, input);
        const auto gif = std::make_shared<GifWriter>();
        out.then([footage, gif] {
            gif->palette = footage->gifColors;
            gif->begin(footage->frameSize());
        });
        for (int i = 0; i < footage->film.count; ++i)
            out.then(
                [&out, footage, gif, i] { gif->add(footage->frame(i, out.draw), footage->film.duration(i, 100)); });
        out.then([&out, &input, gif] { out.write(input, input.name + ".gif", gif->finish()); });
    }
}

} // namespace shotglass
