#include "core/fields/field.h"

#include <algorithm>

namespace shotglass {
namespace {

/// What a step from a value goes into: a list's item, the preset of a reference, or else the value itself.
const void* entered(const Field& field, const void* value, std::string_view step) {
    return field.inside ? field.inside(value, field.item ? std::stoul(std::string(step)) : 0) : value;
}

/// Without those of a Reference's other kind.
const Field* ownMemberOf(const Field& holder, std::string_view name) {
    if (holder.item)
        return holder.item.get();
    if (holder.members)
        for (const Field& field : *holder.members)
            if (field.key == name)
                return &field;
    return nullptr;
}

} // namespace

std::string Field::label() const {
    std::string words = key;
    std::replace(words.begin(), words.end(), '_', ' ');
    if (const std::size_t at = words.find("color"); at != std::string::npos)
        words.insert(at + 4, "u");
    if (!words.empty())
        words[0] += 'A' - 'a';
    return words;
}

const Field* Field::member(std::string_view name) const {
    const Field* own = ownMemberOf(*this, name);
    return own || !other ? own : other->member(name);
}

const Field& Field::holding(const Value& preset) const {
    if (!other)
        return *this;
    const auto isOnlyOthers = [&](const auto& entry) {
        return other->member(entry.first) && !ownMemberOf(*this, entry.first);
    };
    return preset["kind"] == other->kind || std::ranges::any_of(preset.members(), isOnlyOthers) ? *other : *this;
}

void decodeMembers(const Fields& fields, const Value& object, void* owner, Decoder& decoder) {
    const std::size_t length = decoder.pointer.size();
    for (const Field& field : fields) {
        decoder.pointer.append("/").append(field.key);
        if (const Value* value = object.find(field.key))
            field.decode(field, *value, owner, decoder);
        decoder.pointer.resize(length);
    }
}

const void* valueAt(const Field& root, const void* preset, std::string_view pointer) {
    if (root.other && root.other->inside(preset, 0))
        return valueAt(*root.other, preset, pointer);
    if (pointer.empty())
        return root.sort == Field::Sort::Reference ? root.inside(preset, 0) : preset;
    const auto [step, rest] = firstStep(pointer);
    const Field* next = ownMemberOf(root, step);
    const void* owner = next ? entered(root, preset, step) : nullptr;
    return owner ? valueAt(*next, static_cast<const char*>(owner) + next->offset, rest) : nullptr;
}

bool appliesAt(const Field& root, const void* preset, std::string_view pointer) {
    if (pointer.empty())
        return true;
    if (root.other && root.other->inside(preset, 0))
        return appliesAt(*root.other, preset, pointer);
    const auto [step, rest] = firstStep(pointer);
    const Field* next = ownMemberOf(root, step);
    if (!next)
        return true;
    const void* owner = entered(root, preset, step);
    if (!owner || (next->applies && !next->applies(owner)))
        return false;
    return appliesAt(*next, static_cast<const char*>(owner) + next->offset, rest);
}

Fields joined(std::initializer_list<Fields> parts) {
    Fields all;
    for (const Fields& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

Value defaultsOf(const Fields& fields) {
    Value::Object object;
    for (const Field& field : fields)
        object.emplace_back(field.key, field.fallback);
    return object;
}

Fields sections(std::initializer_list<std::pair<const char*, Fields>> parts) {
    Fields all;
    for (const auto& [title, fields] : parts)
        for (const Field& field : fields)
            all.emplace_back(field).section = title;
    return all;
}

} // namespace shotglass
