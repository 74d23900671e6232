#include "text/usual_encoding.h"

#include "formats/io/text_encoding.h"

#include <QSettings>

namespace banmen {

QByteArray usualEncoding(Language language)
{
    const QString chosen = QSettings().value(encodingSetting).toString();
    if (chosen == guessedEncoding)
        return {};
    return isKnownEncoding(chosen.toLatin1()) ? chosen.toLatin1() : QByteArray(language.encoding);
}

} // namespace banmen
