#include "ui/study/editor_page.h"

#include "play/new_games.h"
#include "text/coach_messages.h"
#include "text/messages.h"
#include "ui/board/accessibility.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/form.h"
#include "ui_editor_page.h"
#include "ui_main_window.h"

#include <QKeyEvent>

namespace banmen {

EditorPage::EditorPage(const PageContext& context)
    : Page(context), m_ui(std::make_unique<Ui::EditorPage>())
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    setFocusProxy(m_ui->editorBoard);

    using Brush = std::optional<Color>;
    for (const auto& [button, brush] : {std::pair(m_ui->blackBrush, Brush(Color::Black)),
                                        {m_ui->whiteBrush, Color::White},
                                        {m_ui->eraser, std::nullopt}}) {
        connect(button, &QPushButton::toggled, this, [this, chosen = brush](bool on) {
            if (on)
                m_editor.setBrush(chosen);
        });
    }
    connect(&m_editor, &PositionEditor::changed, this, &EditorPage::refresh);
    connect(&m_ui->editorBoard->boardScene(), &BoardScene::squareClicked, &m_editor,
            &PositionEditor::paint);
    connect(m_ui->toMoveBox, &QComboBox::activated, this,
            [this] { m_editor.setToMove(chosen<Color>(m_ui->toMoveBox)); });
    connect(m_ui->resetButton, &QPushButton::clicked, &m_editor,
            &PositionEditor::resetToUsualStart);
    connect(m_ui->playPositionButton, &QPushButton::clicked, this,
            [this] { playFrom(session(), m_editor.position()); });
    connect(m_ui->analysePositionButton, &QPushButton::clicked, this, [this] {
        session().noteHelpWith(m_source);
        session().replay(Game(m_editor.position()));
        shell().analysisAction->setChecked(true);
    });
}

EditorPage::~EditorPage() = default;

void EditorPage::open(const Position& position, GameId source)
{
    m_source = source;
    m_ui->editorBoard->boardScene().skipNextAnimation();
    m_editor.open(position);
}

void EditorPage::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Undo))
        m_editor.undo();
    else
        event->ignore();
}

void EditorPage::refresh()
{
    const Position& position = m_editor.position();
    const auto objection = m_editor.objection();
    const QString reason =
        objection ? CoachMessages::objection(objection->flaw, position.board()) : QString();
    if (isVisible() && reason != m_ui->objectionLabel->text())
        announce(reason);

    m_ui->editorBoard->boardScene().showSnapshot(m_editor.snapshot());
    fillChoices(m_ui->toMoveBox, position.toMove(),
                {{Color::Black, tr("Black to move")}, {Color::White, tr("White to move")}});
    m_ui->stoneCountLabel->setText(Messages::counts(position.board()));
    m_ui->objectionLabel->setText(reason);
    m_ui->playPositionButton->setEnabled(!objection);
    m_ui->analysePositionButton->setEnabled(!objection);
}

} // namespace banmen
