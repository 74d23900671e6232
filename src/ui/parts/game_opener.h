#pragma once

#include "formats/game_file.h"
#include "formats/record/tree_merge.h"
#include "ui/widgets/messenger.h"

#include <QFutureWatcher>
#include <QObject>
#include <QPointer>

#include <cstdint>

class QMimeData;
class QProgressDialog;

namespace banmen {

class GameController;
struct ImportProgress;
class LanguageSwitch;
class Library;
class Navigator;
class ReferenceTree;
struct SetOpening;

/// Brings games in: from a file, by a merge, by paste and by drop. Whatever fails leaves the open
/// game alone, and is explained in a warning.
class GameOpener : public QObject {
    Q_OBJECT

public:
    GameOpener(Library& library, Navigator& navigator, Messenger& messenger,
               const LanguageSwitch& languages, QWidget& window);
    /// Cancels a reading that is still going on.
    ~GameOpener() override;

    // Each asks for a file first.
    void chooseToOpen();
    void chooseToOpenWithEncoding();
    void chooseToImport();
    void chooseToMerge(GameController& target);
    void chooseReference(ReferenceTree& target);
    void chooseProblems();
    /// Tells what came of that.
    void presentProblems(const SetOpening& opening);

    /// The file is read on another thread.
    void open(const QString& path, const ReadOptions& options = {});
    /// A record as text, or the address of a file.
    void open(const QMimeData& data);
    void paste();
    void import(const QString& path);
    void import(const GameFile& file);

signals:
    /// The file that was to be opened holds values, and no games.
    void bookChosen(const QString& path);
    /// The file is to be opened as a problem set.
    void problemsChosen(const QString& path, const banmen::ReadOptions& options);

private:
    enum class Purpose : std::uint8_t { Open, Import, Reference, Merge, Problems };
    struct Request {
        QString path; ///< Empty for pasted text.
        ReadOptions options = {};
        Purpose purpose = Purpose::Open;
    };
    /// A file, and the game of it that is to open, if that is known yet.
    struct Loaded {
        GameFile file;
        std::optional<ReadGame> chosen = {};
        /// For a merge or a reference: the games that have gone into one tree.
        std::optional<MergedFile> merged = {};

        [[nodiscard]] std::optional<ReadError> error() const;
    };

    void chooseFile(Purpose purpose, const std::function<void(const QString&)>& chosen);
    void loadWithEncoding(Request request);
    void load(Request request);
    void present(const Loaded& loaded);
    void presentTree(const MergedFile& merged);
    void offerChoice(const GameFile& file);
    /// `news` may be empty. With warnings, or if it `isFault`, it stays until it is read.
    void tell(const Messenger::Message& news, const Warnings& warnings, bool isFault = false);
    void outdateMerge() { m_isMergeStale = true; }
    void endImport(const ImportProgress& progress);

    Library& m_library;
    Navigator& m_navigator;
    Messenger& m_messenger;
    const LanguageSwitch& m_languages;
    QWidget& m_window;
    QAction* m_reopenAction;
    GameController* m_mergeTarget = nullptr;
    ReferenceTree* m_reference = nullptr;
    bool m_isMergeStale = false; ///< The tree has changed since the merge began.
    Request m_request;           ///< The last one. Only its file opens.
    QFutureWatcher<Loaded> m_loading;
    QPointer<QProgressDialog> m_loadProgress;
    QPointer<QProgressDialog> m_importProgress;
};

} // namespace banmen
