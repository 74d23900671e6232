#include "formats/reading/read_error.h"

#include "formats/io/text.h"

namespace banmen {

QString excerptOf(std::string_view text)
{
    constexpr int longest = 24;
    QString quoted =
        text::toQString(text.substr(0, std::size_t{4} * longest)).simplified().left(longest);
    for (QChar& character : quoted) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return quoted;
}

} // namespace banmen
