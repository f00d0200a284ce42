#include "app/export/targets/file_names.h"
#include "app/export/targets/plans.h"
#include "app/project/images.h"
#include "core/base/text.h"
#include "core/palette/palette.h"

namespace shotglass {

void planLuts(Export& out) {
    for (const ExportInput& input : out.inputs) {
        PaletteTable table = input.loaded->as<Palette>()->roomiestTable();
        if (!table.crowdedOut.empty()) {
            const Color lost = table.crowdedOut.front();
            out.warn(input, "no look-up table of up to " + std::to_string(Palette::largestTable) + " levels tells " +
                                lost.text() + " from " + table.entries[table.indexOf(lost)].text() +
                                "; move one, or use the palette shader of an engine's export");
        }
        out.then([&out, &input, table = std::move(table)] {
            std::array<std::string, 256> levels;
            for (std::size_t i = 0; i < levels.size(); ++i)
                levels[i] = numberText(i / 255.0, 6);
            std::string cube = "TITLE \"" + quotable(input.name) +
                               "\"\n# Read it unfiltered, at the nearest entry.\nLUT_3D_SIZE " +
                               std::to_string(table.side) + "\n";
            for (const Color entry : table.entries)
                cube.append(levels[entry.r])
                    .append(" ")
                    .append(levels[entry.g])
                    .append(" ")
                    .append(levels[entry.b])
                    .append("\n");
            out.write(input, input.name + ".cube", cube);
            out.write(input, input.name + ".png", pngBytes(table.strip()));
        });
    }
}

} // namespace shotglass
