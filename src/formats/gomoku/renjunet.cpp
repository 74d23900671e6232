#include "formats/gomoku/renjunet.h"

#include "formats/gomoku/fifth_moves.h"
#include "formats/io/text.h"
#include "formats/plain/move_list.h"
#include "formats/plain/move_tokens.h"
#include "formats/reading/game_builder.h"
#include "formats/record/info_text.h"
#include "rules/notation.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace banmen::gomoku {

namespace {

std::optional<DeclaredResult> resultOfPoints(QStringView forBlack)
{
    bool isNumber = false;
    const double points = forBlack.toDouble(&isNumber);
    return isNumber ? std::optional(DeclaredResult{outcomeOfMargin(points - 0.5)}) : std::nullopt;
}

std::vector<Square> pointsIn(const Variant& variant, std::string_view names)
{
    std::vector<Square> points;
    for (const MoveToken& token : tokensOf(names)) {
        if (const auto point = parseSquare(variant, token.text))
            points.push_back(*point);
    }
    return points;
}

} // namespace

bool isRenjuNet(std::string_view text)
{
    return text::trimmed(text).starts_with('<') && text.find("<database") != std::string_view::npos;
}

std::vector<Section> RenjuNetReader::split(std::string_view file)
{
    // The text is UTF-8 by now, whatever its declaration says.
    file = text::trimmed(file);
    if (file.starts_with("<?xml"))
        file.remove_prefix(std::min(file.find('>'), file.size() - 1) + 1);

    std::vector<Section> sections;
    QXmlStreamReader xml(QByteArray::fromRawData(file.data(), std::ssize(file)));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"game") {
            addSection(sections, {.bytes = {}, .line = static_cast<int>(xml.lineNumber())});
            readEntry(xml);
        } else {
            readTableRow(xml);
        }
    }

    // The games before a fault are good. One more stands for all that it hides.
    if (xml.hasError()) {
        if (m_entries.size() == sections.size())
            addSection(sections, {.bytes = {}, .line = static_cast<int>(xml.lineNumber())});
        m_fault = {xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                       ? ReadError::Cause::CutShort
                       : ReadError::Cause::BadXml,
                   xml.errorString()};
    }
    return sections;
}

void RenjuNetReader::readTableRow(QXmlStreamReader& xml)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const int id = attributes.value("id").toInt();
    const QString name = attributes.value("name").toString();
    if (xml.name() == u"player")
        m_players[id] =
            cleanName((name + u' ' + attributes.value("surname").toString()).toStdString());
    else if (xml.name() == u"tournament")
        m_tournaments[id] = {cleanName(name.toStdString()),
                             isoDate(attributes.value("start").toString().toStdString())};
    else if (xml.name() == u"rule")
        m_rules[id] = name.contains(u"gomoku", Qt::CaseInsensitive) ? Rule::Standard : Rule::Renju;
}

void RenjuNetReader::readEntry(QXmlStreamReader& xml)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    Entry entry{.players = {attributes.value("black").toInt(), attributes.value("white").toInt()},
                .tournament = attributes.value("tournament").toInt(),
                .rule = attributes.value("rule").toInt(),
                .result = resultOfPoints(attributes.value("bresult")),
                .alternatives = attributes.value("alt").toString().toStdString()};
    while (xml.readNextStartElement()) {
        std::string& field = xml.name() == u"move" ? entry.moves : entry.comment;
        field += xml.readElementText(QXmlStreamReader::IncludeChildElements).toStdString() + '\n';
    }
    if (!xml.hasError())
        m_entries.push_back(std::move(entry));
}

Game RenjuNetReader::read(const Section& section, Reading& reading) const
{
    if (section.index == m_entries.size())
        throw ReadFailure(m_fault);
    const Entry& entry = m_entries[section.index];
    const Variant variant =
        reading.options.resolve(GameKind::Gomoku, 15, m_rules.value(entry.rule, Rule::Renju));
    GameBuilder builder(Position(variant), reading.warnings);
    const Tournament tournament = m_tournaments.value(entry.tournament);
    builder.info() = {.players = {{m_players.value(entry.players[Color::Black])},
                                  {m_players.value(entry.players[Color::White])}},
                      .event = tournament.name,
                      .date = tournament.date,
                      .declared = entry.result};
    builder.addNotes({cleanComment(entry.comment)});
    playMoveList(entry.moves, builder);
    addFifthMoves(pointsIn(variant, entry.alternatives), builder);
    return builder.finish();
}

} // namespace banmen::gomoku
