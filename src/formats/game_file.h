#pragma once

#include "formats/format.h"

#include <QByteArray>

#include <memory>
#include <variant>

class QIODevice;

namespace banmen {

using ReadResult = std::variant<Game, ReadError>;

struct ReadGame {
    ReadResult result;
    Warnings warnings;          ///< Those about the whole file too.
    bool leavesDetails = false; ///< As in Reading.
};

/// The games in a file or a paste, whatever its format. Opening only finds them; each is read when
/// asked for. Copies share the data, and may be read from any thread.
class GameFile {
public:
    /// An empty one.
    GameFile() = default;

    [[nodiscard]] static GameFile open(const QString& path, const ReadOptions& options = {});
    [[nodiscard]] static GameFile fromStandardInput(const ReadOptions& options = {});
    /// `folder` is where the input lies, if anywhere.
    [[nodiscard]] static GameFile fromDevice(QIODevice& device, const ReadOptions& options = {},
                                             const QString& folder = {});
    [[nodiscard]] static GameFile
    fromBytes(const QByteArray& bytes, const ReadOptions& options = {}, const QString& folder = {});

    /// Why the file as a whole could not be read. Otherwise it has at least one game.
    [[nodiscard]] const std::optional<ReadError>& error() const { return m_error; }
    /// Those about the whole file, which may also explain an error.
    [[nodiscard]] Warnings warnings() const;
    [[nodiscard]] InputFormat format() const { return m_format; }
    [[nodiscard]] int gameCount() const;
    [[nodiscard]] ReadGame read(int index, const ReadProgress& progress = {}) const;
    [[nodiscard]] ReadResult game(int index) const { return read(index).result; }
    /// What the file has for one game, as UTF-8 unless the format is binary.
    [[nodiscard]] std::string_view sourceOf(int index) const;

    /// Other text in UTF-8, read with the same options.
    [[nodiscard]] GameFile sibling(const QByteArray& utf8) const;
    /// The file as one game, if its lines of moves make one.
    [[nodiscard]] std::optional<GameFile> joined() const;

private:
    struct Contents;

    /// Finds the format and the games. Throws ReadFailure.
    GameFile(Contents contents, const QString& folder);
    explicit GameFile(ReadError error) : m_error(std::move(error)) {}

    std::shared_ptr<Contents> m_contents;
    InputFormat m_format = InputFormat::PlainText;
    std::optional<ReadError> m_error;
};

} // namespace banmen
