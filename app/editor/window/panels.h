#pragma once
#include "app/editor/view/panel.h"

namespace shotglass {

/// Owns the effects' panels, and knows which of them the user is working in.
class Panels : public QObject {
public:
    explicit Panels(Workspace& shared);
    ~Panels() override;

    const std::vector<Panel*>& all() const { return panels; }
    /// Null if the kind is not an effect.
    Panel* forKind(const std::string& kind) const;
    Panel& arena() const;
    Panel& active() const;

    /// It gets the keys too.
    void bringToFront(Panel& panel);
    /// Brings a panel to the front, and selects its presets.
    void turnTo(Panel& panel);
    /// The first preset must be an effect. Those of another kind are only selected.
    void show(const std::vector<std::string>& paths, const std::string& pointer);
    void playReplay(const std::string& file);

private:
    void makeActive(Panel& panel);
    void noteUseOf(const QWidget* widget);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Workspace& workspace;
    std::vector<Panel*> panels;
    Panel* lastUsed = nullptr;
};

} // namespace shotglass
