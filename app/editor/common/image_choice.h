#pragma once
#include "app/project/images.h"

class QWidget;

namespace shotglass {

class Workspace;

struct ChosenImage {
    std::string path;
    PicturePtr picture;
};

/// Asks whether an image from outside the project is copied or linked to, until the user gives a standing answer.
class ImageChoice {
public:
    explicit ImageChoice(Workspace& shared) : workspace(shared) {}

    /// The path under which the project will use an image. Empty if the user cancels, or if the copy fails.
    std::string place(QWidget* window, const std::string& file);
    /// Reads an image and then places it, so that a bad one is refused before anything is asked or copied.
    std::optional<ChosenImage> choose(QWidget* window, const std::string& file);
    void answerFromNowOn(bool copies) { standingAnswer = copies; }

private:
    std::optional<bool> askWhetherToCopy(QWidget* window, const std::string& file);

    Workspace& workspace;
    std::optional<bool> standingAnswer;
};

} // namespace shotglass
