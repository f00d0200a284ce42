#include "core/preset/document.h"

#include <algorithm>

// Finds the places in a document that name other files.
namespace shotglass {
namespace {

bool mayHoldLinks(const Field& field) {
    if (field.namesAFile())
        return true;
    return field.item ? mayHoldLinks(*field.item) : field.members && std::ranges::any_of(*field.members, mayHoldLinks);
}

void collectLinks(const Field& field, const Value& value, const std::string& pointer, std::vector<Link>& links) {
    if (!mayHoldLinks(field))
        return;
    if (value.isText() && field.namesAFile())
        links.push_back({pointer, &field, value.text()});
    for (const auto& [key, member] : value.members())
        if (const Field* declared = field.member(key))
            collectLinks(*declared, member, childPointer(pointer, key), links);
    for (std::size_t i = 0; field.item && i < value.items().size(); ++i)
        collectLinks(*field.item, value.items()[i], childPointer(pointer, i), links);
}

} // namespace

std::vector<Link> linksOf(const Field& root, const Value& document) {
    std::vector<Link> links;
    collectLinks(root, document, "", links);
    return links;
}

std::vector<Link> linksOf(const Value& document) {
    return linksOf(kindOf(document).root, document);
}

} // namespace shotglass
