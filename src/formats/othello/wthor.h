#pragma once

#include "formats/reading/reader.h"

// WTHOR, the French Othello federation's database: a 16-byte header, then 68 bytes a game.

namespace banmen::othello {

[[nodiscard]] bool isWthor(std::string_view bytes);

class WthorReader final : public Reader {
public:
    /// Takes the names of players and tournaments from the .JOU and .TRN files in `folder`. Without
    /// them the games have no names.
    explicit WthorReader(const QString& folder);

    [[nodiscard]] std::vector<Section> split(std::string_view file) override;
    [[nodiscard]] Game read(const Section& section, Reading& reading) const override;

private:
    std::vector<std::string> m_players;
    std::vector<std::string> m_tournaments;
    std::string m_year;
};

} // namespace banmen::othello
