#include "ui/analyse/changes_question.h"

#include "study/open_game.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>

namespace banmen {
namespace {

class ChangesQuestion {
    Q_DECLARE_TR_FUNCTIONS(ChangesQuestion)

public:
    static void ask(OpenGame& open, QWidget* parent, const std::function<void()>& then)
    {
        auto* box =
            new QMessageBox(QMessageBox::NoIcon, tr("Changes on Analyse"),
                            then ? tr("The game that is open has changes that you have not kept.")
                                 : tr("Discard your changes to this game?"),
                            QMessageBox::Cancel, parent->window());
        box->setObjectName(QStringLiteral("changesBox"));
        box->setAttribute(Qt::WA_DeleteOnClose);
        QPushButton* discard = box->addButton(tr("Discard"), QMessageBox::DestructiveRole);
        discard->setObjectName(QStringLiteral("discardChangesButton"));
        QObject::connect(discard, &QPushButton::clicked, &open,
                         [&open, then] { then ? then() : open.discardChanges(); });
        if (then) {
            QPushButton* keep = box->addButton(tr("Keep in History"), QMessageBox::AcceptRole);
            keep->setObjectName(QStringLiteral("keepChangesButton"));
            box->setDefaultButton(keep);
            QObject::connect(keep, &QPushButton::clicked, &open, [&open, then] {
                open.keep();
                then();
            });
        }
        box->open();
    }
};

} // namespace

void askAboutChanges(OpenGame& open, QWidget* parent, const std::function<void()>& then)
{
    if (open.hasChanges())
        ChangesQuestion::ask(open, parent, then);
    else if (then)
        then();
}

} // namespace banmen
