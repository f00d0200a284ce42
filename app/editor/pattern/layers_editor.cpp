#include "app/editor/inspector/list_editor.h"
#include "app/editor/pattern/pattern_editor.h"
#include "core/fields/declare.h"
#include "core/pattern/pattern.h"

namespace shotglass {
namespace {

struct LayerStart {
    const char* name;
    PatternLayer layer;
    const char* laser = nullptr;
};

std::vector<LayerStart> layerStarts() {
    using Type = PatternLayer::Type;
    return {
        {"Ring", {}},
        {"Fan", {.type = Type::Fan, .count = 5}},
        {"Aimed", {.type = Type::Aimed, .count = 3, .spread = 24, .interval = 1, .speed = 160}},
        {"Spiral", {.type = Type::Spiral, .count = 3, .spread = 13, .interval = 0.1}},
        {"Wall", {.type = Type::Line, .count = 24, .length = 460, .gap = 4, .gapAt = 0.15, .interval = 1, .speed = 90}},
        {"Polygon", {.type = Type::Polygon, .count = 40, .interval = 1}},
        {"Star", {.type = Type::Star, .count = 60, .interval = 1}},
        {"Laser", {.type = Type::Fan, .count = 1, .interval = 6, .lifetime = 2.5}, "stock:lance"},
        {"Curved Laser", {.count = 6, .interval = 1.5, .speed = 180, .turnRate = 50}, "stock:eel"},
        {"BulletML Script", {.type = Type::Script}}};
}

std::vector<ListLook::Offer> layerOffers(const Binding& /*list*/) {
    std::vector<ListLook::Offer> offers;
    for (const LayerStart& start : layerStarts())
        offers.push_back({start.name, [start](Draft& draft, const std::string& path, const std::string& item) {
                              const std::string bullet = pointerTo(&PatternLayer::bullet);
                              const std::string first = item.substr(0, item.rfind('/')) + "/0";
                              const Value usual = draft.get(path, first + bullet);
                              draft.set(path, item,
                                        encoded(start.layer).with(bullet, usual.isNull() ? "stock:petal" : usual));
                              if (start.laser)
                                  draft.refer(path, item + pointerTo(&PatternLayer::laser), start.laser);
                          }});
    return offers;
}

QString layerTitle(const Value& layer, std::size_t index) {
    const std::string& name = memberOf(layer, &PatternLayer::name).text();
    const Value& laser = memberOf(layer, &PatternLayer::laser);
    const std::string fired = presetName((laser.isNull() ? memberOf(layer, &PatternLayer::bullet) : laser).text());
    return qt(PatternLayer{.name = name}.title(index) + ": " + memberOf(layer, &PatternLayer::type).text() +
              (fired.empty() ? "" : ", " + fired))
        .simplified();
}

} // namespace

QWidget* layersEditor(const Binding& binding) {
    return listEditor(
        binding,
        {.title = layerTitle, .offers = layerOffers, .followsChoice = binding.pointer == pointerTo(&Pattern::layers)});
}

} // namespace shotglass
