#include "ui/analyse/details_dialog.h"

#include "formats/record/info_text.h"
#include "study/open_game.h"
#include "text/messages.h"
#include "ui/widgets/choice_box.h"
#include "ui_details_dialog.h"

#include <QPushButton>

#include <algorithm>

namespace banmen {
namespace {

constexpr int nobody = -1;

} // namespace

DetailsDialog::DetailsDialog(OpenGame& open, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::DetailsDialog>()), m_before(detailsOf(open.game()))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [box, text] : {std::pair(m_ui->titleBox, m_before.title),
                                    {m_ui->blackNameBox, m_before.names[Color::Black]},
                                    {m_ui->whiteNameBox, m_before.names[Color::White]},
                                    {m_ui->eventBox, m_before.event},
                                    {m_ui->roundBox, m_before.round},
                                    {m_ui->dateBox, m_before.date}})
        box->setText(QString::fromStdString(text));
    showResults();
    m_ui->resultBox->setEnabled(!open.wasPlayedHere());
    m_ui->detailsLayout->setRowVisible(m_ui->keptResultLabel, open.wasPlayedHere());
    fillChoices<int>(m_ui->ownColorBox,
                     m_before.ownColor ? static_cast<int>(*m_before.ownColor) : nobody,
                     {{nobody, tr("Not marked as mine")},
                      {static_cast<int>(Color::Black), tr("I played Black")},
                      {static_cast<int>(Color::White), tr("I played White")}});
    m_ui->detailsLayout->setRowVisible(m_ui->ownColorBox,
                                       !open.wasPlayedHere() || !open.game().info().lonePerson());
    m_ui->givenMovesBox->setMaximum(open.game().moveNumber(open.game().mainLineEnd()));
    m_ui->givenMovesBox->setValue(m_before.givenMoves);

    connect(m_ui->eventBox, &QLineEdit::textEdited, this,
            [this, game = open.game().variant().game](const QString& event) {
                if (m_ui->givenMovesBox->value() == 0)
                    m_ui->givenMovesBox->setValue(movesGivenAt(game, event.toStdString()));
            });
    connect(m_ui->dateBox, &QLineEdit::textChanged, this, &DetailsDialog::checkDate);
    connect(m_ui->detailsButtons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->detailsButtons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(&open, &OpenGame::closing, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &open,
            [this, &open] { open.controller().replay().setDetails(details()); });
    checkDate();
}

DetailsDialog::~DetailsDialog() = default;

void DetailsDialog::showResults()
{
    using enum DeclaredResult::Reason;
    const auto add = [this](std::optional<DeclaredResult> result, const QString& words) {
        m_results.push_back(result);
        m_ui->resultBox->addItem(words);
    };
    add(std::nullopt, tr("As the board shows"));
    for (const Color color : bothColors) {
        const QString won = Messages::result(winFor(color));
        add(DeclaredResult{winFor(color)}, won);
        add(DeclaredResult{winFor(color), Resignation}, tr("%1, by resignation").arg(won));
        add(DeclaredResult{winFor(color), Time}, tr("%1, on time").arg(won));
    }
    const bool isDrawn = m_before.result && m_before.result->outcome == Outcome::Draw;
    add(isDrawn ? m_before.result : DeclaredResult(), Messages::result(Outcome::Draw));
    m_ui->resultBox->setCurrentIndex(
        static_cast<int>(std::ranges::find(m_results, m_before.result) - m_results.begin()));
}

void DetailsDialog::checkDate()
{
    const QString typed = m_ui->dateBox->text().trimmed();
    const QString date = QString::fromStdString(isoDate(typed.toStdString()));
    const bool isUnread = !typed.isEmpty() && date.isEmpty();
    const QString reading = date == typed ? QString() : tr("Read as %1").arg(date);
    m_ui->dateNoteLabel->setText(isUnread ? tr("Type the year first, as in 2026-12-31") : reading);
    m_ui->detailsButtons->button(QDialogButtonBox::Ok)->setEnabled(!isUnread);
}

GameDetails DetailsDialog::details() const
{
    const auto textOf = [](const QLineEdit* box) { return box->text().trimmed().toStdString(); };
    const bool isMine = chosen<int>(m_ui->ownColorBox) != nobody;
    return {textOf(m_ui->titleBox),
            {textOf(m_ui->blackNameBox), textOf(m_ui->whiteNameBox)},
            textOf(m_ui->eventBox),
            textOf(m_ui->roundBox),
            textOf(m_ui->dateBox),
            m_results.at(m_ui->resultBox->currentIndex()),
            isMine ? std::optional(chosen<Color>(m_ui->ownColorBox)) : std::nullopt,
            m_ui->givenMovesBox->value()};
}

} // namespace banmen
