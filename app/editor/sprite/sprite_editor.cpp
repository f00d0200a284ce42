#include "app/editor/sprite/sprite_editor.h"
#include "app/editor/common/try_out.h"
#include "app/editor/sheet/sheet_view.h"
#include "core/arena/cast.h"
#include <QInputDialog>
#include <QRegularExpression>

namespace shotglass {
namespace {

void askForBlankSprite(Workspace& workspace, QWidget* window) {
    const QString answer =
        QInputDialog::getText(window, "Blank Sprite", "Width × height. An odd width stays symmetric in every tiling.",
                              QLineEdit::Normal, "15 × 15");
    if (answer.isEmpty())
        return;
    const QStringList sides = answer.split(QRegularExpression("[^0-9]+"), Qt::SkipEmptyParts);
    const Int2 size(sides.value(0).toInt(), sides.value(1, sides.value(0)).toInt());
    std::string made;
    const bool done = workspace.edit("New sprite", [&](Draft& draft) {
        if (size != glm::clamp(size, 1, limits::spriteSide))
            throw Error("A sprite is from 1 to 512 pixels a side.");
        const Value blank =
            defaultDocument(Sprite::kind).with(pointerTo(&Sprite::cell), 3).with(pointerTo(&Sprite::keepAspect), true);
        made = draft.create(workspace.project.folderFor(Sprite::kind), Sprite::kind, blank, "");
        const std::string image = draft.freePath(folderOf(made), presetName(made), ".png");
        draft.put(image, Content::painted(Image(size)));
        draft.refer(made, pointerTo(&Sprite::image), image);
    });
    if (done)
        Q_EMIT workspace.showRequested({made});
}

void askForText(Workspace& workspace, QWidget* window) {
    const QString words = QInputDialog::getText(
        window, "New Text", "The words. Its look is under Logo in the inspector.", QLineEdit::Normal, "GAME OVER");
    std::string made;
    const auto create = [&](Draft& draft) {
        const Value text = draft.document("stock:logo").with(pointerTo(&Sprite::text), utf8(words));
        made = draft.create(workspace.project.folderFor(Sprite::kind), "text", text, "stock:logo");
    };
    if (!words.trimmed().isEmpty() && workspace.edit("New text", create))
        Q_EMIT workspace.showRequested({made}, pointerTo(&Sprite::text));
}

/// An arena also uses a sprite that only a shield or a trail is previewed with, and does not show that.
bool tryOutSprite(Arena& arena, const Loaded& preset, bool /*arenaUsesIt*/) {
    const auto isIt = [sprite = preset.as<Sprite>()](const auto& holder) { return holder.sprite.preset == sprite; };
    if (isIt(arena.player) || std::ranges::any_of(Cast(arena).foes, isIt) || std::ranges::any_of(arena.items, isIt))
        return false;
    arena.player.sprite = {preset.as<Sprite>()};
    return true;
}

} // namespace

EffectEditor spriteEditor() {
    const auto views = [](Subject& subject) {
        return Views{tilingsView(subject), compareView(subject), animationView(subject), socketsView(subject),
                     framesView(subject)};
    };
    return {.kind = Sprite::kind,
            .panel = "Sprites",
            .views = views,
            .fieldEditors = {{&fieldOf(&Sprite::offset), offsetEditor}, {&fieldOf(&Sprite::sockets), socketsEditor}},
            .tryOut = tryOutSprite,
            .thumbnail = {.share = 0.8},
            .newCommands = {{"Blank Sprite…", {}, askForBlankSprite}, {"Text…", {}, askForText}}};
}

EffectEditor fontEditor() {
    return {.kind = Font::kind,
            .panel = "Sprites",
            .views =
                [](Subject& subject) {
                    return Views{proofView(subject), glyphsView(subject)};
                },
            .tryOut = tryOutAs<Font>([](Arena& arena) -> Ref<Font>& { return arena.look.font; }),
            .thumbnail = {.share = 2, .crops = true}};
}

} // namespace shotglass
