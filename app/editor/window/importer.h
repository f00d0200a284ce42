#pragma once
#include "app/editor/window/project_session.h"

namespace shotglass {

/// Brings artists' files and other projects' presets into the project, from a dialog or a drop on the window.
class Importer : public QObject {
public:
    Importer(QWidget& target, Workspace& shared, Panels& allPanels, ProjectSession& openSession);

    void askForFiles();

private:
    template <class Read>
    auto readInBackground(const std::string& file, Read read);
    std::vector<std::string> kindsOfArt(const std::string& file);
    std::vector<std::string> filesToImport(const QStringList& given, const std::string& kind);
    void takeFile(const std::string& file, const std::string& preferredKind);
    void importArt(const std::string& file, const std::string& kind);
    bool eventFilter(QObject* watched, QEvent* event) override;

    QWidget& window;
    Workspace& workspace;
    Panels& panels;
    ProjectSession& session;
};

} // namespace shotglass
