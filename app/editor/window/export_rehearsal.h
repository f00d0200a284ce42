#pragma once
#include "app/editor/common/workspace.h"

namespace shotglass {

/// Plans an export on another thread, with the unsaved edits, and writes nothing. That tells what it would lose or warn
/// of, for all its presets.
class ExportRehearsal : public QObject {
public:
    explicit ExportRehearsal(Workspace& shared);
    ~ExportRehearsal() override { cancel(); }

    /// Takes the place of any earlier one.
    void rehearse(const ExportJob& wanted);
    void cancel();

    std::function<void(const Problems&)> found;

private:
    void begin();

    Workspace& workspace;
    ExportJob job;
    QTimer pause;
    std::shared_ptr<std::atomic<bool>> cancelled;
};

} // namespace shotglass
