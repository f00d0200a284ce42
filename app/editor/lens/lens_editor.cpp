#include "app/editor/lens/lens_editor.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/try_out.h"
#include "app/editor/inspector/binding.h"

namespace shotglass {
namespace {

/// The lenses by the numbers that their list shows.
QWidget* imagerEditor(const Binding& binding) {
    QComboBox* box = choiceBox({});
    QObject::connect(box, &QComboBox::activated, box, [binding](int index) { binding.set(index); });
    binding.watch(box, [binding, box](const Value& chosen) {
        const std::string lens = binding.pointer.substr(0, binding.pointer.rfind(pointerTo(&Lens::object)));
        const std::size_t count = binding.subject->value(lens + pointerTo(&Lens::lenses)).items().size();
        box->clear();
        for (std::size_t number = 1; number <= count; ++number)
            box->addItem(QString("Lens %1").arg(number));
        box->setCurrentIndex(chosen.integer());
    });
    QWidget* row = labelled("Lens", box);
    box->setToolTip("Which of the diagram's lenses forms the image.");
    return row;
}

/// When the object is first shown, it is put where it has an image.
void placeShownObject(Draft& draft, const std::string& path, const Value& before) {
    const auto ofObject = [](auto member) { return pointerTo(&Lens::object, member); };
    const Value now = draft.document(path);
    const std::size_t index = now.at(ofObject(&GaussObject::lens)).integer();
    const Value::Array& lenses = memberOf(now, &Lens::lenses).items();
    if (before.at(ofObject(&GaussObject::show)).flag() || !now.at(ofObject(&GaussObject::show)).flag() ||
        index >= lenses.size())
        return;
    const PlacedLens imager = ThinLens{.at = memberOf(lenses[index], &ThinLens::at).point(),
                                       .angle = memberOf(lenses[index], &ThinLens::angle).number(),
                                       .focal = memberOf(lenses[index], &ThinLens::focal).number()}
                                  .placed();
    const Vec2 tip = now.at(ofObject(&GaussObject::at)).point();
    const GaussConstruction gauss = constructImage(imager, tip);
    constexpr double usualDistance = 1.8;
    if (std::abs(gauss.objectDistance / imager.focal - 1) < 0.2)
        draft.set(path, ofObject(&GaussObject::at),
                  glm::round(tip - gauss.axis * (usualDistance * imager.focal - gauss.objectDistance)) + 0.0);
}

} // namespace

EffectEditor lensEditor() {
    return {.kind = Lens::kind,
            .panel = "Lenses",
            .views = [](Subject& subject) { return Views{lensView(subject)}; },
            .fieldEditors = {{&fieldOf(&GaussObject::lens), imagerEditor}},
            .followEdit = placeShownObject,
            .tryOut = tryOutAs<Lens>([](Arena& arena) -> Ref<Lens>& { return arena.player.lens; })};
}

} // namespace shotglass
