#include "app/editor/common/image_choice.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/waiting.h"
#include "app/editor/common/workspace.h"
#include "app/project/adopt.h"
#include "app/project/files.h"
#include <QCheckBox>
#include <QPushButton>

namespace shotglass {

std::optional<bool> ImageChoice::askWhetherToCopy(QWidget* window, const std::string& file) {
    PlainMessageBox box(QMessageBox::Question, "Copy or Link?",
                        qt(fileName(file)) +
                            " is outside the project.\n\n"
                            "A copy goes wherever the project goes, but does not follow the original.\n"
                            "A link shows each save of the original at once, but others need that file too.",
                        QMessageBox::Cancel, window);
    QPushButton* copy = box.addButton("&Copy into the Project", QMessageBox::AcceptRole);
    const QPushButton* link = box.addButton("&Link to It", QMessageBox::AcceptRole);
    box.setDefaultButton(copy);
    box.setCheckBox(new QCheckBox("&Do the same until I quit"));
    box.exec();
    if (box.clickedButton() != copy && box.clickedButton() != link)
        return std::nullopt;
    if (box.checkBox()->isChecked())
        answerFromNowOn(box.clickedButton() == copy);
    return box.clickedButton() == copy;
}

std::string ImageChoice::place(QWidget* window, const std::string& file) {
    std::string path = absolutePath(file);
    if (liesWithin(path, workspace.project.root()))
        return path;
    const std::optional<bool> copies = standingAnswer ? standingAnswer : askWhetherToCopy(window, path);
    const bool isPlaced = copies && workspace.attempt([&] {
        if (*copies)
            path = copyIntoProject(workspace.project, path);
    });
    return isPlaced ? path : "";
}

std::optional<ChosenImage> ImageChoice::choose(QWidget* window, const std::string& file) {
    ChosenImage chosen;
    const auto read = [&] { return Loader(workspace.project.host).picture(file); };
    if (!file.empty() &&
        workspace.attempt([&] { chosen.picture = waitFor(window, "Reading " + qt(fileName(file)) + "…", read); }))
        chosen.path = place(window, file);
    return chosen.path.empty() ? std::nullopt : std::optional(chosen);
}

} // namespace shotglass
