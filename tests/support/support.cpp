#include "tests/support/support.h"
#include "app/project/files.h"
#include "core/base/json.h"
#include "core/preset/paths.h"
#include "render/headless_context.h"
#include "render/renderer.h"

namespace shotglass::test {
namespace {

std::map<std::string, std::function<QObject*()>>& suites() {
    static std::map<std::string, std::function<QObject*()>> all;
    return all;
}

struct Gpu {
    HeadlessContext context;
    Renderer renderer;
};
std::optional<Gpu> gpu;

std::string presetText(const std::string& kind, std::string fields) {
    if (fields.starts_with('\''))
        std::replace(fields.begin(), fields.end(), '\'', '"');
    return R"({"shotglass": )" + std::to_string(formatVersion) + R"(, "kind": ")" + kind +
           (fields.empty() ? "\"" : "\", ") + fields + "}";
}

} // namespace

bool registerSuite(const char* file, std::function<QObject*()> make) {
    const std::string name = fileName(folderOf(file)) + "/" + fileName(file);
    return suites().emplace(name.substr(0, name.rfind("_test.cpp")), std::move(make)).second;
}

int runSuite(int argc, char** argv) {
    if (argc < 2 || !suites().contains(argv[1])) {
        for (const auto& suite : suites())
            qInfo("%s", suite.first.c_str());
        return 2;
    }
    const std::unique_ptr<QObject> suite(suites()[argv[1]]());
    const int failures = QTest::qExec(suite.get(), argc - 1, argv + 1);
    gpu.reset();
    return failures;
}

std::string Folder::path(const std::string& name) const {
    return name.empty() ? utf8(folder.path()) : joinPath(utf8(folder.path()), name);
}

std::string Folder::write(const std::string& name, std::string_view bytes) const {
    makeFolder(folderOf(path(name)));
    writeFile(path(name), bytes);
    return path(name);
}

std::string Folder::preset(const std::string& name, const std::string& kind, const std::string& fields) const {
    return write(name, presetText(kind, fields));
}
std::string Folder::read(const std::string& name) const {
    return QtHost().read(path(name), SIZE_MAX);
}
Image Folder::image(const std::string& name) const {
    return *QtHost().decodeImage(read(name)).first();
}
Value Folder::json(const std::string& name) const {
    return parseJson(read(name));
}

Run runProgram(const std::string& program, const std::vector<std::string>& arguments,
               const std::vector<std::string>& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.remove("DISPLAY");
    variables.remove("WAYLAND_DISPLAY");
    for (const std::string& entry : environment)
        variables.insert(qt(entry).section('=', 0, 0), qt(entry).section('=', 1));
    QStringList words;
    for (const std::string& argument : arguments)
        words << qt(argument);
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(qt(program), words);
    const bool ended = process.waitForFinished(500'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Run shotglass(const std::vector<std::string>& arguments, const std::vector<std::string>& environment) {
    return runProgram(programPath(), arguments, environment);
}
std::string programPath() {
    return absolutePath(SHOTGLASS_PROGRAM);
}
std::string sourcePath(const std::string& name) {
    return joinPath(absolutePath(SHOTGLASS_SOURCE), name);
}
std::string sharedPath(const std::string& name) {
    return sourcePath("../shared/" + name);
}

LoadedPtr presetOf(const std::string& kind, const std::string& fields) {
    return load(Folder().preset("test.json", kind, fields));
}

Value stateOf(const Loaded& preset, int tick) {
    const std::unique_ptr<Scene> scene = preset.scene();
    scene->seek(tick);
    return scene->state();
}

LoadedPtr load(const std::string& path) {
    QtHost host;
    return Loader(host).require(path);
}

Image rendered(const DrawList& list) {
    return (gpu ? *gpu : gpu.emplace()).renderer.render(list);
}

Image onScreen(const DrawList& list) {
    Renderer& renderer = (gpu ? *gpu : gpu.emplace()).renderer;
    renderer.drawOffscreen(list);
    return renderer.offscreenImage();
}

Image rendered(const Loaded& preset, int tick, Int2 size, Color background) {
    const std::unique_ptr<Scene> scene = preset.scene();
    scene->seek(tick);
    return rendered(framed(*scene, size.x > 0 ? size : naturalSize(*scene), background));
}

int difference(Color a, Color b) {
    const auto apart = [&](int first, int second) { return (std::abs(first * a.a - second * b.a) + 127) / 255; };
    return std::max({apart(a.r, b.r), apart(a.g, b.g), apart(a.b, b.b), std::abs(a.a - b.a)});
}

int difference(const Image& a, const Image& b) {
    int largest = a.size() == b.size() ? 0 : 255;
    for (std::size_t i = 0; largest < 255 && i < a.pixels.size(); ++i)
        largest = std::max(largest, difference(a.pixels[i], b.pixels[i]));
    return largest;
}

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

} // namespace shotglass::test
