#include "app/editor/window/recovery_questions.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include <QFileDialog>
#include <QPushButton>

namespace shotglass {

RecoveryQuestions::RecoveryQuestions(Workspace& shared, Recovery& kept, ProjectSession& openSession)
    : workspace(shared), recovery(kept), session(openSession), text(plainText("", "")), buttons(rowOf({}, 8)) {
    setObjectName("banner");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    text->setAccessibleName("Question");
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* row = rowOf({text, buttons}, 8);
    boxOf(row)->setStretch(0, 1);
    row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    row->setFixedHeight(2 * fontMetrics().lineSpacing());
    addWidget(row);
    connect(&workspace.project, &Project::changed, this, &RecoveryQuestions::refresh);
    connect(&workspace.previews, &Previews::turned, this, [this](bool isOn) {
        asksAboutPreviews = asksAboutPreviews && !isOn;
        refresh();
    });
}

void RecoveryQuestions::startWithoutPreviews() {
    asksAboutPreviews = true;
    workspace.previews.turn(false);
}

void RecoveryQuestions::refresh() {
    const QString before = shown.text;
    shown = nextQuestion();
    setVisible(!shown.text.isEmpty());
    if (shown.text == before)
        return;
    text->setText(shown.text);
    removeChildren(buttons);
    for (std::size_t i = 0; i < shown.answers.size(); ++i) {
        auto* button = new QPushButton(plainLabel(shown.answers[i].label));
        connect(button, &QPushButton::clicked, this, [this, i] {
            // A copy, since the answer may bring up another question.
            const Answer answer = shown.answers.at(i);
            answer.act();
            refresh();
        });
        buttons->layout()->addWidget(button);
    }
}

RecoveryQuestions::Question RecoveryQuestions::nextQuestion() {
    Project& project = workspace.project;
    if (project.disk.rootIsGone())
        return aboutLostFolder();
    if (!recovery.orphans().empty())
        return aboutOrphan(recovery.orphans().front());
    if (!project.conflicts().empty()) {
        const std::string path = *project.conflicts().begin();
        return {qt(project.shortPath(path)) + " has changed on disk, and has unsaved edits here.",
                {{"Keep Mine", [&project, path] { project.resolve(path, true); }},
                 {"Load from Disk", [&project, path] { project.resolve(path, false); }}}};
    }
    if (asksAboutPreviews && !workspace.previews.areOn())
        return {"Shotglass ended while it was starting last time, so it has opened without previews.",
                {{"Show Previews", [this] { workspace.previews.turn(true); }},
                 {"Keep Them Off", [this] { asksAboutPreviews = false; }}}};
    return {};
}

std::string RecoveryQuestions::askForNewPlace(const std::string& oldFolder) {
    return utf8(QFileDialog::getExistingDirectory(window(), "Where Is " + qt(fileName(oldFolder)) + " Now?",
                                                  qt(folderOf(oldFolder))));
}

void RecoveryQuestions::askToDiscard(const std::string& store, const std::vector<std::string>& paths) {
    PlainMessageBox box(QMessageBox::Warning, "Discard These Edits?",
                        "The unsaved edits to these files will be gone for good.\n\n" +
                            fileList(workspace.project, paths),
                        QMessageBox::Discard | QMessageBox::Cancel, window());
    box.setDefaultButton(QMessageBox::Cancel);
    if (box.exec() == QMessageBox::Discard)
        recovery.discard(store);
}

RecoveryQuestions::Question RecoveryQuestions::aboutLostFolder() {
    const std::string old = workspace.project.root();
    const std::string renamed = workspace.project.disk.renamedRoot();
    Question question{"The project's folder, " + qt(old) + ", has been moved or deleted. Your edits are still open."};
    if (!renamed.empty()) {
        question.text = "The project's folder has been renamed from " + qt(fileName(old)) + " to " +
                        qt(fileName(renamed)) + ". Your edits are still open.";
        question.answers.push_back({"Follow It", [this, renamed] { session.followTo(renamed); }});
    }
    question.answers.push_back({"Choose Its New Place…", [this, old] { session.followTo(askForNewPlace(old)); }});
    return question;
}

RecoveryQuestions::Question RecoveryQuestions::aboutOrphan(const Recovery::Orphan& orphan) {
    const std::string store = orphan.file;
    const std::string old = orphan.edits.project();
    const std::vector<std::string> paths = orphan.edits.pathsIn(workspace.project.root());
    constexpr std::size_t mostNamed = 3;
    const QString files = fileList(workspace.project, paths, mostNamed).replace('\n', ", ");
    const auto restore = [this, store] { workspace.attempt([&] { recovery.restore(store); }); };
    const Answer discard{"Discard Them", [this, store, paths] { askToDiscard(store, paths); }};
    if (orphan.hasProject)
        return {"Shotglass ended with unsaved edits to " + files + ".", {{"Restore Them", restore}, discard}};

    const auto locate = [this, restore, old] {
        if (session.switchTo(askForNewPlace(old)))
            restore();
    };
    const Answer later{"Later", [this, store] { recovery.passOver(store); }};
    return {"There are unsaved edits to " + files + " from " + qt(old) + ", which is no longer there.",
            {{"Restore Them Here", restore}, {"Find the Project…", locate}, discard, later}};
}

} // namespace shotglass
