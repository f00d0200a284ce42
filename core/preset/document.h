#pragma once

#include "core/base/problem.h"
#include "core/preset/kind.h"

// A document is a preset as JSON, made complete: every field is there, valid, and in its fixed order.
namespace shotglass {

/// Makes a document of parsed JSON, of this format or an older one. A bad field is reported and takes its default.
/// Throws if the version or kind is not known.
/// The fields that equal those of an `earlier` document are shared with it, and not checked again.
Value toDocument(const Value& json, Problems& problems, const Value& earlier = {});
/// The same for the value of one field, which is at `pointer` in its file.
Value completed(const Field& field, const Value& json, const std::string& pointer, Problems& problems);
const Kind& kindOf(const Value& document);
/// Whether JSON of any sort is a recording, such as a replay.
bool isRecording(const Value& json);
Value defaultDocument(std::string_view kind);
/// Every field, as a file spells it.
Value asWritten(const Value& document);
/// The bytes that a save writes. Throws rather than return what loading would refuse.
std::string documentText(const Value& document);

/// The field at a pointer, also through references. Null if there is none.
const Field* fieldAt(const Kind& kind, std::string_view pointer);
/// What a field accepts, in words: "0 to 0.999".
std::string expectation(const Field& field);
/// What a digest is taken of, so that a new field changes no digest.
Value withoutDefaults(const Field& root, const Value& document);
/// A document without its cosmetic fields.
Value gameplayOf(const Field& root, const Value& document);
/// With the default in each gameplay field that can name a file but has no effect in `preset`, which was made of the
/// document. The phases of a boss that is switched off are such a field.
Value withoutIdleParts(const Field& root, const void* preset, const Value& document);

/// A place in a document that names another file.
struct Link {
    std::string pointer;
    const Field* field;
    std::string target; ///< As written.
};

std::vector<Link> linksOf(const Field& root, const Value& document);
std::vector<Link> linksOf(const Value& document);

} // namespace shotglass
