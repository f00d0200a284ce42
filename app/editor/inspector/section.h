#pragma once
#include <QToolButton>

namespace shotglass {

/// A heading that folds its body away. The body is built when it is first opened.
class Section : public QWidget {
public:
    enum class Level { Heading, Group };

    /// `key` names it, to remember whether the user has opened it. Those with one key open together.
    Section(const QString& title, Level level, const std::string& key, bool opensFirst,
            std::function<QWidget*()> buildBody);

    void open() { setOpen(true); }
    void setOpen(bool isOpen) {
        isKeptOpen = isOpen;
        header->setChecked(isOpen);
    }
    /// Calls `act` when the user opens it.
    void whenOpened(const std::function<void()>& act);
    void setTitle(const QString& title);
    void addButton(QWidget* button);

private:
    class Header;
    void showEvent(QShowEvent* event) override;

    bool& isKeptOpen;
    QToolButton* header;
    QWidget* top;
    QWidget* body = nullptr;
};

} // namespace shotglass
