#include "formats/io/text.h"

#include <algorithm>

namespace banmen::text {

std::string narrowed(std::string_view text)
{
    if (std::ranges::all_of(text, isAscii))
        return std::string(text);

    // Not Unicode's compatibility mapping: that can make a text eighteen times longer.
    constexpr char16_t fullWidthOffset = u'！' - u'!';
    QString result = toQString(text);
    for (QChar& character : result) {
        const char16_t code = character.unicode();
        if (code >= u'！' && code <= u'～')
            character = QChar(code - fullWidthOffset);
        else if (QStringView(u"、､・→").contains(character))
            character = u',';
        else if (QStringView(u"。｡").contains(character))
            character = u'.';
        else if (QStringView(u"‐–—−").contains(character))
            character = u'-';
        else if (character.category() == QChar::Separator_Space
                 || character.category() == QChar::Other_Format)
            character = u' ';
    }
    return result.toStdString();
}

std::string withoutControls(std::string_view text)
{
    std::string result;
    result.reserve(text.size());
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto byte = static_cast<uchar>(text.front());
        // U+0080 to U+009F are control characters too.
        const bool isWide = byte == 0xc2 && text.size() > 1 && static_cast<uchar>(text[1]) < 0xa0;
        // XML allows neither U+FFFE nor U+FFFF.
        if (text.starts_with("\xef\xbf\xbe") || text.starts_with("\xef\xbf\xbf")) {
            result += ' ';
            text.remove_prefix(2);
            continue;
        }
        const bool isKept = byte == '\t' || byte == '\n' || text.starts_with("\r\n");
        result += isWide || (byte < ' ' && !isKept) || byte == 0x7f ? ' ' : text.front();
        text.remove_prefix(isWide ? 1 : 0);
    }
    return result;
}

} // namespace banmen::text
