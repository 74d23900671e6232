#include "training/workspace.h"

#include "formats/io/save_file.h"

#include <QFile>
#include <QtConcurrentMap>

#include <numeric>
#include <stdexcept>

namespace banmen::training {
namespace {

[[noreturn]] void fail(const QString& path, const QString& why)
{
    throw std::runtime_error(QString("%1: %2").arg(path, why).toStdString());
}

} // namespace

Workspace::Workspace(const QString& folder, const QString& settings, int threads, Log log)
    : m_folder(folder), m_log(std::move(log))
{
    m_pool.setMaxThreadCount(threads);
    if (!m_folder.mkpath("."))
        fail(folder, "cannot make the folder");
    const QByteArray text = settings.toUtf8() + '\n';
    const Bytes wanted(text.begin(), text.end());
    if (step("settings.txt", [&] { return Bytes(wanted); }) != wanted)
        fail(folder, "holds the work of a run with other settings");
}

Bytes Workspace::step(const QString& name, const std::function<Bytes()>& make) const
{
    const QString path = m_folder.filePath(name);
    if (has(name))
        return readBytes(path);
    Bytes bytes = make();
    writeBytes(path, bytes);
    return bytes;
}

Bytes Workspace::publish(const QDir& output, const QString& name,
                         const std::function<Bytes()>& make) const
{
    Bytes bytes = step(name, make);
    writeBytes(output.filePath(name), bytes);
    log("Wrote " + output.filePath(name));
    return bytes;
}

void Workspace::forEach(int count, const std::function<void(int)>& job) const
{
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    try {
        QtConcurrent::blockingMap(&m_pool, indices, job);
    } catch (const QUnhandledException& failure) {
        std::rethrow_exception(failure.exception());
    }
}

Bytes readBytes(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(path, file.errorString());
    const QByteArray bytes = file.readAll();
    return {bytes.begin(), bytes.end()};
}

void writeBytes(const QString& path, const Bytes& bytes)
{
    if (const auto why = saveFile(path, bytes))
        fail(path, *why);
}

} // namespace banmen::training
