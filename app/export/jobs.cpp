#include "app/export/jobs.h"
#include "app/project/files.h"
#include "core/base/json.h"
#include "core/base/random.h"
#include "core/preset/declare.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

std::string textDigest(std::string bytes) {
    // Git may have changed the line ends.
    std::erase(bytes, '\r');
    Digest digest;
    digest.add(bytes);
    return digest.text();
}

std::string recordPath(const ExportJob& job) {
    return joinPath(job.folder, "shotglass-jobs.json");
}

/// The same wherever the project lies.
std::string jobKey(ExportJob job) {
    for (std::string& path : job.presets)
        path = referenceTo(recordPath(job), isStock(path) ? path : absolutePath(path));
    job.folder = ".";
    return textDigest(writeJsonLine(encoded(job)));
}

void digestPreset(Loader& loader, const std::string& path, Digest& digest) {
    const Value& document = loader.document(path);
    digest.add(writeJsonLine(document));
    for (const Link& link : linksOf(document)) {
        const std::string target = resolvePath(path, link.target);
        if (!link.field->kind.empty())
            digestPreset(loader, target, digest);
        else
            for (const PicturePtr picture = loader.picture(target); const Picture::Frame& frame : picture->frames) {
                digest.add(frame.milliseconds);
                digest.add(frame.image->width);
                for (const Color pixel : frame.image->pixels)
                    digest.add(std::uint64_t{pixel.packed()});
            }
    }
}

std::string inputsDigest(Loader& loader, const ExportJob& job) {
    Digest digest;
    for (const Export::Input& input : exportInputs(loader, job)) {
        digest.add(input.name);
        digestPreset(loader, input.loaded->path, digest);
    }
    return digest.text();
}

Value readRecords(Loader& loader, const ExportJob& job) {
    try {
        return parseJson(loader.host.read(recordPath(job), limits::replayBytes));
    } catch (const Error&) {
        return Value::object({});
    }
}

std::string fileDigest(Loader& loader, const std::string& path) {
    return textDigest(loader.host.read(path, limits::imageFileBytes));
}

} // namespace

std::vector<ExportJob> jobsOf(Loader& loader, const std::string& projectFile) {
    std::vector<ExportJob> jobs = loader.require(projectFile, ProjectFile::kind)->as<ProjectFile>()->exports;
    if (jobs.empty())
        throw Error({projectFile, "/exports", "there are no export jobs; add one"});
    const auto resolved = [&](std::string path) {
        std::replace(path.begin(), path.end(), '\\', '/');
        return resolvePath(projectFile, path);
    };
    for (ExportJob& job : jobs) {
        std::transform(job.presets.begin(), job.presets.end(), job.presets.begin(), resolved);
        job.folder = resolved(job.folder);
    }
    return jobs;
}

void recordExport(Loader& loader, const ExportJob& job, const std::vector<std::string>& written) {
    Value::Array files;
    for (const std::string& name : written)
        files.push_back(Value::object({{"name", name}, {"digest", fileDigest(loader, joinPath(job.folder, name))}}));
    const Value record = Value::object({{"inputs", inputsDigest(loader, job)}, {"files", files}});
    writeFile(recordPath(job), writeJson(Value(readRecords(loader, job).members()).with("/" + jobKey(job), record)));
}

std::optional<std::string> whyStale(Loader& loader, const ExportJob& job) {
    const Value record = readRecords(loader, job)[jobKey(job)];
    if (record.isNull())
        return "the job has not been run with these settings";
    if (record["inputs"] != inputsDigest(loader, job))
        return "a preset or an image has changed";
    for (const Value& file : record["files"].items()) {
        const std::string path = joinPath(job.folder, file["name"].text());
        if (!fileExists(path))
            return file["name"].text() + " is missing";
        if (file["digest"] != fileDigest(loader, path))
            return file["name"].text() + " has been changed";
    }
    return std::nullopt;
}

} // namespace shotglass
