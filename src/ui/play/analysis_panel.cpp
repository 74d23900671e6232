#include "ui/play/analysis_panel.h"

#include "play/game_controller.h"
#include "study/live_analysis.h"
#include "text/coach_messages.h"
#include "text/game_words.h"
#include "ui/widgets/form.h"
#include "ui_analysis_panel.h"

namespace banmen {

AnalysisPanel::AnalysisPanel(LiveAnalysis& analysis, const GameController& controller,
                             QWidget* parent)
    : QFrame(parent),
      m_ui(std::make_unique<Ui::AnalysisPanel>()),
      m_analysis(analysis),
      m_controller(controller)
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    connect(m_ui->landmarksBox, &QCheckBox::toggled, &analysis, &LiveAnalysis::setShowsLandmarks);
    connect(&analysis, &LiveAnalysis::changed, this, &AnalysisPanel::refresh);
    connect(&controller, &GameController::gameChanged, this, &AnalysisPanel::refresh);
    refresh();
}

AnalysisPanel::~AnalysisPanel() = default;

void AnalysisPanel::setBrief(bool brief)
{
    m_ui->bestLineLabel->setVisible(!brief);
}

void AnalysisPanel::refresh()
{
    const Position& position = m_controller.game().position();
    const auto& analysis = m_analysis.analysis();
    setVisible(m_analysis.isOn() && !position.isOver());
    m_ui->bestMoveLabel->setText(analysis ? CoachMessages::bestMove(position, *analysis)
                                          : tr("Analysis"));
    m_ui->bestLineLabel->setText(analysis ? CoachMessages::bestLine(position, *analysis)
                                          : QString());
    m_ui->landmarksBox->setText(wordsOf(position.variant().game).landmarksOption());
}

} // namespace banmen
