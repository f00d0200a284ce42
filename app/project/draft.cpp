#include "app/project/draft.h"
#include "app/project/files.h"
#include "app/project/portable_names.h"
#include "app/project/store.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

/// Where a pointer first passes through a reference that is not inline: the length of that part, and its field.
std::optional<std::pair<std::size_t, const Field*>> firstJump(const Value& document, const std::string& pointer) {
    if (document.isNull())
        return std::nullopt;
    for (std::size_t end = pointer.find('/', 1); end != std::string::npos; end = pointer.find('/', end + 1)) {
        const std::string part = pointer.substr(0, end);
        const Field* field = fieldAt(kindOf(document), part);
        if (field && field->sort == Field::Sort::Reference && !document.at(part).isObject())
            return std::pair(end, field);
    }
    return std::nullopt;
}

bool mayName(const Field& reference, const Value& document) {
    return std::ranges::count(reference.kinds(), document["kind"].text()) > 0;
}

/// A pointer that names no field is a mistake in the program, and must not read as zero.
void requireField(const Value& document, const std::string& pointer) {
    if (document.isNull() || pointer.empty() || firstStep(pointer).first == "name" ||
        fieldAt(kindOf(document), pointer))
        return;
    const Field* holder = fieldAt(kindOf(document), pointer.substr(0, pointer.rfind('/')));
    const bool isCoordinate = holder && holder->length > 0;
    if (!isCoordinate)
        throw std::logic_error("a " + kindOf(document).name + " has no field " + pointer);
}

} // namespace

Value Draft::document(const std::string& path) const {
    const auto changed = changes.find(path);
    return changed != changes.end() ? changed->second.document : project.loader.document(path);
}

Draft::Place Draft::locate(const std::string& path, const std::string& pointer) const {
    const Value holder = document(path);
    const auto jump = firstJump(holder, pointer);
    if (!jump)
        return {path, pointer};
    const Value& reference = holder.at(pointer.substr(0, jump->first));
    const std::string next = resolvePath(path, reference.text());
    if (reference.isNull() || !mayName(*jump->second, document(next)))
        return {path, pointer};
    return locate(next, pointer.substr(jump->first));
}

Value Draft::get(const std::string& path, const std::string& pointer) const {
    requireField(document(path), pointer);
    const Place place = locate(path, pointer);
    const Value holder = document(place.path);
    const auto jump = firstJump(holder, place.pointer);
    return jump ? defaultsOf(*jump->second->members).at(place.pointer.substr(jump->first)) : holder.at(place.pointer);
}

std::string Draft::target(const std::string& path, const std::string& pointer) const {
    const Value reference = get(path, pointer);
    return reference.isText() ? resolvePath(locate(path, pointer).path, reference.text()) : "";
}

bool Draft::reaches(const std::string& path, const std::string& pointer) const {
    for (std::size_t start = pointer.find('/', 1); start != std::string::npos; start = pointer.find('/', start + 1)) {
        const Value holder = get(path, pointer.substr(0, start));
        if (holder.isArray() && !holder.find(firstStep(std::string_view(pointer).substr(start)).first))
            return false;
    }
    return true;
}

Draft::Place Draft::ownedPlace(const std::string& path, const std::string& pointer) {
    const Value holder = document(path);
    const auto jump = firstJump(holder, pointer);
    if (!jump)
        return {path, pointer};
    const std::string part = pointer.substr(0, jump->first);
    if (const std::string next = target(path, part); !next.empty() && !isStock(next)) {
        if (!mayName(*jump->second, document(next)))
            throw Error({path, part, "the reference is broken; relink it first"});
        return ownedPlace(next, pointer.substr(jump->first));
    }
    embed(path, part);
    return ownedPlace(path, pointer);
}

void Draft::write(const Place& place, const Value& value) {
    if (!changes.contains(place.path) && hasErrors(project.loader.load(place.path)->problems, Problem::Level::Error))
        throw Error(place.path, "has errors, so it is left as it is; see Problems");
    put(place.path, {document(place.path).with(place.pointer, value)});
}

void Draft::set(const std::string& path, const std::string& pointer, const Value& value) {
    if (reaches(path, pointer) && get(path, pointer) != value)
        write(ownedPlace(path, pointer), value);
}

void Draft::setAll(const std::string& path, const std::string& pointer, const Value& members) {
    for (const auto& [key, value] : members.members())
        set(path, childPointer(pointer, key), value);
}

void Draft::refer(const std::string& path, const std::string& pointer, const std::string& file) {
    if (!reaches(path, pointer) || target(path, pointer) == file)
        return;
    const Place place = ownedPlace(path, pointer);
    write(place, referenceTo(place.path, file));
}

void Draft::embed(const std::string& path, const std::string& pointer) {
    if (!reaches(path, pointer))
        return;
    const Place place = ownedPlace(path, pointer);
    const std::string source = target(place.path, place.pointer);
    const Field& field = *fieldAt(kindOf(document(place.path)), place.pointer);
    if (!source.empty() && !mayName(field, document(source)))
        throw Error({place.path, place.pointer, "the reference is broken; relink it first"});
    write(place, (source.empty() ? defaultDocument(field.kind) : movedDocument(document(source), source, place.path))
                     .without("shotglass")
                     .without("kind"));
}

void Draft::paint(const std::string& path, const std::vector<Int2>& pixels, Color color) {
    const PicturePtr picture = changes.contains(path) ? changes[path].picture : project.loader.picture(path);
    Image sheet = *picture->first();
    for (const Int2 pixel : pixels)
        if (sheet.contains(pixel))
            sheet.at(pixel.x, pixel.y) = color;
    put(path, Content::painted(std::move(sheet)));
}

std::string Draft::freePath(const std::string& folder, const std::string& name, const std::string& ending) {
    std::string plain = name.substr(std::min(name.find_first_not_of('.'), name.size()));
    std::ranges::replace_if(
        plain,
        [](char letter) {
            return whyNotPortable({'a', letter, 'a'}).has_value();
        },
        '-');
    if (plain.empty())
        plain = "untitled";
    if (whyNotPortable(plain + ending))
        plain = "my-" + plain;
    if (!takenNames) {
        takenNames.emplace();
        for (const std::string& path : project.files())
            if (project.current(path).exists())
                takenNames->insert(withoutCase(path));
    }
    for (int number = 1;; ++number) {
        std::string path = joinPath(folder, plain + (number > 1 ? "-" + std::to_string(number) : "").append(ending));
        if (!changes.contains(path) && !takenNames->contains(withoutCase(path)) && !fileExists(path))
            return path;
    }
}

std::string Draft::create(const std::string& folder, const std::string& name, const Value& preset,
                          const std::string& from) {
    std::string path = freePath(folder, name, "." + kindOf(preset).name + ".json");
    put(path, {movedDocument(preset, from, path)});
    return path;
}

} // namespace shotglass
