#pragma once

#include "jobs/background_job.h"
#include "library/problems/set_store.h"

#include <QDialog>

#include <memory>

namespace banmen {

namespace Ui {
class PrintDialog;
}

class GameSaver;

/// Asks what to print, and saves it as a PDF. It deletes itself when it is closed.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a set, or with an empty one, it offers only a score sheet for the variant.
    PrintDialog(std::shared_ptr<const ProblemSet> set, const Variant& variant, GameSaver& saver,
                QWidget* parent);
    ~PrintDialog() override;

private:
    void showRows();
    void print();
    void save(const QString& name, const QByteArray& pdf);

    std::unique_ptr<Ui::PrintDialog> m_ui;
    std::shared_ptr<const ProblemSet> m_set;
    Variant m_variant;
    GameSaver& m_saver;
    BackgroundJob m_job{QThread::LowPriority};
};

} // namespace banmen
