#pragma once
#include "app/editor/common/workspace.h"
#include "app/project/recovery.h"
#include <QLabel>
#include <QPushButton>
#include <QToolBar>

namespace shotglass {

/// A bar that asks about recovered edits and about conflicts with the disk, without blocking the window.
class Banner : public QToolBar {
public:
    Banner(Workspace& shared, Recovery& store);

    void refresh();

private:
    void answer(bool keep);

    Workspace& workspace;
    Recovery& recovery;
    QLabel* question;
    QPushButton* yes = new QPushButton;
    QPushButton* no = new QPushButton;
};

} // namespace shotglass
