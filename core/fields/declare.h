#pragma once

#include "core/base/text.h"
#include "core/fields/attachment.h"

#include <type_traits>

// Turns `field("radius", &Shield::radius, …)` into a Field, by the member's type. A struct with fields has
// `static const Fields& fields()`; a preset also has `kind`, and either may have `validate(Report&)`. A struct may
// take over the fields of one base, which then lies at its own address.
namespace shotglass {
namespace declare {

template <class T>
constexpr bool isList = false;
template <class T>
constexpr bool isList<std::vector<T>> = true;
template <class T>
constexpr bool isRef = false;
template <class T>
constexpr bool isRef<Ref<T>> = true;
template <class T>
constexpr bool isRow = false;
template <glm::length_t N, class T>
constexpr bool isRow<glm::vec<N, T>> = true;

template <class T>
Value encode(const Field& field, const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return field.choices[static_cast<std::size_t>(value)];
    } else if constexpr (std::is_same_v<T, Color>) {
        return value.text();
    } else if constexpr (std::is_same_v<T, std::optional<Color>>) {
        return value ? Value(value->text()) : Value();
    } else if constexpr (isRef<T> || std::is_same_v<T, Attachment> || std::is_same_v<T, PicturePtr> ||
                         std::is_same_v<T, ScriptPtr>) {
        return {};
    } else if constexpr (isRow<T>) {
        Value::Array items;
        for (int i = 0; i < T::length(); ++i)
            items.emplace_back(value[i]);
        return items;
    } else if constexpr (isList<T>) {
        Value::Array items;
        for (const auto& item : value)
            items.push_back(encode(*field.item, item));
        return items;
    } else if constexpr (requires { T::fields(); }) {
        Value::Object members;
        for (const Field& member : T::fields())
            members.emplace_back(member.key, member.encode(member, &value));
        return members;
    } else {
        return value;
    }
}

template <class T>
void decode(const Field& field, const Value& value, T& into, Decoder& decoder) {
    if constexpr (std::is_same_v<T, bool>) {
        into = value.flag();
    } else if constexpr (std::is_arithmetic_v<T>) {
        into = static_cast<T>(value.number());
    } else if constexpr (std::is_enum_v<T>) {
        into =
            static_cast<T>(std::find(field.choices.begin(), field.choices.end(), value.text()) - field.choices.begin());
    } else if constexpr (std::is_same_v<T, std::string>) {
        into = value.text();
    } else if constexpr (std::is_same_v<T, Color>) {
        into = Color::parse(value.text()).value_or(Color{});
    } else if constexpr (std::is_same_v<T, std::optional<Color>>) {
        into = Color::parse(value.text());
    } else if constexpr (std::is_same_v<T, PicturePtr>) {
        into = decoder.picture(value);
    } else if constexpr (std::is_same_v<T, ScriptPtr>) {
        into = decoder.script(value);
    } else if constexpr (std::is_same_v<T, Attachment>) {
        into.decode(field, value, decoder);
    } else if constexpr (isRef<T>) {
        into.preset =
            std::static_pointer_cast<typename decltype(into.preset)::element_type>(decoder.preset(field, value));
    } else if constexpr (isRow<T>) {
        for (int i = 0; i < T::length(); ++i)
            into[i] = static_cast<typename T::value_type>(value.items()[i].number());
    } else if constexpr (isList<T>) {
        const std::size_t length = decoder.pointer.size();
        into = T(value.items().size());
        for (std::size_t i = 0; i < into.size(); ++i) {
            decoder.pointer.append("/").append(std::to_string(i));
            decode(*field.item, value.items()[i], into[i], decoder);
            decoder.pointer.resize(length);
        }
    } else {
        decodeMembers(T::fields(), value, &into, decoder);
        if constexpr (requires { requires std::is_same_v<decltype(into.origin), Origin>; })
            into.origin = {decoder.file, decoder.pointer};
        if constexpr (requires { into.validate(decoder); })
            into.validate(decoder);
    }
}

template <class T>
Field describe(const Spec& spec) {
    using Sort = Field::Sort;
    Field field{.spec = spec};
    if constexpr (std::is_same_v<T, bool>) {
        field.sort = Sort::Flag;
    } else if constexpr (std::is_arithmetic_v<T>) {
        field.sort = std::is_integral_v<T> ? Sort::Integer : Sort::Number;
    } else if constexpr (std::is_enum_v<T>) {
        field.sort = Sort::Choice;
        field.choices = split(spec.choices, '|');
    } else if constexpr (std::is_same_v<T, std::string>) {
        field.sort = Sort::Text;
    } else if constexpr (std::is_same_v<T, Color> || std::is_same_v<T, std::optional<Color>>) {
        field.sort = Sort::Color;
        field.nullable = !std::is_same_v<T, Color>;
    } else if constexpr (std::is_same_v<T, PicturePtr>) {
        field.sort = Sort::Image;
    } else if constexpr (std::is_same_v<T, ScriptPtr>) {
        field.sort = Sort::Script;
    } else if constexpr (std::is_same_v<T, Attachment>) {
        Attachment::describe(field);
    } else if constexpr (isRef<T>) {
        using Target = typename decltype(T::preset)::element_type;
        field.sort = Sort::Reference;
        field.kind = Target::kind;
        field.members = &Target::fields;
        field.inside = [](const void* reference, std::size_t) -> const void* {
            return &**static_cast<const T*>(reference);
        };
    } else if constexpr (isRow<T>) {
        field.sort = std::is_integral_v<typename T::value_type> ? Sort::Integers : Sort::Numbers;
        field.length = T::length();
    } else if constexpr (isList<T>) {
        using Item = typename T::value_type;
        Field item = describe<Item>(spec);
        if (item.sort == Sort::Text)
            item.spec.longest = 4096;
        if constexpr (isRow<Item>)
            item.fallback = encode(item, Item(0));
        else
            item.fallback = encode(item, Item{});
        field.sort = Sort::List;
        field.inside = [](const void* list, std::size_t index) -> const void* {
            const T& items = *static_cast<const T*>(list);
            return index < items.size() ? &items[index] : nullptr;
        };
        field.item = std::make_shared<const Field>(std::move(item));
    } else {
        field.sort = Sort::Group;
        field.members = &T::fields();
    }
    return field;
}

/// It knows no owner's type, since a copy for each would add a megabyte to the games' library.
template <class T>
[[gnu::cold]] Field fieldAt(std::ptrdiff_t offset, const char* key, const char* help, const Spec& spec,
                            const void* defaults) {
    Field made = describe<T>(spec);
    made.offset = offset;
    made.key = key;
    made.help = help;
    // As plain pointers, all of them share the code of one std::function.
    made.encode = +[](const Field& self, const void* owner) {
        return encode(self, *reinterpret_cast<const T*>(static_cast<const char*>(owner) + self.offset));
    };
    made.decode = +[](const Field& self, const Value& value, void* owner, Decoder& decoder) {
        decode(self, value, *reinterpret_cast<T*>(static_cast<char*>(owner) + self.offset), decoder);
    };
    made.fallback = spec.stock.empty() ? made.encode(made, defaults) : std::string(spec.stock);
    return made;
}

/// Likewise, it knows no member's type.
template <class Owner>
void setCondition(Field& field, bool (*applies)(const Owner&)) {
    if (applies)
        field.applies = [applies](const void* owner) { return applies(*static_cast<const Owner*>(owner)); };
}

} // namespace declare

/// With `applies`, the inspector hides the field while its owner's other fields leave it without effect.
template <class Owner, class T>
Field field(const char* key, T Owner::*member, const char* help, const Spec& spec = {},
            bool (*applies)(const std::type_identity_t<Owner>&) = nullptr) {
    Field made = declare::fieldAt<T>(offsetOf(member), key, help, spec, &defaultOwner<Owner>());
    declare::setCondition<Owner>(made, applies);
    return made;
}

/// A field with the key, the help and the range of another struct's.
template <class Other, class Owner, class T>
Field fieldLike(T Other::*model, T Owner::*member, bool (*applies)(const std::type_identity_t<Owner>&) = nullptr) {
    const Field& other = fieldOf(model);
    return field(other.key.c_str(), member, other.help.c_str(), other.spec, applies);
}

/// A struct as JSON. References and images come out unset.
template <class T>
Value encoded(const T& value) {
    return declare::encode(Field{}, value);
}

/// A value for a member, as JSON.
template <class Owner, class T>
Value encoded(T Owner::*member, const std::type_identity_t<T>& value) {
    return declare::encode(fieldOf(member), value);
}

// Ranges that many fields share.
constexpr Spec unitRange{.min = 0, .max = 1};
constexpr Spec pointRange{.unit = "px"};
constexpr Spec angleRange{.min = -3600, .max = 3600, .unit = "°", .slider = 180};
constexpr Spec seedRange{.min = -2147483648.0, .max = 2147483647, .slider = 100};
constexpr Spec cosmetic(Spec spec = {}) {
    spec.cosmetic = true;
    return spec;
}

} // namespace shotglass
