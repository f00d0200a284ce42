#include "app/editor/bullet/bullet_editor.h"
#include "app/editor/bullet/bullet_dialogs.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/try_out.h"
#include "app/editor/sheet/sheet_view.h"

namespace shotglass {
namespace {

Ref<Pattern> ringsOf(const std::shared_ptr<const Bullet>& bullet) {
    const PatternLayer ring{.bullet = {bullet}, .count = 18, .spin = 15, .interval = 2.0 / 3, .speed = 100};
    return {std::make_shared<const Pattern>(Pattern{.duration = 4, .layers = {ring}})};
}

bool tryOutBullet(Arena& arena, const Loaded& preset, bool arenaUsesIt) {
    const auto bullet = preset.as<Bullet>();
    if (bullet->side == Bullet::Side::Enemy) {
        armEnemies(arena, ringsOf(bullet));
        return true;
    }
    arena.player.bullet = {bullet};
    return !arenaUsesIt;
}

bool tryOutRamp(Arena& arena, const Loaded& preset, bool /*arenaUsesIt*/) {
    Bullet orb;
    orb.ramp = {preset.as<Ramp>()};
    armEnemies(arena, ringsOf(std::make_shared<const Bullet>(orb)));
    return true;
}

/// For a group's member that depends on a field outside the group, which its own declaration cannot see.
QWidget* rowShownIf(const Binding& binding, bool (*matters)(const Value& art)) {
    QWidget* row = plainRow(binding);
    QWidget* holder = columnOf({row});
    const std::string group = binding.pointer.substr(0, binding.pointer.rfind('/'));
    binding.watch(row, [=, owner = group.substr(0, group.rfind('/'))](const Value&) {
        Value::Object art;
        for (const Field* field :
             {&fieldOf(&BulletArt::shape), &fieldOf(&BulletArt::image), &fieldOf(&BulletArt::ownColors)})
            art.emplace_back(field->key, binding.subject->value(childPointer(owner, field->key)));
        row->setVisible(binding.subject->paths().size() > 1 || matters(art));
    });
    return holder;
}

QWidget* rowForStars(const Binding& binding) {
    return rowShownIf(binding, [](const Value& art) {
        return memberOf(art, &BulletArt::shape).text() == choiceName(&BulletArt::shape, BuiltInShape::Star);
    });
}

QWidget* rowForGreys(const Binding& binding) {
    return rowShownIf(binding, [](const Value& art) {
        return memberOf(art, &BulletArt::image).isNull() || !memberOf(art, &BulletArt::ownColors).flag();
    });
}

} // namespace

EffectEditor bulletEditor() {
    const auto views = [](Subject& subject) {
        return Views{bulletView(subject), contactSheetView(subject), shotView(subject),
                     swarmView(subject),  readabilityView(subject),  framesView(subject)};
    };
    return {.kind = Bullet::kind,
            .panel = "Bullets",
            .views = views,
            .fieldEditors = {{&fieldOf(&Form::points), rowForStars},
                             {&fieldOf(&Shading::black), rowForGreys},
                             {&fieldOf(&Shading::white), rowForGreys},
                             {&fieldOf(&Shading::midtones), rowForGreys},
                             {&fieldOf(&Shading::depth), rowForGreys},
                             {&fieldOf(&BulletLife::rampCycle), rowForGreys},
                             {&fieldOf(&BulletLife::rampShift), rowForGreys}},
            .tryOut = tryOutBullet,
            .starters = {{"Plain"}, {"Smoking Missile", "stock:missile"}, {"Pixel Missile", "stock:pixel-missile"}},
            .newCommands = {{"Bullet Family…", QKeySequence("Ctrl+Shift+B"), askForFamily}},
            .selectionCommands = {{"Shift the Folder's &Hue…", {}, askForHueShift}}};
}

EffectEditor rampEditor() {
    return {.kind = Ramp::kind,
            .panel = "Bullets",
            .views = [](Subject& subject) { return Views{rampView(subject)}; },
            .fieldEditors = {{&fieldOf(&Ramp::stops), stopsEditor}},
            .tryOut = tryOutRamp};
}

} // namespace shotglass
