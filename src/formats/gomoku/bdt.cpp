#include "formats/gomoku/bdt.h"

#include "formats/gomoku/fifth_moves.h"
#include "formats/io/text.h"
#include "formats/record/info_text.h"
#include "rules/notation.h"

#include <QRegularExpression>

namespace banmen::gomoku {
namespace {

/// The event, Black, White, the result, the moves, the fifth moves, the swap and the comment.
QRegularExpressionMatch matchBdtLine(std::string_view line)
{
    static const QRegularExpression game(QStringLiteral(
        R"(^(.*?)=\[([^,]*),([^,]*),\s*([-+=]?)\s*,([^,]*)(?:,([^,]*)(?:,([^,]*)(?:,(.*))?)?)?\]$)"));
    return line.find("=[") == std::string_view::npos
               ? QRegularExpressionMatch()
               : game.match(text::toQString(text::trimmed(line)));
}

/// Two hexadecimal digits each, for the column and the row from 1. Both are 0 for a pass.
std::vector<Move> movesOfDigits(const Variant& variant, const QString& digits)
{
    const QString plain = digits.simplified().remove(u' ');
    std::vector<Move> moves;
    for (qsizetype at = 0; at < plain.size(); at += 2) {
        const QString pair = plain.mid(at, 2);
        bool isNumber = false;
        const auto code = static_cast<int>(pair.toUShort(&isNumber, 16));
        if (!isNumber || pair.size() < 2)
            throw ReadFailure(ReadError::Cause::NotAMove, pair.toStdString(),
                              static_cast<int>(at / 2 + 1));
        moves.push_back(code == 0 ? Move::pass()
                                  : Move(labeledSquare(variant, code / 16, code % 16)));
    }
    return moves;
}

} // namespace

bool isBdt(std::string_view text)
{
    text = text::trimmed(text);
    return matchBdtLine(text::takeLine(text)).hasMatch();
}

std::vector<Section> BdtReader::split(std::string_view file)
{
    std::vector<Section> sections;
    for (int number = 1; !file.empty(); ++number) {
        if (const std::string_view line = text::takeLine(file);
            line.find("=[") != std::string_view::npos)
            addSection(sections, {line, number});
    }
    return sections;
}

Game BdtReader::read(const Section& section, Reading& reading) const
{
    const auto match = matchBdtLine(section.bytes);
    if (!match.hasMatch())
        throw ReadFailure(ReadError::Cause::Unexpected, section.bytes);
    const auto field = [&](int number) { return match.captured(number).toStdString(); };
    const Variant variant = reading.options.resolve(GameKind::Gomoku, 15, Rule::Renju);
    GameBuilder builder(Position(variant), reading.warnings);

    const std::string event = field(1);
    const auto [year, name] = text::cutAt(',', event);
    GameInfo& info = builder.info();
    info.players = {{cleanName(field(2))}, {cleanName(field(3))}};
    info.date = text::toInt(year) ? isoDate(year) : "";
    info.event = cleanName(info.date.empty() ? event : name);
    if (!field(4).empty())
        info.declared = {allOutcomes.at(std::string_view("+-=").find(field(4)))};
    builder.addNotes({cleanComment(field(8))});

    for (const Move move : movesOfDigits(variant, match.captured(5)))
        builder.play(move);
    std::vector<Square> offers;
    for (const Move move : movesOfDigits(variant, match.captured(6).remove(u'-'))) {
        if (!move.isPass())
            offers.push_back(move.square());
    }
    addFifthMoves(offers, builder);
    return builder.finish();
}

} // namespace banmen::gomoku
