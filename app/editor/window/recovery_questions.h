#pragma once
#include "app/editor/window/project_session.h"
#include <QLabel>

namespace shotglass {

/// A bar that asks, one question at a time, about a lost folder, a crash, or a file that changed under unsaved edits.
class RecoveryQuestions : public QToolBar {
public:
    RecoveryQuestions(Workspace& shared, Recovery& kept, ProjectSession& openSession);

    /// Turns the previews off, and asks whether to show them.
    void startWithoutPreviews();
    /// Shows the most pressing question, or hides the bar.
    void refresh();

private:
    struct Answer {
        QString label;
        std::function<void()> act;
    };
    struct Question {
        QString text;
        std::vector<Answer> answers;
    };

    Question nextQuestion();
    Question aboutLostFolder();
    Question aboutOrphan(const Recovery::Orphan& orphan);
    std::string askForNewPlace(const std::string& oldFolder);
    void askToDiscard(const std::string& store, const std::vector<std::string>& paths);

    Workspace& workspace;
    Recovery& recovery;
    ProjectSession& session;
    QLabel* text;
    QWidget* buttons;
    Question shown;
    bool asksAboutPreviews = false;
};

} // namespace shotglass
