#include "app/editor/inspector/binding.h"
#include "app/editor/inspector/section.h"
#include "core/fields/declare.h"
#include "core/lens/lens.h"
#include "core/shield/shield.h"

namespace shotglass {
namespace {

bool hasSquares(const Value& finish) {
    return memberOf(finish, &Finish::pixel).number() > 0;
}

/// A palette that the effect has stays. Otherwise it takes the one that the views are snapped to, or one with every
/// hue.
void makePixelArt(const Binding& finish) {
    const std::string& snappedTo = finish.workspace().snapPalette();
    const std::string palette = finish.member(&Finish::palette).pointer;
    // Cut would leave next to nothing of these, and a dither only scattered dots.
    const bool isFaint = finish.subject->kind().name == Shield::kind || finish.subject->kind().name == Lens::kind;
    finish.subject->edit("Make pixel art", [&](Draft& draft, const std::string& path) {
        draft.set(path, finish.member(&Finish::pixel).pointer, 2);
        if (!isFaint)
            draft.set(path, finish.member(&Finish::alpha).pointer, choiceName(&Finish::alpha, Finishing::Alpha::Cut));
        if (draft.get(path, palette).isNull())
            draft.refer(path, palette, snappedTo.empty() ? "stock:resurrect-64" : snappedTo);
    });
}

void makeSmooth(const Binding& finish) {
    finish.subject->edit("Make smooth", [&](Draft& draft, const std::string& path) {
        draft.set(path, finish.pointer, encoded(Finish{}));
    });
}

} // namespace

bool isFinish(const Field& field) {
    return field.sort == Field::Sort::Group && &*field.members == &Finish::fields();
}

QWidget* finishEditor(const Binding& binding) {
    auto* section = new Section("Pixel finish", Section::Level::Heading, binding.subject->kind().name + binding.pointer,
                                false, [binding] { return membersEditor(binding); });
    auto* button = new QToolButton;
    button->setProperty("role", "field");
    QObject::connect(button, &QToolButton::clicked, button, [=] {
        const bool isWanted = !hasSquares(binding.value());
        (isWanted ? makePixelArt : makeSmooth)(binding);
        section->setOpen(isWanted);
    });
    binding.watch(button, [button](const Value& finish) {
        button->setText(hasSquares(finish) ? "Make Smooth" : "Make Pixel Art");
        button->setToolTip(hasSquares(finish) ? "Takes the whole finish off."
                                              : "Draws it in squares of 2 pixels, in a palette and with hard edges.");
    });
    section->addButton(button);
    return section;
}

} // namespace shotglass
