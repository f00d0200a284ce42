#pragma once
#include "app/editor/common/workspace.h"

namespace shotglass {

/// One problem, and all the files that have it.
struct ProblemGroup {
    struct Cure {
        QString text;
        std::function<void(QWidget* window)> apply;
    };

    /// In the order of their first problems. The workspace tells which are about readability.
    static std::vector<ProblemGroup> of(const Problems& problems, const Workspace& workspace);
    std::vector<std::string> files() const;
    /// What is wrong, as a sentence.
    QString message(const Workspace& workspace) const;
    /// The files, and the field.
    QString where(Workspace& workspace) const;
    std::vector<Cure> cures(Workspace& workspace) const;
    bool operator==(const ProblemGroup&) const = default;

    Problems problems;
    std::optional<Bullet::Concern> concern;
};

} // namespace shotglass
