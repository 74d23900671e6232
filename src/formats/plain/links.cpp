#include "formats/plain/links.h"

#include "formats/dialect.h"
#include "formats/io/text.h"
#include "formats/plain/move_tokens.h"
#include "formats/reading/game_guess.h"
#include "formats/reading/limits.h"
#include "formats/reading/pgn_syntax.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace banmen {

namespace {

const QRegularExpression& linkPattern()
{
    static const QRegularExpression pattern(
        QStringLiteral(R"((?:\b[a-z]{2,9}://|\bwww\.|\?\w{1,20}=)[!#-&(*-;=?-Z^_a-z|~]+)"),
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// PlayOK's g=gm+MOVES, and g=gm.RECORD in Base64. The two letters name the game.
std::optional<LinkedText> readPlayOkLink(const QUrl& link)
{
    static const QRegularExpression pattern(QStringLiteral(R"((?:^|&)g=([a-z]{2})([+. ])([^&]+))"));
    const auto match = pattern.match(link.query(QUrl::FullyDecoded));
    if (!match.hasMatch())
        return std::nullopt;
    QByteArray record = match.captured(3).toUtf8();
    if (match.captured(2) == u".")
        record = QByteArray::fromBase64(record.replace('-', '+').replace('_', '/'));
    return LinkedText{QString::fromUtf8(record).toStdString(),
                      match.captured(1) == u"gm" ? std::optional(GameKind::Gomoku) : std::nullopt};
}

/// An id can look like a few moves, but hardly opens like a game.
bool holdsMoves(std::string_view part)
{
    const MoveTokens tokens = tokensOf(part);
    const auto squares = std::ranges::count(tokens, MoveToken::Kind::Square, &MoveToken::kind);
    const auto others = std::ranges::count_if(tokens, [](const MoveToken& token) {
        return token.isWord() || token.kind == MoveToken::Kind::Typo
               || token.kind == MoveToken::Kind::Number;
    });
    if (squares < 2 || 3 * others > squares)
        return false;
    constexpr int tooManyForAnId = 9;
    return opensGame(*std::ranges::find(tokens, MoveToken::Kind::Square, &MoveToken::kind))
           || squares >= tooManyForAnId
           || (others == 0 && !traitsOf(guessGame(tokens, {})).fewLegalMoves);
}

LinkedText readLink(const QUrl& link)
{
    if (auto read = readPlayOkLink(link))
        return *read;
    for (const GameKind game : allGames) {
        if (auto read = dialectOf(game).readLink(link))
            return *read;
    }

    static const QRegularExpression boundary(QStringLiteral("[/?&#=]"));
    const QString rest =
        link.path() + u'?' + link.query(QUrl::FullyDecoded) + u'#' + link.fragment();
    std::string board;
    std::string moves;
    for (const QString& each : rest.split(boundary, Qt::SkipEmptyParts)) {
        const std::string part = QString(each).replace(u'+', u' ').simplified().toStdString();
        if (std::ranges::any_of(
                allGames, [&](GameKind game) { return dialectOf(game).setUpLength(part) > 0; }))
            board = part + ' ';
        else if (part.size() > moves.size()
                 && (board.empty() ? holdsMoves(part) : looksLikeMoves(tokensOf(part))))
            moves = part;
    }
    return {board + moves};
}

} // namespace

bool hasLink(std::string_view text)
{
    const bool mayHaveOne = text.size() <= limits::plainGameBytes
                            && (text.find_first_of("/=") != std::string_view::npos
                                || text.find("www.") != std::string_view::npos);
    return mayHaveOne && linkPattern().match(text::toQString(text)).hasMatch();
}

LinkedText withLinksRead(std::string_view text)
{
    if (!hasLink(text))
        return {std::string(text)};
    const QString whole = text::toQString(text);
    LinkedText result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : linkPattern().globalMatch(whole)) {
        const LinkedText link = readLink(QUrl(match.captured()));
        result.text += whole.sliced(copied, match.capturedStart() - copied).toStdString() + ' '
                       + link.text + ' ';
        result.game = link.game ? link.game : result.game;
        result.size = link.size ? link.size : result.size;
        copied = match.capturedEnd();
    }
    result.text += whole.sliced(copied).toStdString();
    return result;
}

std::optional<std::string> taggedRecordInLink(std::string_view text)
{
    text = text::trimmed(text);
    if (text.size() > limits::plainGameBytes || std::ranges::any_of(text, text::isSpace)
        || !hasLink(text))
        return std::nullopt;
    const auto link = readPlayOkLink(QUrl(text::toQString(text)));
    if (!link || !pgn::isTag(link->text))
        return std::nullopt;
    const bool lacksType = link->game && link->text.find("[GameType") == std::string::npos;
    return (lacksType ? "[GameType \"61\"]\n" : "") + link->text;
}

} // namespace banmen
