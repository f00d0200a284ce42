#include "app/editor/common/layouts.h"
#include "app/editor/controls/number_field.h"
#include "app/editor/inspector/list_editor.h"
#include "app/editor/pattern/pattern_editor.h"
#include "core/base/text.h"
#include "core/pattern/variation.h"
#include "core/preset/document.h"

namespace shotglass {
namespace {

/// The layer or step that has a list of variations.
class VariedOwner {
public:
    /// `pointer` lies `levels` below the owner.
    VariedOwner(const Binding& inside, int levels) : subject(*inside.subject), pointer(inside.pointer) {
        for (; levels > 0; --levels)
            pointer.resize(pointer.rfind('/'));
        numbers = variablesOf(*fieldAt(subject.kind(), pointer)->members);
    }

    /// The numbers that can be varied and have an effect, plus the one named `also`.
    std::vector<VariableNumber> offered(const std::string& also = "") const {
        std::vector<VariableNumber> kept = numbers;
        std::erase_if(kept, [&](const VariableNumber& each) {
            return each.name != also && !subject.applies(childPointer(pointer, each.field->key));
        });
        return kept;
    }

    const VariableNumber* find(const std::string& name) const {
        const auto found = std::ranges::find(numbers, name, &VariableNumber::name);
        return found == numbers.end() ? nullptr : &*found;
    }

    /// Makes a variation take a number to a value that plainly differs from its own.
    void aim(Draft& draft, const std::string& path, const std::string& variation, const VariableNumber& number) const {
        const Value given = draft.get(path, childPointer(pointer, number.field->key));
        const double own = given.isNumber() ? given.number() : given.point()[number.part];
        const Spec& range = number.field->spec;
        const double usualEnd = std::min(range.slider > 0 ? range.slider / 2 : 100, range.max);
        const bool isShare = range.min == 0 && range.max == 1;
        const double to = own == 0 ? usualEnd : isShare ? 1 - own : std::clamp(2 * own, range.min, range.max);
        draft.set(path, variation + pointerTo(&Variation::field), number.name);
        draft.set(path, variation + pointerTo(&Variation::to), to == own ? own / 2 : to);
    }

private:
    Subject& subject;
    std::string pointer;
    std::vector<VariableNumber> numbers;
};

QString variedLabel(const std::string& name) {
    return qt(Field{.key = name}.label());
}

QString variationTitle(const Value& variation, std::size_t /*index*/) {
    return variedLabel(memberOf(variation, &Variation::field).text()) +
           qt(" to " + numberText(memberOf(variation, &Variation::to).number()) + " by " +
              memberOf(variation, &Variation::by).text());
}

std::vector<ListLook::Offer> variationOffers(const Binding& list) {
    const VariedOwner owner(list, 1);
    std::vector<ListLook::Offer> offers;
    for (const VariableNumber& number : owner.offered())
        offers.push_back(
            {variedLabel(number.name), [=](Draft& draft, const std::string& path, const std::string& item) {
                 owner.aim(draft, path, item, number);
             }});
    return offers;
}

std::string variationOf(const Binding& member) {
    return member.pointer.substr(0, member.pointer.rfind('/'));
}

} // namespace

QWidget* variationsEditor(const Binding& binding) {
    return listEditor(binding, {.title = variationTitle, .offers = variationOffers, .hasCards = true});
}

QWidget* variedFieldEditor(const Binding& binding) {
    const VariedOwner owner(binding, 3);
    QComboBox* box = choiceBox({});
    QObject::connect(box, &QComboBox::activated, box, [=](int index) {
        const VariableNumber number = *owner.find(utf8(box->itemData(index).toString()));
        if (number.name != binding.value().text())
            binding.subject->edit("Vary " + number.name, [&](Draft& draft, const std::string& path) {
                owner.aim(draft, path, variationOf(binding), number);
            });
    });
    binding.watch(box, [=](const Value& name) {
        box->clear();
        for (const VariableNumber& number : owner.offered(name.text()))
            box->addItem(variedLabel(number.name), qt(number.name));
        box->setCurrentIndex(box->findData(qt(name.text())));
    });
    return labelled("Number", box);
}

QWidget* variedValueEditor(const Binding& binding) {
    const VariedOwner owner(binding, 3);
    QWidget* holder = columnOf({});
    // It has the range and the unit of the number that varies.
    binding.watch(holder, [=](const Value& value) {
        const std::string name = binding.subject->value(variationOf(binding) + pointerTo(&Variation::field)).text();
        const VariableNumber* number = owner.find(name);
        if (holder->property("number") != qt(name) || holder->layout()->isEmpty()) {
            holder->setProperty("number", qt(name));
            removeChildren(holder);
            auto* field = new NumberField((number ? number->field : binding.field)->spec,
                                          number && number->field->sort == Field::Sort::Integer);
            field->edited = [binding](double to, int gesture) { binding.set(to, gesture); };
            holder->layout()->addWidget(labelled(qt(binding.field->label()), field));
        }
        auto* shown = holder->layout()->itemAt(0)->widget()->findChild<QLineEdit*>();
        static_cast<NumberField*>(shown)->showValue(value.number());
    });
    return holder;
}

} // namespace shotglass
