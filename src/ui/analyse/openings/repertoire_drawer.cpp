#include "ui/analyse/openings/repertoire_drawer.h"

#include "formats/plain/move_names.h"
#include "play/new_games.h"
#include "study/analysis_tools.h"
#include "study/school.h"
#include "text/messages.h"
#include "ui/page/route_request.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/form.h"
#include "ui_repertoire_drawer.h"

#include <QHideEvent>

namespace banmen {

RepertoireDrawer::RepertoireDrawer(const PageContext& context, AnalysisTools& tools,
                                   QAction* addLines, QWidget* parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::RepertoireDrawer>()),
      m_school(context.school),
      m_tools(tools)
{
    setUpForm(*m_ui, this, [this] {
        showColors();
        showGaps();
    });
    bindButton(m_ui->addLinesButton, addLines);
    showColors();
    // The end of a line is what tells it from the others.
    m_ui->gapTable->setTextElideMode(Qt::ElideLeft);

    connect(m_ui->repertoireColorBox, &QComboBox::activated, this,
            [this] { setColor(chosen<Color>(m_ui->repertoireColorBox)); });
    connect(m_ui->repertoireNoteBox, &QLineEdit::textEdited, this, [this](const QString& note) {
        m_school.setNote(m_tools.game().position(), m_color, note);
    });
    connect(m_ui->gapTable, &QTableView::activated, this,
            [this](const QModelIndex& index) { goToGap(index.row()); });
    connect(m_ui->drillRepertoireButton, &QPushButton::clicked, this, [this] {
        RouteRequest::post(*this, DrillRoute{{.kind = DrillRequest::Kind::Repertoire,
                                              .game = m_tools.game().variant().game}});
    });
    connect(m_ui->playLinesButton, &QPushButton::clicked, this, [this, &session = context.session] {
        playIntoMyLines(session, m_tools.game().variant(), m_color);
    });
    connect(&tools.controller(), &GameController::gameChanged, this, &RepertoireDrawer::showNote);
    connect(&m_school, &School::changed, this, &RepertoireDrawer::showNote);
    connect(&m_school, &School::linesAdded, this,
            [this](int /*count*/, Color color) { setColor(color); });
    // Against one player, it is the other colour that is being prepared.
    connect(&tools.explorer(), &Explorer::selectionChanged, this,
            [this](const GameSelection& selection) {
                if (selection.color)
                    setColor(opponent(*selection.color));
            });
    connect(&tools.explorer(), &Explorer::gapsChanged, this, &RepertoireDrawer::showGaps);
}

RepertoireDrawer::~RepertoireDrawer() = default;

void RepertoireDrawer::setColor(Color color)
{
    m_color = color;
    showColors();
    showNote();
    if (isVisible())
        m_tools.explorer().showRepertoire(color);
}

void RepertoireDrawer::showEvent(QShowEvent* /*event*/)
{
    setColor(m_color);
}

void RepertoireDrawer::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_tools.explorer().showRepertoire(std::nullopt);
}

void RepertoireDrawer::showColors()
{
    fillChoices(m_ui->repertoireColorBox, m_color,
                {{Color::Black, tr("As Black")}, {Color::White, tr("As White")}});
}

void RepertoireDrawer::showNote()
{
    const RepertoireNotes& notes = m_school.record().notes;
    const auto found = notes.find(noteKeyOf(m_tools.game().position(), m_color));
    const QString note = found == notes.end() ? QString() : found->second;
    if (note != m_ui->repertoireNoteBox->text()) {
        m_ui->repertoireNoteBox->setText(note);
        m_ui->repertoireNoteBox->setCursorPosition(0);
    }
}

void RepertoireDrawer::showGaps()
{
    const Explorer& explorer = m_tools.explorer();
    QList<QStringList> rows;
    for (const auto& [line, games, ofGames] : explorer.gaps().value_or(std::vector<Gap>()))
        rows << QStringList{namesOf(line.variant(), line.moves()),
                            tr("%L1 of %L2").arg(games).arg(ofGames)};
    m_ui->gapTable->showRows({tr("Gaps: unanswered replies"), tr("Games")}, rows);

    const bool hasLines =
        !explorer.repertoire(m_color).movesAt(Position(m_tools.game().variant())).empty();
    QString remark;
    if (!hasLines)
        remark = tr("You have no lines as %1 yet. Play one on the board, and add it.")
                     .arg(Messages::name(m_color));
    else if (explorer.gaps() && rows.isEmpty())
        remark = tr("No gaps: these games have no reply that you lack an answer to.");
    showText(m_ui->gapRemarkLabel, remark);
    m_ui->gapTable->setVisible(remark.isEmpty());
    m_ui->drillRepertoireButton->setEnabled(hasLines);
    m_ui->playLinesButton->setEnabled(hasLines);
}

void RepertoireDrawer::goToGap(int row)
{
    const Game line = m_tools.explorer().gaps().value().at(row).line;
    // A board that is being worked on takes the line. A stored game is not to get it as a
    // variation.
    const OpenGame& open = m_tools.open();
    if (open.hasChanges() && !open.isStored() && open.game().start() == line.start()) {
        m_tools.controller().goToStart();
        m_tools.controller().playEntry(namesOf(line.variant(), line.moves()));
    } else {
        RouteRequest::post(*this,
                           AnalyseRoute{treeOf(m_tools.explorer().repertoire(m_color), line)});
    }
}

} // namespace banmen
