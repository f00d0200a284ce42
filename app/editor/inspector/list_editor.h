#pragma once
#include "app/editor/inspector/binding.h"

class QMenu;

namespace shotglass {

/// How an effect wants one of its lists of groups shown.
struct ListLook {
    /// Something that the plus button can add. `fill` is given the pointer of the new item, which has the defaults.
    struct Offer {
        QString text;
        std::function<void(Draft&, const std::string& path, const std::string& item)> fill;
    };

    /// Unset, an item is known by its first values.
    std::function<QString(const Value& item, std::size_t index)> title;
    /// Unset, the plus button copies the last item.
    std::function<std::vector<Offer>(const Binding& list)> offers;
    /// An item's most used headings, which come first. If there are any, all but the first start closed.
    std::vector<std::string> leadingHeadings;
    /// Items are open cards, with buttons that move them.
    bool hasCards = false;
    /// Only the item that the subject has chosen is open, and opening another chooses it.
    bool followsChoice = false;
    bool opens = true;
};

QWidget* listEditor(const Binding& binding, const ListLook& look);
/// What the plus button does with an offer.
void addItem(const Binding& list, const ListLook& look, const ListLook::Offer& offer);
/// An entry for each of the look's offers.
void offerItems(QMenu& menu, const Binding& list, const ListLook& look);
/// The name, or "name 2" and so on if one of the items has it.
std::string freeItemName(const Value& items, const std::string& wanted);

} // namespace shotglass
