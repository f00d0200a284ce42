#pragma once
#include "app/editor/controls/number_field.h"
#include "app/editor/window/exporting.h"
#include "app/export/targets/targets.h"

class QCheckBox;

namespace shotglass {

/// The export dialog's rows for the options of a job.
class ExportForm : public QWidget {
public:
    /// It starts from the last export's options, but for those that suit only that export's presets, and from what the
    /// views show: their palette, their range of ticks and their replay.
    ExportForm(Workspace& workspace, const std::vector<std::string>& presets, std::optional<TickRange> ticks,
               const std::optional<WatchedReplay>& watched);

    /// Shows the options that matter to a job's target, for these presets, and gives the job with them. A
    /// hidden option stays at its default.
    ExportJob fitTo(ExportJob job, const TakenPresets& presets);
    /// Left, top, width and height, as a job holds them.
    void cropTo(glm::ivec4 crop);
    /// For while the number of frames is left to the effect: shows the tick at which they end.
    void showEnd(int tick);
    /// A message of the command's as a sentence, with the rows' labels in place of its flags.
    QString withLabels(const std::string& message) const;

    std::function<void()> edited;

private:
    struct Option {
        const Field* field;
        QString label;
        QWidget* row;
        std::function<void(ExportJob&)> store;
    };

    void addOption(const Field& field, const QString& label, QWidget* control, std::function<void(ExportJob&)> store,
                   QWidget* trailing = nullptr);
    template <class Number>
    NumberField* addNumber(const QString& label, Number ExportJob::*member);
    void addFlag(const QString& label, bool ExportJob::*member);
    void addSize();
    void addCrop();
    void addPlayer(const std::optional<WatchedReplay>& watched);
    void addPalette(const Workspace& workspace);
    void addBackground(Workspace& workspace);
    void addTime();
    QCheckBox* checkBox() const;
    NumberField* numberFor(const Field& field);
    /// Works out the frames from the last tick, or the other way round, whichever the user set last.
    void reconcileLength(ExportJob& job);

    ExportJob initial;
    std::vector<Option> options;
    /// Unset while it is the target's usual one, so that it follows the target.
    std::optional<Color> background = initial.background;
    Color usualBackground;
    QWidget* transparentRow = nullptr;
    NumberField* frameWidth = nullptr;
    std::array<NumberField*, 4> cropFields{};
    NumberField* firstTick = nullptr;
    NumberField* lastTick = nullptr;
    NumberField* frames = nullptr;
    bool keepsLastTick = false;
};

} // namespace shotglass
