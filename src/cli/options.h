#pragma once

#include "engine/cpu_player.h"
#include "formats/format.h"
#include "library/game_selection.h"
#include "players/protocol.h"
#include "text/language.h"

#include <QCommandLineParser>

#include <cstdint>
#include <exception>
#include <utility>

namespace banmen::cli {

/// Ends the program with status 2.
class UsageError : public std::exception {
public:
    explicit UsageError(QString message) : m_message(std::move(message)) {}
    [[nodiscard]] const QString& message() const { return m_message; }

private:
    QString m_message;
};

inline constexpr int mostThreads = 1024;
inline constexpr int mostGames = 1'000'000;

/// The command line, checked.
struct Options {
    QStringList arguments; ///< Those after the command's name.
    ReadOptions read;
    bool json = false;
    std::optional<Language> language;
    std::optional<OutputFormat> format;
    std::optional<std::string> theme;
    bool isDeep = false;

    std::optional<Level> level;
    /// From --black and --white, where given.
    ByColor<std::optional<Player>> players;
    std::optional<Seconds> time;
    int threads = 1;
    std::uint64_t seed = 0;
    bool useBook = true;

    std::optional<int> lines;
    std::optional<std::uint64_t> nodes;
    std::optional<int> positions;
    GameSelection selection;
    /// The name after --profile.
    std::optional<QString> profile;

    // For a match.
    std::optional<int> games;
    /// From --sprt: two leads in Elo, the smaller first.
    std::optional<std::pair<double, double>> leads;
    std::optional<QString> openings;
    Seconds timeout = {};

    /// Throws UsageError for a value that is not allowed.
    [[nodiscard]] static Options from(const QCommandLineParser& parser);

    [[nodiscard]] Level levelOrStrongest() const { return level.value_or(Level(Level::strongest)); }
    /// The game to start when there is no input.
    [[nodiscard]] Variant variant() const;
    [[nodiscard]] MoveRequest request(const Position& position, Level cpu) const;
};

/// Describes the options in the current language.
void addOptions(QCommandLineParser& parser);

/// The language that the command line asks for: English for --json, else that of --lang, else the
/// system's. It is needed before the options can be described or their faults told.
[[nodiscard]] Language languageFor(const QStringList& commandLine);

/// A positive number of seconds, such as "0.5".
[[nodiscard]] std::optional<Seconds> parseSeconds(const std::string& word);

/// Throws UsageError for Classic at Othello.
void requireLevelFits(Level level, GameKind game);
/// Throws UsageError if the protocol is for another game.
void requireProtocolFits(Protocol protocol, GameKind game);

} // namespace banmen::cli
