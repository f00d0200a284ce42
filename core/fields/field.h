#pragma once

#include "core/base/image.h"
#include "core/base/limits.h"
#include "core/base/value.h"

#include <functional>

namespace shotglass {

constexpr int formatVersion = 2;

/// How the inspector shows a field, where its type does not say enough. An effect may also bring editors of its own.
enum class Control {
    Usual,
    Hue,        ///< A number over a rainbow.
    Lines,      ///< A text of several lines.
    Expanded,   ///< A reference whose preset is edited in place.
    Folded,     ///< A group, or a list's items, that start closed.
    Closed,     ///< A list that starts closed as a whole.
    Curve,      ///< Points on a graph.
    ScreenSize, ///< With the common screens on offer.
    Sheet,      ///< An image whose grid is proposed when it is chosen.
    Tag,        ///< A name among the tags of its owner's sheet.
};

/// What a declaration says about a field beyond its C++ type. A list's numeric range applies to its items.
struct Spec {
    double min = -limits::coordinate;
    double max = limits::coordinate;
    std::string_view unit;
    double slider = 0;        ///< Where the slider ends, if short of `max`.
    std::string_view choices; ///< An enum's names in the order of its values, "a|b|c".
    int shortest = 0;
    int longest = 0; ///< Of a list in items, of a text in characters.
    Control control = Control::Usual;
    bool cosmetic = false;     ///< Has no effect on play, so changing it leaves a replay valid.
    bool oneForBoth = false;   ///< A pair whose equal numbers are written as one.
    std::string_view zeroName; ///< Shown for a 0 that has a meaning of its own, such as "All".
    std::string_view stock;    ///< The stock preset that a reference names by default.
};

class Decoder;
struct Field;
using Fields = std::vector<Field>;
struct Script;
using ScriptPtr = std::shared_ptr<const Script>;

/// A pointer to a struct's fields. It can look them up on use, since a pattern's steps lead to patterns again.
class FieldsPointer {
public:
    FieldsPointer(const Fields* fields = nullptr) : known(fields) {}
    FieldsPointer(const Fields& (*fields)()) : lookUp(fields) {}

    explicit operator bool() const { return known || lookUp; }
    const Fields& operator*() const { return lookUp ? lookUp() : *known; }
    const Fields* operator->() const { return &**this; }

private:
    const Fields* known = nullptr;
    const Fields& (*lookUp)() = nullptr;
};

/// Where a preset was read. One that fails as it runs keeps this for its message.
struct Origin {
    std::string file;
    std::string pointer;
};

/// One field of a preset. It drives reading, writing, validation, the schema, the inspector and the reference.
struct Field {
    enum class Sort {
        Flag,
        Integer,
        Number,
        Text,
        Color,
        Choice,
        Integers,
        Numbers,
        Group,
        List,
        Reference,
        Image,
        Script
    };

    std::string key;
    std::string help;
    Spec spec;
    Sort sort = Sort::Number;
    std::string section; ///< The inspector's heading.
    Value fallback;
    std::vector<std::string> choices;
    bool nullable = false;              ///< Of a Color.
    int length = 0;                     ///< Of Integers and Numbers.
    FieldsPointer members;              ///< Of a Group, or of the preset that a Reference names.
    std::shared_ptr<const Field> item;  ///< Of a List.
    std::string kind;                   ///< That a Reference names.
    std::shared_ptr<const Field> other; ///< Of a Reference that may name a second kind: itself, for that kind.
    std::ptrdiff_t offset = 0;          ///< Of its member, within the struct that owns it.
    /// Gives an item of a List, or the preset of a Reference. Null if there is no such item.
    const void* (*inside)(const void* value, std::size_t index) = nullptr;
    /// Whether it has any effect, given the other fields of its owner. Unset, it always has.
    std::function<bool(const void* owner)> applies;
    std::function<Value(const Field&, const void* owner)> encode;
    /// Stores a valid value in the struct that owns the field.
    std::function<void(const Field&, const Value&, void* owner, Decoder&)> decode;

    std::string label() const;
    bool namesAFile() const { return sort == Sort::Reference || sort == Sort::Image || sort == Sort::Script; }
    const Field* member(std::string_view name) const;
    /// That a Reference may name.
    std::vector<std::string> kinds() const { return other ? std::vector{kind, other->kind} : std::vector{kind}; }
    /// The Reference itself, or its `other` if the preset that is written in place is of that kind.
    const Field& holding(const Value& preset) const;
};

/// Another preset. Unset or broken, it reads as that kind's defaults.
template <class T>
struct Ref {
    std::shared_ptr<const T> preset;

    explicit operator bool() const { return preset != nullptr; }
    const T& operator*() const { return preset ? *preset : *defaults(); }
    const T* operator->() const { return &**this; }
    const std::shared_ptr<const T>& shared() const { return preset ? preset : defaults(); }

private:
    static const std::shared_ptr<const T>& defaults() {
        static const auto instance = std::make_shared<const T>();
        return instance;
    }
};

/// Lets a preset's `validate` report what no single field's range can. Pointers are relative to that preset.
class Report {
public:
    virtual ~Report() = default;
    virtual void error(const std::string& pointer, const std::string& message) = 0;
    /// The preset is sound, but does not fit a file that it refers to.
    virtual void mismatch(const std::string& pointer, const std::string& message) = 0;
    virtual void warning(const std::string& pointer, const std::string& message) = 0;
};

/// Follows references while a valid document is turned into its struct.
class Decoder : public Report {
public:
    virtual std::shared_ptr<const void> preset(const Field& field, const Value& reference) = 0;
    /// The kind of the preset that a reference names or holds; the field's own if that cannot be told.
    virtual std::string kindAt(const Field& field, const Value& reference) { return field.holding(reference).kind; }
    virtual PicturePtr picture(const Value& reference) = 0;
    virtual ScriptPtr script(const Value& /*reference*/) { return nullptr; }

    std::string file;
    std::string pointer; ///< Of the value being decoded.
};

void decodeMembers(const Fields& fields, const Value& object, void* owner, Decoder& decoder);
/// The struct or other value at a pointer, in a preset whose fields are `root`'s. For a reference it is the preset
/// that is named. Null if there is none.
const void* valueAt(const Field& root, const void* preset, std::string_view pointer);
/// Whether the field at a pointer has any effect in a preset whose fields are `root`'s.
bool appliesAt(const Field& root, const void* preset, std::string_view pointer);
Value defaultsOf(const Fields& fields);
Fields joined(std::initializer_list<Fields> parts);
/// Puts fields under headings, for the inspector and the reference.
Fields sections(std::initializer_list<std::pair<const char*, Fields>> parts);

} // namespace shotglass
