#pragma once

#include "formats/reading/reader.h"

#include <QHash>

class QXmlStreamReader;

// RenjuNet's database, .rif: XML with tables of players, tournaments and rules, and then games.
namespace banmen::gomoku {

/// Whether it starts as XML with a <database>.
[[nodiscard]] bool isRenjuNet(std::string_view text);

class RenjuNetReader final : public Reader {
public:
    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;

private:
    struct Tournament {
        std::string name;
        std::string date;
    };
    /// A game as the file has it, with the ids of the tables.
    struct Entry {
        ByColor<int> players;
        int tournament = 0;
        int rule = 0;
        std::optional<DeclaredResult> result;
        std::string alternatives;
        std::string moves = {};
        std::string comment = {};
    };

    void readTableRow(QXmlStreamReader& xml);
    void readEntry(QXmlStreamReader& xml);

    QHash<int, std::string> m_players;
    QHash<int, Tournament> m_tournaments;
    QHash<int, Rule> m_rules;
    std::vector<Entry> m_entries; ///< One for each section, but for that of a fault.
    ReadError m_fault;
};

} // namespace banmen::gomoku
