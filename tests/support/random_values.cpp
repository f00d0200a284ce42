#include "tests/support/random_values.h"
#include "core/base/resources.h"
#include "core/base/stock.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"

namespace shotglass::test {
namespace {

std::vector<std::string> stockPictures() {
    std::vector<std::string> names;
    for (const Resource& file : resources())
        if (file.path.starts_with("stock/") && file.path.ends_with(".pixels"))
            names.push_back(std::string(stockPrefix) + presetName(std::string(file.path)));
    return names;
}

template <class T>
T oneOf(const std::vector<T>& all, Random& random) {
    return all[random.below(static_cast<int>(all.size()))];
}

double randomNumber(const Spec& spec, bool whole, Random& random) {
    const double reach = spec.slider > 0 ? spec.slider : 200;
    const double usual = random.between(std::max(spec.min, -reach), std::max(spec.min, std::min(spec.max, reach)));
    const double number = random.below(12) == 0 ? oneOf<double>({spec.min, spec.max}, random) : usual;
    return whole ? std::round(number) + 0.0 : number;
}

} // namespace

Value randomValue(const Field& field, Random& random) {
    using Sort = Field::Sort;
    Value::Array items;
    Value::Object members;
    switch (field.sort) {
    case Sort::Flag: return random.below(2) == 0;
    case Sort::Integer:
    case Sort::Number: return randomNumber(field.spec, field.sort == Sort::Integer, random);
    case Sort::Text: return oneOf<std::string>({"A", "é", "\"", "<b>\\\n弾 ]]", ""}, random);
    case Sort::Color: return Color::hex(random.below(1 << 24), random.below(256)).text();
    case Sort::Choice: return oneOf(field.choices, random);
    case Sort::Image: return random.below(2) == 0 ? Value() : oneOf(stockPictures(), random);
    case Sort::Script: return {};
    case Sort::Reference: return random.below(3) == 0 ? Value() : oneOf(stockPresets(field.kind), random);
    case Sort::Integers:
    case Sort::Numbers:
        for (int i = 0; i < field.length; ++i)
            items.emplace_back(randomNumber(field.spec, field.sort == Sort::Integers, random));
        return items;
    case Sort::List:
        for (int i = field.spec.shortest + random.below(4); i > 0; --i)
            items.push_back(randomValue(*field.item, random));
        return items;
    case Sort::Group:
        for (const Field& member : *field.members)
            members.emplace_back(member.key, random.below(2) == 0 ? member.fallback : randomValue(member, random));
    }
    return members;
}

std::string randomPointer(const Value& document, Random& random) {
    std::string pointer;
    for (const Field* field = &kindOf(document).root;; field = fieldAt(kindOf(document), pointer)) {
        const int count = static_cast<int>(document.at(pointer).items().size());
        if (field->sort == Field::Sort::Group || (field->members && random.below(2) == 0))
            pointer = childPointer(pointer, oneOf(*field->members, random).key);
        else if (field->item && count > 0 && random.below(4) > 0)
            pointer = childPointer(pointer, random.below(count));
        else
            return pointer;
    }
}

} // namespace shotglass::test
