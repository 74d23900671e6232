#include "formats/io/save_file.h"

#include <QSaveFile>

namespace banmen {

std::optional<QString> saveFile(const QString& path, QByteArrayView contents)
{
    QSaveFile file(path);
    // commit() alone would miss a failure to write what is still in the buffer.
    const bool saved = file.open(QIODevice::WriteOnly)
                       && file.write(contents.data(), contents.size()) == contents.size()
                       && file.flush() && file.commit();
    return saved ? std::nullopt : std::optional(file.errorString());
}

} // namespace banmen
