#pragma once

#include "core/fields/field.h"

#include <algorithm>
#include <stdexcept>

// Fields are addressed by their members, so that the compiler checks an address:
// pointerTo(&Arena::enemies, 2, &Enemy::pattern, &Pattern::seed) is "/enemies/2/pattern/seed".
namespace shotglass {

template <class Owner>
const Owner& defaultOwner() {
    static const Owner sample{};
    return sample;
}

template <class Owner, class T>
std::ptrdiff_t offsetOf(T Owner::*member) {
    const auto& sample = defaultOwner<Owner>();
    return reinterpret_cast<const char*>(&(sample.*member)) - reinterpret_cast<const char*>(&sample);
}

/// Throws if the member is not declared as a field.
template <class Owner, class T>
const Field& fieldOf(T Owner::*member) {
    const auto found = std::ranges::find(Owner::fields(), offsetOf(member), &Field::offset);
    if (found == Owner::fields().end())
        throw std::logic_error("the member is not among its struct's fields");
    return *found;
}

namespace addressing {

/// What the next step of an address goes into.
template <class T>
struct Entered {
    using Type = T;
};
template <class T>
struct Entered<Ref<T>> {
    using Type = T;
};

template <class At>
std::string stepsFrom() {
    return "";
}
template <class At, class... Rest>
std::string stepsFrom(std::size_t index, Rest... rest);

template <class At, class Owner, class T, class... Rest>
std::string stepsFrom(T Owner::*member, Rest... rest) {
    static_assert(std::is_base_of_v<Owner, typename Entered<At>::Type>, "the step before does not lead to this struct");
    return "/" + fieldOf(member).key + stepsFrom<T>(rest...);
}

template <class At, class... Rest>
std::string stepsFrom(std::size_t index, Rest... rest) {
    return "/" + std::to_string(index) + stepsFrom<typename At::value_type>(rest...);
}

} // namespace addressing

/// The JSON Pointer of a field. Each further step is a member, or the index of a list's item.
template <class Owner, class T, class... Rest>
std::string pointerTo(T Owner::*member, Rest... rest) {
    return addressing::stepsFrom<Owner>(member, rest...);
}

/// A member's value in the JSON of its struct.
template <class Owner, class T>
const Value& memberOf(const Value& owner, T Owner::*member) {
    return owner[fieldOf(member).key];
}

/// How a value of an enum is written in the field of a member, or in that list's items.
template <class Owner, class T, class Choice>
const std::string& choiceName(T Owner::*member, Choice choice) {
    const Field& field = fieldOf(member);
    return (field.item ? *field.item : field).choices.at(static_cast<std::size_t>(choice));
}

} // namespace shotglass
