#include "training/workshop.h"

#include "formats/save_file.h"

#include <QFile>

#include <atomic>
#include <future>

namespace banmen::training {
namespace {

[[noreturn]] void fail(const QString& path, const QString& why)
{
    throw std::runtime_error(QString("%1: %2").arg(path, why).toStdString());
}

} // namespace

Workshop::Workshop(const QString& folder, const QString& settings, int threads, Log log)
    : m_folder(folder), m_threads(threads), m_log(std::move(log))
{
    if (!m_folder.mkpath("."))
        fail(folder, "cannot make the folder");
    const QByteArray text = settings.toUtf8() + '\n';
    const Bytes wanted(text.begin(), text.end());
    if (step("settings.txt", [&] { return Bytes(wanted); }) != wanted)
        fail(folder, "holds the work of a run with other settings");
}

Bytes Workshop::step(const QString& name, const std::function<Bytes()>& make) const
{
    const QString path = m_folder.filePath(name);
    if (has(name))
        return readBytes(path);
    Bytes bytes = make();
    writeBytes(path, bytes);
    return bytes;
}

Bytes Workshop::publish(const QDir& output, const QString& name,
                        const std::function<Bytes()>& make) const
{
    Bytes bytes = step(name, make);
    writeBytes(output.filePath(name), bytes);
    log("Wrote " + output.filePath(name));
    return bytes;
}

void Workshop::forEach(int count, const std::function<void(int)>& job) const
{
    std::atomic<int> next = 0;
    std::vector<std::future<void>> threads(m_threads);
    for (auto& thread : threads) {
        thread = std::async(std::launch::async, [&] {
            for (int index = next++; index < count; index = next++)
                job(index);
        });
    }
    for (auto& thread : threads)
        thread.get();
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
