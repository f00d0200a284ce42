#include "app/editor/bullet/bullet_dialogs.h"
#include "app/editor/bullet/variations.h"
#include "app/editor/common/layouts.h"
#include "app/editor/controls/number_field.h"
#include "app/editor/inspector/binding.h"
#include "app/project/files.h"
#include "core/base/text.h"
#include "core/bullet/bullet_draw.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace shotglass {
namespace {

constexpr std::size_t largestFamily = 2000;

QDialogButtonBox* addButtons(QDialog& dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    return buttons;
}

class FamilyDialog : public QDialog {
public:
    FamilyDialog(Workspace& shared, QWidget* parent)
        : QDialog(parent), workspace(shared), axes{shapeVariations(shared), rampVariations(shared), hueVariations()} {
        setWindowTitle("New Bullet Family");
        if (axes[0].size() > fieldOf(&Bullet::shape).choices.size())
            axes[1].push_back(ownColorsVariation());
        if (workspace.selection().size() == 1 && isSoundOwnBullet(workspace.firstSelected()))
            startFrom(workspace.firstSelected());
        QWidget* columns = rowOf({}, 8);
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            const QString title = std::array{"Shapes", "Ramps", "Hues"}[axis];
            lists[axis] = tickList(axis);
            lists[axis]->setAccessibleName(title);
            columns->layout()->addWidget(columnOf({plainText(title), lists[axis]}));
        }
        picture->setFixedSize(pictureSide, pictureSide);
        columns->layout()->addWidget(picture);
        folder->setText(qt(referenceFromFolder(workspace.project.root(), workspace.project.folderFor(Bullet::kind))));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(columns);
        layout->addWidget(labelled("Folder", folder));
        create = addButtons(*this)->button(QDialogButtonBox::Ok);
        folder->setFocus();
        folder->selectAll();
        preview();
    }

private:
    static constexpr int pictureSide = 320;
    using Member = std::array<const BulletVariant*, 3>;

    /// The next family is usually the last one in another hue.
    static inline std::array<std::set<std::string>, 3> ticked{{{"orb"}, {"hole"}, {"red"}}};

    bool isSoundOwnBullet(const std::string& path) const {
        return !isStock(path) && workspace.load(path)->as<Bullet>() && !hasErrors(workspace.load(path)->problems);
    }

    /// The members are then copies of a bullet, whose own shape and ramp are ticked.
    void startFrom(const std::string& bullet) {
        starter = bullet;
        setWindowTitle("New Family of " + Workspace::titleOf(bullet));
        const BulletVariant unchanged{"as it is", [](Bullet&) {}, [](Draft&, const std::string&) {}};
        for (BulletVariants& axis : std::span(axes).first(2))
            axis.insert(axis.begin(), unchanged);
    }

    bool isUnchanged(std::size_t axis, const BulletVariant* variation) const {
        return !isStock(starter) && axis < 2 && variation == axes[axis].data();
    }

    std::string nameOf(const Member& member) const {
        std::vector<std::string> words{isUnchanged(0, member[0]) ? presetName(starter) : member[0]->name};
        if (!isUnchanged(1, member[1]))
            words.push_back(member[1]->name);
        words.push_back(member[2]->name);
        return join(words, "-");
    }

    QListWidget* tickList(std::size_t axis) {
        auto* list = new QListWidget;
        list->setSelectionMode(QAbstractItemView::MultiSelection);
        list->setFixedWidth(120);
        for (const BulletVariant& variation : axes[axis]) {
            auto* item = new QListWidgetItem(qt(variation.name), list);
            item->setSelected(isUnchanged(axis, axes[axis].data()) ? isUnchanged(axis, &variation)
                                                                   : ticked[axis].contains(variation.name));
            item->setFlags(item->flags() & ~Qt::ItemIsUserCheckable);
            item->setCheckState(item->isSelected() ? Qt::Checked : Qt::Unchecked);
        }
        connect(list, &QListWidget::itemSelectionChanged, this, [=, this] {
            for (int i = 0; i < list->count(); ++i)
                list->item(i)->setCheckState(list->item(i)->isSelected() ? Qt::Checked : Qt::Unchecked);
            std::set<std::string> names;
            for (const QListWidgetItem* item : list->selectedItems())
                names.insert(utf8(item->text()));
            if (!isUnchanged(axis, axes[axis].data()))
                ticked[axis] = names;
            preview();
        });
        return list;
    }

    std::vector<Member> members() const {
        std::vector<Member> all{{}};
        for (std::size_t axis = 0; axis < axes.size(); ++axis) {
            std::vector<Member> varied;
            for (Member member : all)
                for (int i = 0; i < lists[axis]->count(); ++i) {
                    member[axis] = &axes[axis][i];
                    if (lists[axis]->item(i)->isSelected())
                        varied.push_back(member);
                }
            all = std::move(varied);
        }
        return all;
    }

    void preview() {
        const std::vector<Member> all = members();
        create->setEnabled(!all.empty() && all.size() <= largestFamily);
        create->setText(all.size() > largestFamily ? QString("At most %1").arg(largestFamily)
                                                   : QString("Create %1").arg(all.size()));
        const int pixels = static_cast<int>(pictureSide * devicePixelRatioF());
        const int across = std::max(4, static_cast<int>(std::ceil(std::sqrt(all.size()))));
        DrawList list{Int2(pixels)};
        list.background = Color::hex(0x0c0d13);
        list.camera = {Vec2(0), 1.0 * pixels / across};
        BulletDraw batch;
        for (int i = 0; i < std::ssize(all) && all.size() <= largestFamily; ++i) {
            Bullet bullet = *workspace.preview(starter)->as<Bullet>();
            for (const BulletVariant* variation : all[i])
                variation->preview(bullet);
            batch.addUpright(stillFitting(std::move(bullet), 1), Vec2(Int2(i % across, i / across)) + 0.5);
        }
        list.add(std::move(batch));
        workspace.offscreen.run(
            this, [list, &offscreen = workspace.offscreen] { return toQImage(offscreen.draw(list)); },
            [this](const auto& image) {
                QPixmap shown = QPixmap::fromImage(image.get());
                shown.setDevicePixelRatio(devicePixelRatioF());
                picture->setPixmap(shown);
            });
    }

    void accept() override {
        const std::string place = absolutePath(joinPath(workspace.project.root(), utf8(folder->text().trimmed())));
        std::vector<std::string> made;
        const bool done = workspace.edit("New bullet family", [&](Draft& draft) {
            if (!(place + "/").starts_with(workspace.project.root() + "/"))
                throw Error(place, "is outside the project; name a folder inside it");
            for (const Member& member : members()) {
                made.push_back(draft.create(place, nameOf(member), draft.document(starter), starter));
                for (const BulletVariant* variation : member)
                    variation->apply(draft, made.back());
            }
        });
        if (!done)
            return;
        Q_EMIT workspace.showRequested(made);
        QDialog::accept();
    }

    Workspace& workspace;
    std::string starter = findKind(Bullet::kind)->starter;
    std::array<BulletVariants, 3> axes;
    std::array<QListWidget*, 3> lists{};
    QLabel* picture = new QLabel;
    QLineEdit* folder = new QLineEdit;
    QPushButton* create = nullptr;
};

} // namespace

void askForFamily(Workspace& workspace, QWidget* parent) {
    auto* dialog = new FamilyDialog(workspace, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void askForHueShift(Workspace& workspace, QWidget* parent) {
    PathSet folders;
    for (const std::string& path : workspace.selection())
        folders.insert(folderOf(path));
    std::vector<std::string> paths = workspace.project.presets(Bullet::kind);
    std::erase_if(paths, [&](const std::string& path) { return !folders.contains(folderOf(path)); });
    if (paths.empty())
        return Q_EMIT workspace.complained(
            "Select a bullet of the project first: the hue of all bullets in its folder is shifted.");
    std::map<std::string, double> hues;
    for (const std::string& path : paths)
        hues[path] = memberOf(workspace.project.current(path).document, &Bullet::hue).number();
    const auto shift = [&workspace, hues, gesture = Project::newGesture()](double degrees, int) {
        workspace.edit(
            "Shift hue",
            [&](Draft& draft) {
                for (const auto& [path, hue] : hues)
                    draft.set(path, pointerTo(&Bullet::hue),
                              degrees == 0 ? hue : std::round(glm::mod(hue + degrees, 360.0) * 1e6) / 1e6);
            },
            gesture);
    };
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QString("Shift the Hue of %1 Bullets").arg(paths.size()));
    dialog->setMinimumWidth(420);
    auto* amount = new NumberField({.min = -180, .max = 180, .unit = "°"}, false);
    amount->edited = shift;
    (new QVBoxLayout(dialog))->addWidget(labelled("Shift by", amount));
    addButtons(*dialog)->button(QDialogButtonBox::Ok)->setFocus();
    QObject::connect(dialog, &QDialog::rejected, dialog, [shift] { shift(0, 0); });
    dialog->open();
}

} // namespace shotglass
