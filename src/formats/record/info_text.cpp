#include "formats/record/info_text.h"

#include "formats/io/text.h"

#include <QDateTime>
#include <QTimeZone>

namespace banmen {

std::string cleanName(std::string_view text)
{
    return cleanName(text, {});
}

std::string cleanName(std::string_view text, std::string_view reserved)
{
    constexpr std::size_t longest = 400;
    std::size_t length = std::min(text.size(), longest);
    // Never cut through a character.
    while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80)
        --length;

    std::string name(text.substr(0, length));
    for (char& c : name) {
        if ((text::isAscii(c) && (c < ' ' || c == '\x7f')) || reserved.find(c) != std::string::npos)
            c = ' ';
    }
    name = std::string(text::trimmed(name));
    return name == "?" ? std::string() : name;
}

std::string cleanComment(std::string_view text)
{
    std::string comment;
    for (text = text::trimmed(text); !text.empty();) {
        comment += text::takeLine(text);
        comment += text.empty() ? "" : "\n";
    }
    return comment;
}

std::string isoDate(std::string_view text)
{
    const auto takeDigits = [&] {
        const std::string_view digits = text::takeWhile(text, text::isDigit);
        text.remove_prefix(text.empty() ? 0 : 1);
        return digits;
    };
    text = text::trimmed(text);
    const std::string_view first = takeDigits();
    if (first.size() == 9 || first.size() == 10) {
        const qint64 seconds = text::toQString(first).toLongLong();
        return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc())
            .date()
            .toString(Qt::ISODate)
            .toStdString();
    }

    const int year = first.size() == 4 ? *text::toInt(first) : 0;
    const int month = text::toInt(takeDigits()).value_or(0);
    const int day = text::toInt(takeDigits()).value_or(0);
    if (const QDate date(year, month, day); date.isValid())
        return date.toString(Qt::ISODate).toStdString();
    if (const QDate date(year, month, 1); date.isValid())
        return date.toString(Qt::ISODate).chopped(3).toStdString();
    return year > 0 ? std::string(first) : std::string();
}

std::optional<FinalResult> finalResult(const Game& ended)
{
    if (const auto& declared = ended.info().declared)
        return FinalResult{declared->outcome, declared->reason};
    const auto outcome = ended.outcomeOfMoves();
    if (!outcome)
        return std::nullopt;
    return FinalResult{.outcome = *outcome, .margin = ended.position().finalMargin()};
}

} // namespace banmen
