#pragma once

#include "formats/game_file.h"
#include "play/game_setup.h"

#include <QObject>
#include <QPointer>

#include <cstdint>

class QMimeData;
class QProgressDialog;

namespace banmen {

struct ImportProgress;
class MessageBar;
class Session;

/// Brings games in: by File ▸ Open and Import, by paste and by drop. Whatever fails leaves the
/// current game alone, and is explained in the message bar.
class GameOpener : public QObject {
    Q_OBJECT

public:
    /// What pasted moves take for granted.
    struct Surroundings {
        Variant variant;
        ByColor<Player> players;
        bool gameOnScreen = false;
    };

    GameOpener(Session& session, MessageBar& bar, QWidget& window);

    void chooseFileToOpen();
    void chooseFileToImport();
    /// The file is read on another thread.
    void open(const QString& path, const ReadOptions& options = {});
    /// A record as text, or the address of a file.
    void open(const QMimeData& data, const Surroundings& surroundings);
    void import(const GameFile& file);

private:
    /// A file, and its game if it holds only one.
    struct Loaded {
        GameFile file;
        std::optional<ReadResult> only;

        explicit Loaded(GameFile opened = {});
        [[nodiscard]] std::optional<ReadError> error() const;
    };
    enum class Purpose : std::uint8_t { Open, Import };

    void chooseFile(Purpose purpose);
    void load(const QString& path, const ReadOptions& options, Purpose purpose);
    void present(const Loaded& loaded, const QString& name, Purpose purpose);
    void endImport(const ImportProgress& progress);

    Session& m_session;
    MessageBar& m_bar;
    QWidget& m_window;
    int m_loads = 0; ///< Counts them, since only the last file that was asked for opens.
    QPointer<QProgressDialog> m_progress;
};

} // namespace banmen
