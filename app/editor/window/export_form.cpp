#include "app/editor/window/export_form.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/color_button.h"
#include "app/editor/inspector/binding.h"
#include "app/export/targets/footage.h"
#include "core/palette/palette.h"
#include <QCheckBox>
#include <QRegularExpression>

namespace shotglass {

ExportForm::ExportForm(Workspace& workspace, const std::vector<std::string>& presets, std::optional<TickRange> ticks,
                       const std::optional<WatchedReplay>& watched)
    : initial(workspace.lastExport()) {
    initial.start = 0;
    initial.frames = 0;
    if (initial.presets != presets) {
        initial.scale = 1;
        initial.columns = 0;
        initial.crop = glm::ivec4(0);
    }
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);

    // In the order of ExportJob::Layout.
    QComboBox* layout = choiceBox({"JSON array", "Aseprite, for Phaser", "PixiJS"});
    layout->setCurrentIndex(static_cast<int>(initial.layout));
    connect(layout, &QComboBox::currentIndexChanged, this, [this] { edited(); });
    addOption(fieldOf(&ExportJob::layout), "Layout", layout,
              [layout](ExportJob& job) { job.layout = static_cast<ExportJob::Layout>(layout->currentIndex()); });
    QComboBox* platform = choiceBox({"Linux", "Windows"});
    platform->setCurrentIndex(platformOf(initial) == ExportJob::Platform::Windows ? 1 : 0);
    connect(platform, &QComboBox::currentIndexChanged, this, [this] { edited(); });
    addOption(fieldOf(&ExportJob::platform), "Plays on", platform, [platform](ExportJob& job) {
        job.platform = platform->currentIndex() == 1 ? ExportJob::Platform::Windows : ExportJob::Platform::Linux;
    });
    addPlayer(watched);
    addNumber("Scale", &ExportJob::scale);
    addSize();
    addCrop();
    addNumber("Columns", &ExportJob::columns)->zeroText = "Auto";
    addNumber("Padding", &ExportJob::padding);
    rows->addSpacing(8);
    addTime();
    rows->addSpacing(8);
    addPalette(workspace);
    addBackground(workspace);
    addFlag("Trim", &ExportJob::trim);
    addFlag("Hide sprite", &ExportJob::hideSprite);
    addFlag("Hide display", &ExportJob::hideHud);
    addFlag("With bursts", &ExportJob::withBursts);
    addFlag("Pre-warm", &ExportJob::prewarm);

    if (ticks) {
        firstTick->showValue(ticks->first);
        lastTick->showValue(ticks->last);
        keepsLastTick = true;
    }
}

void ExportForm::addOption(const Field& field, const QString& label, QWidget* control,
                           std::function<void(ExportJob&)> store, QWidget* trailing) {
    QWidget* row = labelled(label, control, trailing);
    row->setToolTip(plainTip(qt(field.help)));
    layout()->addWidget(row);
    options.push_back({&field, label, row, std::move(store)});
}

NumberField* ExportForm::numberFor(const Field& field) {
    auto* number = new NumberField(field.spec, field.sort != Field::Sort::Number);
    number->edited = [this](double, int) { edited(); };
    return number;
}

template <class Number>
NumberField* ExportForm::addNumber(const QString& label, Number ExportJob::*member) {
    NumberField* number = numberFor(fieldOf(member));
    number->showValue(initial.*member);
    addOption(fieldOf(member), label, number,
              [number, member](ExportJob& job) { job.*member = static_cast<Number>(number->value()); });
    return number;
}

QCheckBox* ExportForm::checkBox() const {
    auto* box = new QCheckBox;
    box->setMinimumHeight(fontMetrics().height() + 6);
    return box;
}

void ExportForm::addFlag(const QString& label, bool ExportJob::*member) {
    QCheckBox* box = checkBox();
    box->setChecked(initial.*member);
    connect(box, &QCheckBox::toggled, this, [this] { edited(); });
    addOption(fieldOf(member), label, box, [box, member](ExportJob& job) { job.*member = box->isChecked(); });
}

void ExportForm::addSize() {
    const Field& field = fieldOf(&ExportJob::size);
    frameWidth = numberFor(field);
    frameWidth->setAccessibleName("Width");
    frameWidth->prefix = "w";
    NumberField* frameHeight = numberFor(field);
    frameHeight->setAccessibleName("Height");
    frameHeight->prefix = "h";
    frameWidth->zeroText = frameHeight->zeroText = "Auto";
    addOption(field, "Size", rowOf({frameWidth, frameHeight}), [this, frameHeight](ExportJob& job) {
        job.size = Int2(frameWidth->isHidden() ? 0 : frameWidth->value(), frameHeight->value());
    });
}

void ExportForm::addCrop() {
    const Field& field = fieldOf(&ExportJob::crop);
    const std::array names{"Crop left", "Crop top", "Crop width", "Crop height"};
    for (int i = 0; i < 4; ++i) {
        NumberField* number = cropFields[i] = numberFor(field);
        number->setAccessibleName(names[i]);
        number->prefix = QChar("xywh"[i]);
        number->zeroText = i < 2 ? "" : "All";
        number->showValue(initial.crop[i]);
    }
    const auto store = [this](ExportJob& job) {
        for (int i = 0; i < 4; ++i)
            job.crop[i] = static_cast<int>(cropFields[i]->value());
    };
    addOption(field, "Crop", rowOf({cropFields[0], cropFields[1]}), store,
              iconButton("reset", "Show the whole picture", [this] { cropTo(glm::ivec4(0)); }));
    addOption(field, "Crop size", rowOf({cropFields[2], cropFields[3]}), store);
}

void ExportForm::cropTo(glm::ivec4 crop) {
    for (int i = 0; i < 4; ++i)
        cropFields[i]->showValue(crop[i]);
    edited();
}

void ExportForm::addPlayer(const std::optional<WatchedReplay>& watched) {
    enum Player { Scripted, Still, Recorded };
    QComboBox* player = choiceBox({"The scripted player", "Stands still"});
    if (watched) {
        player->addItem("Replay: " + Workspace::titleOf(watched->file));
        player->setCurrentIndex(Recorded);
    }
    connect(player, &QComboBox::currentIndexChanged, this, [this] { edited(); });
    addOption(fieldOf(&ExportJob::autopilot), "Player", player, [player, watched](ExportJob& job) {
        job.autopilot = player->currentIndex() == Scripted;
        if (watched && player->currentIndex() == Recorded) {
            job.replay = watched->file;
            job.anyway = !watched->isChecked;
        }
    });
    options.back().row->setToolTip(plainTip("Who plays in the film. To film a replay, watch it in the arena first."));
}

void ExportForm::addPalette(const Workspace& workspace) {
    std::vector<std::string> paths = workspace.available(Palette::kind);
    QStringList titles{"None"};
    for (const std::string& path : paths)
        titles << Workspace::titleOf(path);
    paths.insert(paths.begin(), "");
    QComboBox* palette = choiceBox(titles);
    if (const auto snapped = std::ranges::find(paths, workspace.snapPalette()); snapped != paths.end())
        palette->setCurrentIndex(static_cast<int>(snapped - paths.begin()));
    connect(palette, &QComboBox::currentIndexChanged, this, [this] { edited(); });
    addOption(fieldOf(&ExportJob::palette), "Palette", palette,
              [palette, paths](ExportJob& job) { job.palette = paths[palette->currentIndex()]; });
    options.back().row->setToolTip(plainTip("Snaps every frame to these colours, as View > Snap to Palette does."));
}

void ExportForm::addBackground(Workspace& workspace) {
    auto* button = new ColorButton(workspace);
    const auto choose = [this](Color color) {
        background = color == usualBackground ? std::nullopt : std::optional(color);
        edited();
    };
    button->edited = [choose](Color color, int) { choose(color); };
    QCheckBox* clear = checkBox();
    connect(clear, &QCheckBox::clicked, this,
            [=](bool isTicked) { choose(isTicked ? button->color().faded(0) : button->color().opaque()); });
    addOption(fieldOf(&ExportJob::background), "Background", button, [=, this](ExportJob& job) {
        job.background = background;
        usualBackground = job.usualBackground();
        button->showColor(job.backgroundColor());
        clear->setChecked(job.isClearGif());
    });
    transparentRow = labelled("Transparent", clear);
    transparentRow->setToolTip(
        plainTip("Gives the background an alpha of 0. The GIF is then clear wherever the effect "
                 "is less than half opaque, and the rest is blended with the background's colour."));
    layout()->addWidget(transparentRow);
}

void ExportForm::addTime() {
    addNumber("Frame rate", &ExportJob::fps);
    firstTick = addNumber("First tick", &ExportJob::start);

    // A job holds the last tick as its number of frames.
    lastTick = numberFor(fieldOf(&ExportJob::start));
    addOption(fieldOf(&ExportJob::start), "Last tick", lastTick, [](ExportJob&) {});
    options.back().row->setToolTip(plainTip("No frame shows a later tick than this. Setting it sets Frames."));
    lastTick->edited = [this](double tick, int) {
        keepsLastTick = true;
        firstTick->showValue(std::min(firstTick->value(), tick));
        edited();
    };
    frames = addNumber("Frames", &ExportJob::frames);
    frames->zeroText = "Auto";
    frames->edited = [this](double, int) {
        keepsLastTick = false;
        edited();
    };
}

ExportJob ExportForm::fitTo(ExportJob job, const TakenPresets& presets) {
    frameWidth->setHidden(job.to == ExportTarget::Font);
    transparentRow->setVisible(job.to == ExportTarget::Gif);
    for (const Option& option : options) {
        const bool applies = optionApplies(*option.field, job, presets);
        option.row->setVisible(applies);
        if (applies)
            option.store(job);
    }
    if (job.isFilm())
        reconcileLength(job);
    return job;
}

void ExportForm::reconcileLength(ExportJob& job) {
    const double fps = frameRateOf(job);
    if (keepsLastTick) {
        const int last = std::max(job.start, static_cast<int>(lastTick->value()));
        const int wanted = framesWithin(last - job.start, fps);
        job.frames = std::min(wanted, limits::frames);
        frames->showValue(job.frames);
        lastTick->showValue(job.frames < wanted ? job.start + ticksBeforeFrame(job.frames - 1, fps) : last);
    } else if (job.frames > 0) {
        lastTick->showValue(job.start + ticksBeforeFrame(job.frames - 1, fps));
    }
}

void ExportForm::showEnd(int tick) {
    if (!keepsLastTick && !lastTick->isModified())
        lastTick->showValue(tick);
}

QString ExportForm::withLabels(const std::string& message) const {
    QString text = qt(message).replace(QRegularExpression(R"((?<=\d)x(?=\d))"), "×");
    for (const Option& option : options)
        text.replace("--" + qt(option.field->key), option.label);
    return text.left(1).toUpper() + text.mid(1) + ".";
}

} // namespace shotglass
