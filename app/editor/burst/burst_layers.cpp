// A burst's layers in the inspector, and what a new one can start as.
#include "app/editor/burst/burst_editor.h"
#include "core/bullet/burst.h"
#include "core/fields/declare.h"

namespace shotglass {
namespace {

using BurstStyle = BurstLayer::Style;
using BurstPointing = BurstLayer::Pointing;

struct BurstLayerStart {
    const char* text;
    BurstLayer layer;
    Ramp ramp;
};

BurstLayer shaped(BurstLayer layer, BuiltInShape shape, double size, const Form& form, Blend blend = Blend::Additive) {
    layer.shape = shape;
    layer.size = size;
    layer.form = form;
    layer.blend = blend;
    return layer;
}

/// One particle that stays where it is born.
BurstLayer single(const char* name, double lifetime, Curve sizeCurve) {
    return {.name = name,
            .count = 1,
            .lifetime = lifetime,
            .spread = 0,
            .speed = 0,
            .variation = 0,
            .sizeCurve = std::move(sizeCurve),
            .opacityCurve = {{0, 1}, {0.3, 0.8}, {1, 0}}};
}

std::vector<BurstLayerStart> burstLayerStarts() {
    const Ramp glow{{{0, white},
                     {0.2, Color::hex(0xfff0a8)},
                     {0.42, Color::hex(0xffa028)},
                     {0.65, Color::hex(0xf0400c, 0x90)},
                     {1, Color::hex(0x800010, 0)}}};
    const Ramp flame{{{0, Color::hex(0xfffbe0)},
                      {0.18, Color::hex(0xffd84a)},
                      {0.36, Color::hex(0xff8a1e)},
                      {0.55, Color::hex(0xd8361c)},
                      {0.7, Color::hex(0x5c1c24)},
                      {0.78, Color::hex(0x5c1c24, 0)}}};
    const Ramp soot{{{0, Color::hex(0xa8a2b4)},
                     {0.3, Color::hex(0x6e687e)},
                     {0.55, Color::hex(0x433f52)},
                     {0.7, Color::hex(0x433f52, 0)}}};
    const Form soft{.softness = 1};
    const Curve spreading{{0, 0.1}, {0.15, 0.5}, {0.4, 0.8}, {1, 1}};
    const BurstLayer sparks{.name = "sparks",
                            .count = 24,
                            .lifetime = 0.7,
                            .speed = 480,
                            .gravity = {0, 80},
                            .variation = 0.5,
                            .stretch = 1.1};
    const BurstLayer smoke{.name = "smoke",
                           .count = 10,
                           .delay = 0.1,
                           .lifetime = 1.1,
                           .speed = 140,
                           .drag = 4,
                           .gravity = {0, -30},
                           .pointing = BurstPointing::Upright,
                           .sizeCurve = {{0, 0.4}, {0.3, 0.9}, {1, 1.2}},
                           .opacityCurve = {{0, 0}, {0.15, 0.9}, {1, 0.6}},
                           .breakup = 0.7};
    const BurstLayer fire{.name = "fire",
                          .style = BurstStyle::Merged,
                          .count = 22,
                          .lifetime = 0.6,
                          .speed = 190,
                          .drag = 6,
                          .gravity = {0, -90},
                          .variation = 0.7,
                          .pointing = BurstPointing::Upright,
                          .sizeCurve = {{0, 0.5}, {0.25, 1}, {1, 0.4}},
                          .rampCurve = {{0, 0}, {1, 0.45}}};
    const BurstLayer stream{
        .name = "stream", .count = 0, .rate = 60, .lifetime = 0.5, .angle = 180, .spread = 24, .speed = 200, .drag = 1};
    BurstLayer wave = single("shock wave", 0.5, spreading);
    wave.style = BurstStyle::ShockWave;
    wave.size = 260;
    return {
        {"Flash", shaped(single("flash", 0.15, {{0, 0.7}, {0.2, 1}, {1, 0.4}}), BuiltInShape::Orb, 110, soft), glow},
        {"Sparks", shaped(sparks, BuiltInShape::Rice, 14, {.thickness = 0.65, .core = 1.6, .softness = 1}), glow},
        {"Smoke", shaped(smoke, BuiltInShape::Puff, 60, {}, Blend::Alpha), soot},
        {"Fire", shaped(fire, BuiltInShape::Orb, 72, soft, Blend::Alpha), flame},
        {"Stream", shaped(stream, BuiltInShape::Orb, 22, soft), glow},
        {"Ring",
         shaped(single("ring", 0.35, spreading), BuiltInShape::Ring, 200,
                {.thickness = 0.12, .halo = 0.55, .softness = 1}),
         glow},
        {"Shock Wave", wave, glow}};
}

std::vector<ListLook::Offer> burstLayerOffers(const Binding& list) {
    std::vector<ListLook::Offer> offers;
    for (BurstLayerStart& start : burstLayerStarts()) {
        start.layer.name = freeItemName(list.value(), start.layer.name);
        const Value layer = encoded(start.layer).with(pointerTo(&BurstLayer::ramp), encoded(start.ramp));
        offers.push_back({start.text, [layer](Draft& draft, const std::string& path, const std::string& item) {
                              draft.set(path, item, layer);
                          }});
    }
    return offers;
}

QString burstLayerTitle(const Value& layer, std::size_t index) {
    const double count = memberOf(layer, &BurstLayer::count).number();
    const double rate = memberOf(layer, &BurstLayer::rate).number();
    const std::string& style = memberOf(layer, &BurstLayer::style).text();
    QStringList facts;
    if (style == choiceName(&BurstLayer::style, BurstStyle::ShockWave))
        facts << "bends";
    else if (count > 0 || rate == 0)
        facts << qt(numberText(count)) + " at once";
    if (rate > 0)
        facts << qt(numberText(rate)) + " a second";
    if (style == choiceName(&BurstLayer::style, BurstStyle::Merged))
        facts << "merged";
    const BurstLayer named{.name = memberOf(layer, &BurstLayer::name).text()};
    return qt(named.title(index)).simplified() + ": " + facts.join(", ");
}

} // namespace

ListLook burstLayersLook() {
    const auto headingOf = [](auto member) {
        return fieldOf(&Burst::layers).item->member(fieldOf(member).key)->section;
    };
    return {.title = burstLayerTitle,
            .offers = burstLayerOffers,
            .leadingHeadings = {headingOf(&BurstLayer::count), headingOf(&BurstLayer::size),
                                headingOf(&BurstLayer::ramp), headingOf(&BurstLayer::angle),
                                headingOf(&BurstLayer::sizeCurve)},
            .followsChoice = true};
}

} // namespace shotglass
