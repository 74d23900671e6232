#pragma once

#include "formats/losses.h"
#include "library/library.h"
#include "ui/board/board_picture.h"

#include <QObject>

class QWidget;

namespace banmen {

class LanguageSwitch;
class Messenger;

/// Sends a game out: as a record, a picture of its board, or a report.
class GameSaver : public QObject {
    Q_OBJECT

public:
    GameSaver(Messenger& messenger, const LanguageSwitch& languages, QWidget& window)
        : m_messenger(messenger), m_languages(languages), m_window(window)
    {
    }
    /// Finishes a save that is under way, unless it would have to ask.
    ~GameSaver() override;

    /// Offers the formats that can hold the game, and asks before anything is lost.
    void saveRecord(const Game& game, const QString& suggested = {});
    void savePicture(const Game& game, PictureOptions options);
    /// `make` is called once a name has been chosen.
    void savePdf(const Game& game, const std::function<QByteArray()>& make);
    /// The same for a file of any one type. `suggested` may be any text. It asks above the
    /// `dialog`, if one is open.
    void saveOther(const QString& title, const QString& suggested, const QString& description,
                   const QString& suffix, const std::function<QByteArray()>& make,
                   QWidget* dialog = nullptr);
    /// Into one SGF file.
    void exportStored(Library& library, const std::vector<GameId>& ids);

private:
    struct FileType {
        QString description;
        QString suffix;
        std::function<void(const QString& path)> save;

        [[nodiscard]] QString filter() const
        {
            return QStringLiteral("%1 (*.%2)").arg(description, suffix);
        }
    };

    struct Record {
        Game game;
        OutputFormat format;
        QByteArray usualEncoding;
        QString path;
    };

    void ask(const QString& title, const QString& suggested, const std::vector<FileType>& types,
             QWidget* above = nullptr);
    void saveAs(const QString& path, const FileType& filtered, const std::vector<FileType>& types);
    /// Reading back a large book takes seconds, so it is done on another thread.
    void checkAndWrite(const Record& record);
    void askAboutLosses(const Record& record, const WrittenGame& written);
    void write(const QString& path, QByteArrayView contents);
    void report(const QString& path, const std::optional<QString>& failure);

    Messenger& m_messenger;
    const LanguageSwitch& m_languages;
    QWidget& m_window;
};

} // namespace banmen
