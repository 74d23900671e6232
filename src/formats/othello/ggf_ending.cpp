#include "formats/othello/ggf_ending.h"

#include "formats/io/text.h"
#include "formats/sgf/bracket_syntax.h"
#include "formats/sgf/sgf.h"

#include <QStringList>

#include <cmath>

namespace banmen::othello {
namespace {

/// One of the parts between slashes, counted from zero.
std::string fieldOf(std::string_view value, int index)
{
    return text::toQString(value).section(u'/', index, index).toStdString();
}

/// "1.5", "5:00", "1:00:00", or "2.12:00:00" with days. Zero if it is none of these.
Milliseconds parseDuration(std::string_view text)
{
    constexpr double aYear = 365.0 * 24 * 3600;
    double seconds = 0;
    // A comma starts a number of moves, as in "5:00,N30".
    QStringList parts = text::toQString(text).section(u',', 0, 0).split(u':');
    if (const QString first = parts.front(); parts.size() == 3 && first.contains(u'.'))
        parts.front() = QString::number(24 * first.section(u'.', 0, 0).toDouble()
                                        + first.section(u'.', 1).toDouble());
    for (const QString& part : std::as_const(parts))
        seconds = 60 * seconds + part.toDouble();
    return Milliseconds(seconds > 0 && seconds < aYear ? std::llround(1000 * seconds) : 0);
}

} // namespace

GgfEnding ggfEnding(std::string_view text)
{
    constexpr ByColor<std::string_view> clockProperty("TB", "TW");
    GgfEnding ending;
    GameClock clock;
    BracketScanner scanner(text.substr(findTree(text)));
    while (const auto token = scanner.next()) {
        const auto timed = sgf::colorOf(clockProperty, token->name);
        if (timed || token->name == "TI") {
            clock.control = {parseDuration(fieldOf(token->value, 0)),
                             parseDuration(fieldOf(token->value, 1))};
            clock.whiteControl = clock.control;
            // A side that has no time of its own gets the other's.
            for (const Color color : bothColors) {
                if (timed != opponent(color) || clock.hasRunOut(color))
                    clock.left[color] = clock.control.total;
            }
        } else if (const auto mover = sgf::colorOf(sgf::moveProperty, token->name)) {
            ending.endsWithPass = text::lowered(text::trimmed(token->value)).starts_with("pa");
            chargeGgfMove(clock, *mover, token->value);
        }
    }
    if (clock.control.total > Milliseconds(0))
        ending.clock = clock;
    return ending;
}

void chargeGgfMove(GameClock& clock, Color mover, std::string_view value)
{
    if (const std::string spent = fieldOf(value, 2); !spent.empty()) {
        clock.charge(mover, parseDuration(spent));
        clock.addIncrement(mover);
    }
}

} // namespace banmen::othello
