#include "ui/parts/game_saver.h"

#include "formats/io/save_file.h"
#include "formats/io/text.h"
#include "formats/plain/numbered_grid.h"
#include "library/exporter.h"
#include "text/messages.h"
#include "text/usual_encoding.h"
#include "ui/style/language_switch.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/messenger.h"

#include <QFutureWatcher>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QtConcurrentRun>

#include <algorithm>

namespace banmen {
namespace {

QString suggestedName(const Game& game)
{
    const QString kind = text::toQString(game.start().traits().name);
    return game.info().date.empty() ? kind : kind + u'-' + text::toQString(game.info().date);
}

} // namespace

GameSaver::~GameSaver()
{
    for (QFutureWatcherBase* watcher : findChildren<QFutureWatcherBase*>())
        watcher->waitForFinished();
}

void GameSaver::saveRecord(const Game& game, const QString& suggested)
{
    std::vector<FileType> types;
    for (const OutputFormat format : allOutputFormats) {
        if (canHold(format, game))
            types.push_back(
                {Messages::name(format), text::toQString(suffixOf(format)),
                 [this, game, format](const QString& path) {
                     checkAndWrite({game, format, usualEncoding(m_languages.language()), path});
                 }});
    }
    ask(tr("Save the game"), suggested.isEmpty() ? suggestedName(game) : suggested, types);
}

void GameSaver::savePicture(const Game& game, PictureOptions options)
{
    std::vector<FileType> types;
    for (const bool isAsShown : {true, false}) {
        options.marks.moveNumbers = options.marks.moveNumbers == isAsShown;
        for (const auto& [format, name] : {std::pair(PictureFormat::Png, QStringLiteral("PNG")),
                                           {PictureFormat::Svg, QStringLiteral("SVG")}}) {
            types.push_back(
                {options.marks.moveNumbers ? tr("%1 with move numbers").arg(name) : name,
                 name.toLower(),
                 [this,
                  snapshot = options.marks.moveNumbers ? scoreSheetOf(game) : snapshotOf(game),
                  options, kind = format](const QString& path) {
                     write(path, pictureFile(snapshot, options, kind));
                 }});
        }
    }
    types.push_back({tr("Numbered grid"), QStringLiteral("txt"),
                     [this, game](const QString& path) { write(path, numberedGrid(game)); }});
    ask(tr("Export a picture"), suggestedName(game), types);
}

void GameSaver::savePdf(const Game& game, const std::function<QByteArray()>& make)
{
    saveOther(tr("Save the game"), suggestedName(game), QStringLiteral("PDF"),
              QStringLiteral("pdf"), make);
}

void GameSaver::saveOther(const QString& title, const QString& suggested,
                          const QString& description, const QString& suffix,
                          const std::function<QByteArray()>& make, QWidget* dialog)
{
    static const QRegularExpression unfit(QStringLiteral(R"([/\\:*?"<>|]|^\.)"));
    constexpr qsizetype longest = 60;
    ask(title, suggested.left(longest).replace(unfit, QStringLiteral("_")) + u'.' + suffix,
        {{description, suffix, [this, make](const QString& path) { write(path, make()); }}},
        dialog);
}

void GameSaver::exportStored(Library& library, const std::vector<GameId>& ids)
{
    const auto save = [this, &library, ids](const QString& path) {
        m_messenger.tell(
            [name = QFileInfo(path).fileName()] { return tr("Saving %1…").arg(name); });
        library.ask(
            [ids, path](Database& database) { return exportGames(database, ids, path); }, this,
            [this, path](const ExportReport& result) {
                if (result.written > 0)
                    report(path, result.failure);
                if (result.unreadable > 0 && !result.failure)
                    m_messenger.warn([result] {
                        return tr("%Ln game(s) could not be read, and stayed out of the file",
                                  nullptr, result.unreadable);
                    });
            });
    };
    ask(tr("Export games"), QStringLiteral("games"),
        {{Messages::name(OutputFormat::Sgf), QStringLiteral("sgf"), save}});
}

void GameSaver::ask(const QString& title, const QString& suggested,
                    const std::vector<FileType>& types, QWidget* above)
{
    QStringList filters;
    for (const FileType& type : types)
        filters << type.filter();

    QFileDialog& dialog = makeFileDialog(above != nullptr ? *above : m_window, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().suffix);
    dialog.selectFile(suggested);

    const auto filteredType = [&dialog, types, filters] {
        return types.at(std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter())));
    };
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&dialog, filteredType] { dialog.setDefaultSuffix(filteredType().suffix); });
    connect(
        &dialog, &QFileDialog::fileSelected, this,
        [this, types, filteredType](const QString& path) { saveAs(path, filteredType(), types); });
    dialog.open();
}

/// A suffix that was typed says more than the list of types does.
void GameSaver::saveAs(const QString& path, const FileType& filtered,
                       const std::vector<FileType>& types)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto typed = std::ranges::find(types, suffix, &FileType::suffix);
    if (typed != types.end() && suffix != filtered.suffix) {
        typed->save(path);
    } else if (typed == types.end()
               && (std::ranges::count(recordSuffixes, suffix) > 0 || suffix == u"sqlite")) {
        m_messenger.warn([name = QFileInfo(path).fileName(), suffix, usual = filtered.suffix] {
            return tr("%1 was not saved, since this cannot be written as .%2. Use a name that ends "
                      "in .%3")
                .arg(name, suffix, usual);
        });
    } else {
        filtered.save(path);
    }
}

void GameSaver::checkAndWrite(const Record& record)
{
    auto* watcher = new QFutureWatcher<std::pair<WrittenGame, std::optional<QString>>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, record] {
        watcher->deleteLater();
        if (const auto [written, failure] = watcher->result(); written.losses.empty())
            report(record.path, failure);
        else
            askAboutLosses(record, written);
    });
    m_messenger.tell(
        [name = QFileInfo(record.path).fileName()] { return tr("Saving %1…").arg(name); });
    watcher->setFuture(QtConcurrent::run([record] {
        WrittenGame written =
            writeChecked(record.game, record.format, record.usualEncoding).value();
        if (QFileInfo(record.path).isFile())
            written.losses.merge(lossesOfReplacing(GameFile::open(
                record.path,
                {.encoding = record.format == OutputFormat::Lib
                                 ? QByteArray::fromStdString(record.game.info().encoding)
                                 : QByteArray(),
                 .usualEncoding = record.usualEncoding})));
        return std::pair(written, written.losses.empty() ? saveFile(record.path, written.bytes)
                                                         : std::nullopt);
    }));
}

void GameSaver::askAboutLosses(const Record& record, const WrittenGame& written)
{
    m_messenger.clear();
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Save the game"),
                                Messages::losses(written.losses, record.format),
                                QMessageBox::Cancel, &m_window);
    box->setObjectName(QStringLiteral("lossesBox"));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    const bool isSgf = record.format == OutputFormat::Sgf;
    QPushButton* safe = box->addButton(isSgf ? tr("Choose another name") : tr("Save as SGF"),
                                       QMessageBox::AcceptRole);
    QPushButton* anyway = box->addButton(tr("Save anyway"), QMessageBox::DestructiveRole);
    safe->setObjectName(QStringLiteral("saveSafelyButton"));
    anyway->setObjectName(QStringLiteral("saveAnywayButton"));
    box->setDefaultButton(safe);
    connect(safe, &QPushButton::clicked, this, [this, record, isSgf] {
        const QFileInfo file(record.path);
        saveRecord(record.game,
                   file.dir().filePath(file.completeBaseName() + (isSgf ? "-2.sgf" : ".sgf")));
    });
    connect(anyway, &QPushButton::clicked, this,
            [this, path = record.path, written] { write(path, written.bytes); });
    box->open();
}

void GameSaver::write(const QString& path, QByteArrayView contents)
{
    report(path, saveFile(path, contents));
}

void GameSaver::report(const QString& path, const std::optional<QString>& failure)
{
    const QString name = QFileInfo(path).fileName();
    m_messenger.clear();
    if (failure)
        m_messenger.warn(
            [name, failure] { return tr("%1 could not be saved (%2)").arg(name, *failure); });
    else
        m_messenger.tell([name] { return tr("Saved %1").arg(name); });
}

} // namespace banmen
