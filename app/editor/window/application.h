#pragma once
#include <QApplication>

namespace shotglass {

/// Keeps the editor running, with its edits, when an event's handler throws.
class Application : public QApplication {
    Q_OBJECT

public:
    Application(int& argc, char** argv);

    bool notify(QObject* receiver, QEvent* event) override;

Q_SIGNALS:
    void failed(const QString& explanation);
};

} // namespace shotglass
