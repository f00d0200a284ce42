#include "app/editor/window/problem_groups.h"
#include "app/editor/common/subject.h"
#include "core/preset/document.h"
#include <QRegularExpression>

namespace shotglass {
namespace {

/// Bullets that vanish on one backdrop share a card, whatever their share of it.
const QRegularExpression& shareOfBackdrop() {
    static const QRegularExpression share(R"((?<=^vanishes on )\d+%)");
    return share;
}

void relink(Workspace& workspace, QWidget* window, const Problem& problem) {
    Project& project = workspace.project;
    const std::string lost = Draft(project).target(problem.file, problem.place);
    const bool isImage =
        fieldAt(kindOf(project.current(problem.file).document), problem.place)->sort == Field::Sort::Image;
    const std::string file = workspace.askForFile(window, "Find " + qt(fileName(lost)));
    const std::string found = isImage ? workspace.imageChoice.choose(window, file).value_or(ChosenImage{}).path : file;
    if (found.empty())
        return;
    workspace.edit("Relink " + fileName(lost), [&](Draft& draft) {
        draft.refer(problem.file, problem.place, found);
        for (const std::string& user : project.usersOf(lost))
            for (const Link& link : linksOf(draft.document(user)))
                if (!project.current(user).broken && resolvePath(user, link.target) == lost)
                    draft.refer(user, link.pointer, found);
    });
}

ProblemGroup::Cure editingAll(Workspace& workspace, const QString& text, const std::vector<std::string>& files,
                              const Subject::Change& change) {
    return {text, [&workspace, text, files, change](QWidget* /*window*/) {
                workspace.edit(utf8(text), [&](Draft& draft) {
                    for (const std::string& file : files)
                        change(draft, file);
                });
            }};
}

std::vector<ProblemGroup::Cure> readabilityCures(Workspace& workspace, Bullet::Concern concern,
                                                 const std::vector<std::string>& files) {
    std::vector<ProblemGroup::Cure> cures;
    const auto bullet = workspace.load(files.front())->as<Bullet>();
    if (concern == Bullet::Concern::Vanishes && bullet && bullet->blend == Blend::Additive)
        cures.push_back(editingAll(workspace, "Blend with Alpha", files, [](Draft& draft, const std::string& file) {
            draft.set(file, pointerTo(&Bullet::blend), choiceName(&Bullet::blend, Blend::Alpha));
        }));
    else if (concern == Bullet::Concern::Vanishes && bullet && !bullet->keepsColors())
        cures.push_back(editingAll(workspace, "Use an Inked Ramp", files, [](Draft& draft, const std::string& file) {
            draft.refer(file, pointerTo(&Bullet::ramp), "stock:inked");
        }));
    if (concern == Bullet::Concern::PaleCentre)
        cures.push_back(editingAll(workspace, "Use a Coloured Ramp", files, [](Draft& draft, const std::string& file) {
            draft.refer(file, pointerTo(&Bullet::ramp), "stock:molten");
            draft.set(file, pointerTo(&Bullet::ownColors), false);
        }));
    if (concern == Bullet::Concern::LikePlayer)
        cures.push_back(editingAll(workspace, "Turn the Hue", files, [](Draft& draft, const std::string& file) {
            constexpr double turn = 60;
            draft.set(file, pointerTo(&Bullet::hue),
                      glm::mod(draft.get(file, pointerTo(&Bullet::hue)).number() + turn, 360.0));
        }));
    cures.push_back(editingAll(workspace, "Accept", files, [concern](Draft& draft, const std::string& file) {
        Value::Array accepted = draft.get(file, pointerTo(&Bullet::accept)).items();
        if (std::count(accepted.begin(), accepted.end(), Value(choiceName(&Bullet::accept, concern))) == 0)
            accepted.emplace_back(choiceName(&Bullet::accept, concern));
        draft.set(file, pointerTo(&Bullet::accept), accepted);
    }));
    return cures;
}

} // namespace

std::vector<ProblemGroup> ProblemGroup::of(const Problems& problems, const Workspace& workspace) {
    std::map<std::string, Bullet::Concern> concerns;
    for (const ReadabilityWarning& warning : workspace.readability())
        concerns[warning.problem.message] = warning.concern;
    std::vector<ProblemGroup> groups;
    std::map<std::pair<std::string, Problem::Level>, std::size_t> indices;
    for (const Problem& problem : problems) {
        const std::string gist = utf8(qt(problem.message).remove(shareOfBackdrop()));
        const auto [entry, isNew] = indices.emplace(std::pair(gist, problem.level), groups.size());
        if (isNew)
            groups.emplace_back();
        groups[entry->second].problems.push_back(problem);
        if (concerns.contains(problem.message))
            groups[entry->second].concern = concerns[problem.message];
    }
    return groups;
}

std::vector<std::string> ProblemGroup::files() const {
    std::vector<std::string> paths;
    for (const Problem& problem : problems)
        if (paths.empty() || paths.back() != problem.file)
            paths.push_back(problem.file);
    return paths;
}

QString ProblemGroup::message(const Workspace& workspace) const {
    // The card has an Accept button, so the advice on what to write in the file is left out.
    static const QRegularExpression accepting(", or accept \"[a-z_]+\"$");
    QString text = qt(problems.front().message).remove(qt(workspace.project.root() + "/")).remove(accepting);
    if (std::ranges::any_of(problems, [&](const Problem& other) { return other.message != problems.front().message; }))
        text.replace(shareOfBackdrop(), "much");
    const bool startsWithName = text.section(' ', 0, 0).contains(QRegularExpression("[./_]"));
    if (!startsWithName)
        text.replace(0, 1, text.left(1).toUpper());
    return text.endsWith('?') ? text : text + ".";
}

QString ProblemGroup::where(Workspace& workspace) const {
    constexpr std::size_t mostNames = 4;
    const std::vector<std::string> paths = files();
    QStringList names;
    for (std::size_t i = 0; i < std::min(paths.size(), mostNames); ++i)
        names << qt(fileName(paths[i]));
    QString text = names.join(", ");
    if (paths.size() > mostNames)
        text += QString(" and %1 more").arg(paths.size() - mostNames);
    const std::string& place = problems.front().place;
    const Kind* kind = findKind(workspace.project.current(paths.front()).document["kind"].text());
    if (place.empty() || std::ranges::any_of(problems, [&](const Problem& other) { return other.place != place; }))
        return text;
    if (!place.starts_with('/'))
        return text + " · line " + qt(place).replace(':', ", column ");
    return text + " · " + qt(kind && fieldAt(*kind, place) ? nameOfField(*kind, place) : place.substr(1));
}

std::vector<ProblemGroup::Cure> ProblemGroup::cures(Workspace& workspace) const {
    const Problem problem = problems.front();
    const Content& content = workspace.project.current(problem.file);
    if (content.document.isNull())
        return {};
    if (hasErrors(workspace.load(problem.file)->problems, Problem::Level::Error)) {
        if (!content.broken)
            return {};
        return {editingAll(workspace, "Reset the Bad Fields", files(),
                           [](Draft& draft, const std::string& file) { draft.put(file, {draft.document(file)}); })};
    }
    if (concern)
        return readabilityCures(workspace, *concern, files());
    const Field* field = fieldAt(kindOf(content.document), problem.place);
    if (!field || problem.isWarning() || !field->namesAFile())
        return {};
    return {{"Relink…", [&workspace, problem](QWidget* window) { relink(workspace, window, problem); }}};
}

} // namespace shotglass
