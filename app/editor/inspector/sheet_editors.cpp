// The controls for an image or a script, and for the fields that cut an image.
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/common/waiting.h"
#include "app/editor/inspector/binding.h"
#include "core/authoring/sheets/proposal.h"
#include "core/preset/document.h"
#include <QDropEvent>
#include <QMimeData>

namespace shotglass {
namespace {

std::string ownerPointer(const Binding& binding) {
    return binding.pointer.substr(0, binding.pointer.rfind('/'));
}

/// The struct that holds the field, which its control tells to be a `T`.
template <class T>
const T* ownerOf(const Binding& binding) {
    const Loaded& loaded = binding.subject->loaded();
    return static_cast<const T*>(valueAt(loaded.kind->root, loaded.preset.get(), ownerPointer(binding)));
}

/// Nothing for a new version of the same sheet, whose cutting the artist has already settled.
Proposal proposalOnChoosing(const Binding& binding, const PicturePtr& image, QWidget* window) {
    if (binding.field->spec.control != Control::Sheet)
        return {};
    const auto* sheet = ownerOf<SheetGrid>(binding);
    if (sheet && sheet->image && sheet->image->cells.empty() && image->cells.empty() &&
        sheet->image->first()->size() == image->first()->size() && sheet->image->frames.size() == image->frames.size())
        return {};
    const Kind& shown = binding.subject->kind();
    const std::string kind = ownerPointer(binding).empty() ? shown.name : fieldAt(shown, ownerPointer(binding))->kind;
    return waitFor(window, "Looking for a grid…", [&] { return proposalFor(kind, image); });
}

void useImage(const Binding& binding, QWidget* window, const std::string& file) {
    const std::optional<ChosenImage> chosen = binding.workspace().imageChoice.choose(window, file);
    if (!chosen)
        return;
    const Proposal proposal = proposalOnChoosing(binding, chosen->picture, window);
    const bool done = binding.subject->edit("Use " + fileName(file), [&](Draft& draft, const std::string& path) {
        draft.refer(path, binding.pointer, chosen->path);
        draft.setAll(path, ownerPointer(binding), proposal.fields);
    });
    if (done && !proposal.summary.empty())
        Q_EMIT binding.workspace().said(qt(fileName(file) + ": " + proposal.summary + "."));
}

void useScript(const Binding& binding, QWidget* window, const std::string& file) {
    Workspace& workspace = binding.workspace();
    if (file.empty() || !workspace.attempt([&] { Loader(workspace.project.host).script(file); }))
        return;
    if (const std::string placed = workspace.imageChoice.place(window, file); !placed.empty())
        binding.subject->edit("Use " + fileName(file), [&](Draft& draft, const std::string& path) {
            draft.refer(path, binding.pointer, placed);
        });
}

class FileButton : public QToolButton {
public:
    explicit FileButton(Binding bound) : binding(std::move(bound)) {
        setProperty("role", "field");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setAcceptDrops(true);
        connect(this, &QToolButton::clicked, this, [this] {
            take(binding.workspace().askForFile(this, takesScript() ? "Choose a BulletML file" : "Choose an image"));
        });
        binding.watch(this, [this](const Value& value) {
            setText(value.isText() ? plainLabel(qt(fileName(value.text()))) : "Choose or drop…");
            if (binding.isMixed())
                setText("Mixed");
        });
    }

private:
    /// With a copy of the binding, since a question to the user may outlast this control.
    void take(const std::string& file) { (takesScript() ? useScript : useImage)(Binding(binding), window(), file); }
    bool takesScript() const { return binding.field->sort == Field::Sort::Script; }
    void dragEnterEvent(QDragEnterEvent* event) override { event->setAccepted(event->mimeData()->urls().size() == 1); }
    void dropEvent(QDropEvent* event) override {
        // Later, so that a question to the user does not hold up the program that the file came from.
        QTimer::singleShot(0, this,
                           [this, file = utf8(event->mimeData()->urls().front().toLocalFile())] { take(file); });
    }

    Binding binding;
};

} // namespace

QWidget* fileControl(const Binding& binding) {
    return new FileButton(binding);
}

QWidget* tagControl(const Binding& binding) {
    QComboBox* box = choiceBox({});
    QObject::connect(box, &QComboBox::activated, box, [binding, box](int index) {
        const std::string tag = index == 0 ? "" : utf8(box->itemText(index));
        binding.subject->edit("Choose a tag", [&](Draft& draft, const std::string& path) {
            draft.set(path, binding.pointer, tag);
            if (!tag.empty())
                draft.set(path, ownerPointer(binding) + pointerTo(&Flipbook::play), true);
        });
    });
    binding.watch(box, [binding, box](const Value& value) {
        QStringList names;
        if (const auto* book = ownerOf<Flipbook>(binding); book && book->image)
            for (const FrameTag& tag : book->allTags())
                names << qt(tag.name);
        names << qt(value.text());
        names.removeDuplicates();
        names.removeAll("");
        box->clear();
        box->addItems(QStringList{"All frames"} + names);
        box->setCurrentIndex(static_cast<int>(names.indexOf(qt(value.text()))) + 1);
    });
    return box;
}

} // namespace shotglass
