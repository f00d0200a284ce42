#include "app/export/effects/effect_export.h"
#include "app/export/svg/svg_writer.h"
#include "core/lens/diagram.h"

namespace shotglass {
namespace {

std::string lensSvg(const Lens& lens, const std::string& title, Color background) {
    const Diagram diagram(lens);
    SvgWriter svg(diagram.bounds, title, background);
    svg.open(
        "g",
        {{"stroke-linecap", "round"}, {"font-family", "sans-serif"}, {"font-size", "12"}, {"text-anchor", "middle"}});
    for (const Diagram::Line& line : diagram.lines) {
        SvgWriter::Attributes attributes{{"x1", SvgWriter::number(line.from.x)},
                                         {"y1", SvgWriter::number(line.from.y)},
                                         {"x2", SvgWriter::number(line.to.x)},
                                         {"y2", SvgWriter::number(line.to.y)},
                                         {"stroke-width", SvgWriter::number(line.width)}};
        if (line.dashed)
            attributes.emplace_back("stroke-dasharray", SvgWriter::number(line.width * 3.5));
        svg.add("line", SvgWriter::painted(attributes, "stroke", line.color));
    }
    for (const Diagram::Label& label : diagram.labels)
        svg.add("text",
                {{"x", SvgWriter::number(label.at.x)}, {"y", SvgWriter::number(label.at.y + 4)}, {"fill", "#8a96b0"}},
                label.text);
    return svg.finish();
}

} // namespace

EffectExport lensExport() {
    return {.kind = Lens::kind, .usualTarget = ExportTarget::Svg, .svg = withPreset(lensSvg)};
}

} // namespace shotglass
