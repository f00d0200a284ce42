#include "app/editor/inspector/list_editor.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/inspector/section.h"
#include "core/base/text.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

constexpr std::size_t rowsAtOnce = 32;

/// An item's name or its first few values, to tell it from the others.
QString summary(const Value& item) {
    if (!item["name"].text().empty())
        return qt(item["name"].text()).simplified();
    QStringList words;
    for (const auto& [key, value] : item.members())
        if (const std::string word = presetName((value.isText() ? value : value["name"]).text());
            !word.empty() && words.size() < 2)
            words << qt(word).simplified();
    if (const auto& members = item.members(); words.isEmpty() && !members.empty() && members[0].second.isNumber())
        return qt(members[0].first + " " + numberText(members[0].second.number()));
    return words.join(", ");
}

void changeItems(const Binding& list, const std::string& label, const std::function<void(Value::Array&)>& change) {
    list.subject->editList(label + " in " + lowerCase(list.field->label()), list.pointer, [&](Value::Array& items) {
        if (items.size() == list.value().items().size())
            change(items);
    });
}

void removeItem(const Binding& list, std::size_t index) {
    changeItems(list, "Remove",
                [=](Value::Array& items) { items.erase(items.begin() + static_cast<std::ptrdiff_t>(index)); });
}

/// The subject's choice goes along with its item.
void moveItem(const Binding& list, std::size_t from, std::size_t to) {
    changeItems(list, to < from ? "Move up" : "Move down",
                [=](Value::Array& items) { std::swap(items[from], items[to]); });
    if (list.subject->chosen() == list.item(from).pointer)
        list.subject->choose(list.item(to).pointer);
}

QToolButton* itemMenu(const Binding& list, std::size_t index, const ListLook& look) {
    QToolButton* button = iconButton("more", "Duplicate, move or remove", {});
    QObject::connect(button, &QToolButton::clicked, button, [=] {
        popUpMenu(button, [&](QMenu& menu) {
            const auto at = static_cast<std::ptrdiff_t>(index);
            menu.addAction("Duplicate", [=] {
                changeItems(list, "Duplicate",
                            [=](Value::Array& items) { items.insert(items.begin() + at, Value(items[index])); });
                if (look.followsChoice)
                    list.subject->choose(list.item(index + 1).pointer);
            });
            menu.addAction("Move up", [=] { moveItem(list, index, index - 1); })->setEnabled(index > 0);
            menu.addAction("Move down", [=] { moveItem(list, index, index + 1); })
                ->setEnabled(index + 1 < list.value().items().size());
            menu.addAction("Remove", [=] { removeItem(list, index); });
        });
    });
    return button;
}

void makeCard(Section* section, const Binding& list, std::size_t index) {
    section->setProperty("role", "card");
    section->setAttribute(Qt::WA_StyledBackground);
    QToolButton* up = iconButton("up", "Move up", [=] { moveItem(list, index, index - 1); });
    QToolButton* down = iconButton("down", "Move down", [=] { moveItem(list, index, index + 1); });
    for (QToolButton* button : {up, down}) {
        button->setIconSize({12, 12});
        section->addButton(button);
    }
    list.watch(section, [=](const Value& items) {
        up->setEnabled(index > 0);
        down->setEnabled(index + 1 < items.items().size());
    });
}

void tieToChoice(Section* section, const Binding& list, std::size_t index) {
    Subject* subject = list.subject;
    const auto follow = [=] {
        bool isAnyChosen = false;
        for (std::size_t i = 0; i < list.value().items().size(); ++i)
            isAnyChosen = isAnyChosen || subject->chosen() == list.item(i).pointer;
        section->setOpen(isAnyChosen ? subject->chosen() == list.item(index).pointer : index == 0);
    };
    section->whenOpened([=] { subject->choose(list.item(index).pointer); });
    QObject::connect(subject, &Subject::chose, section, follow);
    QObject::connect(subject, &Subject::changed, section, [=, kind = &subject->kind()](bool isAnotherPreset) {
        if (isAnotherPreset && kind == &subject->kind())
            follow();
    });
    follow();
}

QWidget* itemEditor(const Binding& list, std::size_t index, const ListLook& look) {
    const Binding item = list.item(index);
    const QString number = QString::number(index + 1);
    if (item.field->sort == Field::Sort::Reference)
        return rowOf({referenceRow(item, number), iconButton("remove", "Remove", [=] { removeItem(list, index); })}, 0);
    if (item.field->sort != Field::Sort::Group)
        return labelled(number, controlFor(item), itemMenu(list, index, look));
    const bool opens = (index == 0 || look.hasCards) && !list.subject->editor().startsFolded &&
                       list.field->spec.control != Control::Folded;
    auto* section = new Section(number, look.followsChoice ? Section::Level::Heading : Section::Level::Group,
                                list.subject->kind().name + item.pointer, opens,
                                [item, look] { return membersEditor(item, look.leadingHeadings); });
    if (look.hasCards)
        makeCard(section, list, index);
    if (look.followsChoice)
        tieToChoice(section, list, index);
    section->addButton(itemMenu(list, index, look));
    item.watch(section, [=](const Value& value) {
        section->setTitle(look.title && value.isObject() ? look.title(value, index) : number + "  " + summary(value));
    });
    return section;
}

QWidget* itemsEditor(const Binding& list, const ListLook& look) {
    QWidget* rows = columnOf({}, 2);
    auto* more = new QToolButton;
    more->setText("Show more");
    more->setObjectName("more of " + qt(list.pointer));
    QWidget* body = columnOf({rows, more}, 2);
    const auto shown = std::make_shared<std::size_t>(rowsAtOnce);
    const auto fill = [=](const Value& value) {
        const int wanted = static_cast<int>(std::min(value.items().size(), *shown));
        if (rows->layout()->count() > wanted)
            removeChildren(rows);
        for (int i = rows->layout()->count(); i < wanted; ++i) {
            QWidget* editor = itemEditor(list, i, look);
            editor->setObjectName(qt(list.item(i).pointer));
            rows->layout()->addWidget(editor);
        }
        more->setVisible(value.items().size() > *shown);
    };
    QObject::connect(more, &QToolButton::clicked, more, [=] {
        *shown += rowsAtOnce;
        fill(list.value());
    });
    list.watch(body, fill);
    return body;
}

} // namespace

void addItem(const Binding& list, const ListLook& look, const ListLook::Offer& offer) {
    const bool done =
        list.subject->edit("Add to " + lowerCase(list.field->label()), [&](Draft& draft, const std::string& path) {
            Value::Array items = draft.get(path, list.pointer).items();
            // A copy of the last one is a better start than the defaults.
            items.push_back(items.empty() || offer.fill ? list.field->item->fallback : Value(items.back()));
            draft.set(path, list.pointer, items);
            if (offer.fill)
                offer.fill(draft, path, list.item(items.size() - 1).pointer);
        });
    const std::string added = list.item(list.value().items().size() - 1).pointer;
    if (done && look.followsChoice)
        list.subject->choose(added);
    else if (done && look.offers)
        // Later, since that builds the inspector anew, with the button that was clicked.
        QTimer::singleShot(0, list.subject, [list, added] { Q_EMIT list.subject->revealWanted(added); });
}

void offerItems(QMenu& menu, const Binding& list, const ListLook& look) {
    for (const ListLook::Offer& offer : look.offers(list))
        menu.addAction(offer.text, [=] { addItem(list, look, offer); });
}

std::string freeItemName(const Value& items, const std::string& wanted) {
    std::string name = wanted;
    const auto hasName = [&](const Value& item) {
        return lowerCase(std::string(trimmed(item["name"].text()))) == name;
    };
    for (int number = 2; std::ranges::any_of(items.items(), hasName); ++number)
        name = wanted + " " + std::to_string(number);
    return name;
}

QWidget* listEditor(const Binding& binding, const ListLook& look) {
    auto* section =
        new Section("", Section::Level::Group, binding.subject->kind().name + binding.pointer,
                    look.opens && !binding.subject->editor().startsFolded, [=] { return itemsEditor(binding, look); });
    QToolButton* plus = iconButton("add", "Add to " + qt(binding.field->key), {});
    QObject::connect(plus, &QToolButton::clicked, plus, [=] {
        section->open();
        if (!look.offers)
            return addItem(binding, look, {});
        if (const std::vector<ListLook::Offer> offers = look.offers(binding); offers.size() == 1)
            return addItem(binding, look, offers.front());
        popUpMenu(plus, [&](QMenu& menu) { offerItems(menu, binding, look); });
    });
    section->addButton(plus);
    binding.watch(section, [=](const Value& value) {
        section->setTitle(QString("%1 (%2)").arg(qt(binding.field->label())).arg(value.items().size()));
    });
    return section;
}

QWidget* listEditor(const Binding& binding) {
    constexpr int longestOpenList = 1024;
    return listEditor(binding, {.opens = binding.field->spec.longest <= longestOpenList});
}

QWidget* closedListEditor(const Binding& binding) {
    return listEditor(binding, {.opens = false});
}

} // namespace shotglass
