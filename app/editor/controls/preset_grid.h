#pragma once
#include "app/editor/common/workspace.h"
#include <QListView>

namespace shotglass {

/// Thumbnails of presets under headings that fold.
class PresetGrid : public QListView {
public:
    struct Group {
        QString title;
        std::string folder; ///< Empty for stock.
        std::vector<std::string> paths;
        bool operator==(const Group&) const = default;
    };
    struct Row {
        std::size_t group;
        std::string path; ///< Empty for the heading.
    };
    static constexpr const char* dragType = "application/x-shotglass-presets";

    explicit PresetGrid(Workspace& shared);

    void showGroups(std::vector<Group> shown);
    /// Shows only what has each of these words in its name, folder or kind.
    void search(const QString& words);
    std::vector<std::string> selectedPaths() const;
    void selectPaths(const std::vector<std::string>& paths);
    const Row* rowAt(const QModelIndex& index) const { return index.isValid() ? &rows[index.row()] : nullptr; }
    const Group& groupOf(const Row& row) const { return groups[row.group]; }
    /// Scrolls to a preset, and gives its rectangle in the viewport; empty if it is not listed.
    QRect placeOf(const std::string& path);

    /// The titles of the groups that are folded.
    std::set<QString> folded;
    /// Called when the user, not the program, has chosen presets.
    std::function<void()> picked;
    /// Called when the highlight may have changed with nothing picked, as by a drag or a search.
    std::function<void()> settled = [] {};

private:
    class Model;
    class Delegate;
    void rebuild();
    void toggle(const QModelIndex& heading);
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    Workspace& workspace;
    Model* list;
    std::vector<Group> groups;
    std::vector<Row> rows;
    QStringList wanted;
};

std::vector<std::string> draggedPresets(const QMimeData& data);

} // namespace shotglass
