#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/pattern/pattern_editor.h"
#include "core/sprite/sprite.h"

namespace shotglass {
namespace {

/// The sprites that have each name.
std::map<std::string, QStringList> socketNamesOf(Workspace& workspace) {
    std::map<std::string, QStringList> owners;
    for (const std::string& path : workspace.available(Sprite::kind))
        for (const Value& socket : memberOf(workspace.project.loader.document(path), &Sprite::sockets).items())
            owners[memberOf(socket, &Socket::name).text()] << Workspace::titleOf(path);
    owners.erase("");
    return owners;
}

void offerSocketNames(QMenu& menu, const Binding& binding) {
    constexpr qsizetype mostOwnersNamed = 3;
    menu.addAction("None: from the middle", [binding] { binding.set(""); });
    const std::map<std::string, QStringList> all = socketNamesOf(binding.workspace());
    for (auto [name, owners] : all) {
        owners.removeDuplicates();
        const QString whose =
            owners.mid(0, mostOwnersNamed).join(", ") + (owners.size() > mostOwnersNamed ? ", …" : "");
        menu.addAction(plainLabel(qt(name).simplified() + " (" + whose + ")"),
                       [binding, chosen = name] { binding.set(chosen); });
    }
    if (all.empty())
        menu.addAction("Add sockets in a sprite's Sockets view")->setEnabled(false);
}

} // namespace

QWidget* socketNameEditor(const Binding& binding) {
    QToolButton* button = iconButton("open", "Choose a socket", {});
    QObject::connect(button, &QToolButton::clicked, button,
                     [=] { popUpMenu(button, [&](QMenu& menu) { offerSocketNames(menu, binding); }); });
    QWidget* line = controlFor(binding);
    line->setAccessibleName(qt(binding.field->label()));
    return labelled(line->accessibleName(), rowOf({line, button}, 0), resetButton(binding));
}

} // namespace shotglass
