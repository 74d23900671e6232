#include "ui/analyse/analyse_header.h"

#include "library/player_settings.h"
#include "play/game_setup.h"
#include "study/analysis_tools.h"
#include "text/annotated_game.h"
#include "text/game_heading.h"
#include "text/messages.h"
#include "ui/analyse/changes_question.h"
#include "ui/analyse/details_dialog.h"
#include "ui/analyse/game_report.h"
#include "ui/page/navigator.h"
#include "ui/page/preferences.h"
#include "ui/parts/board_actions.h"
#include "ui/parts/game_opener.h"
#include "ui/parts/game_saver.h"
#include "ui/parts/problem_dialog.h"
#include "ui/widgets/form.h"
#include "ui/widgets/messenger.h"
#include "ui_analyse_header.h"

namespace banmen {

AnalyseHeader::AnalyseHeader(const PageContext& context, AnalysisTools& tools,
                             const BoardActions& actions, QWidget* parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::AnalyseHeader>()),
      m_context(context),
      m_tools(tools)
{
    setUpForm(*m_ui, this, [this] { refresh(); });
    OpenGame& open = tools.open();
    bindButton(m_ui->playFromHereButton, m_ui->playOnAction);
    bindButton(m_ui->editDetailsButton, m_ui->detailsAction);
    bindButton(m_ui->keepButton, m_ui->keepAction);
    connect(m_ui->playOnAction, &QAction::triggered, &open, &OpenGame::playFromHere);
    connect(m_ui->keepAction, &QAction::triggered, &open, &OpenGame::keep);
    connect(m_ui->detailsAction, &QAction::triggered, this,
            [this, &open] { (new DetailsDialog(open, window()))->open(); });
    connect(m_ui->makeProblemButton, &QPushButton::clicked, this, [this] {
        // Its solution is the engine's word on the position.
        m_tools.controller().noteHelp();
        (new ProblemDialog(m_context, m_tools.game(), window()))->open();
    });
    connect(m_ui->discardButton, &QPushButton::clicked, this,
            [this, &open] { askAboutChanges(open, this, {}); });
    connect(m_ui->setUpButton, &QPushButton::clicked, this, &AnalyseHeader::setUpToggled);
    connect(m_ui->goBackButton, &QToolButton::clicked, &context.navigator, &Navigator::back);
    connect(&context.navigator, &Navigator::moved, this,
            [this] { m_ui->goBackButton->setEnabled(m_context.navigator.canGoBack()); });
    connectOpening();
    connectSharing(actions);
    connect(&open, &OpenGame::kept, this, [this](Remark news) {
        m_context.messenger.tell([news] { return Messages::remark(news); });
    });
    connect(&open, &OpenGame::stateChanged, this, &AnalyseHeader::refresh);
    connect(&tools.controller(), &GameController::gameChanged, this, &AnalyseHeader::refresh);
    refresh();
}

AnalyseHeader::~AnalyseHeader() = default;

QList<QAction*> AnalyseHeader::gameActions() const
{
    return {m_ui->detailsAction, m_ui->keepAction, m_ui->playOnAction};
}

void AnalyseHeader::showSettingUp(bool isSettingUp)
{
    m_ui->setUpButton->setChecked(isSettingUp);
}

void AnalyseHeader::connectOpening()
{
    m_ui->openMenuButton->setMenu(m_ui->openMenu);
    connect(m_ui->openMenu, &QMenu::aboutToShow, this, &AnalyseHeader::fillOpenMenu);
    connect(m_ui->openFileAction, &QAction::triggered, &m_context.opener,
            &GameOpener::chooseToOpen);
    connect(m_ui->openPastedAction, &QAction::triggered, &m_context.opener, &GameOpener::paste);
    connect(m_ui->referenceAction, &QAction::triggered, this,
            [this] { m_context.opener.chooseReference(m_tools.reference()); });
    connect(m_ui->openPlayedAction, &QAction::triggered, this,
            [this] { m_context.navigator.go(AnalyseRoute{PlayedGame()}); });
    connect(m_ui->openStoredAction, &QAction::triggered, this,
            [this] { m_context.navigator.go(HistoryRoute()); });
    connect(m_ui->draftButton, &QPushButton::clicked, this,
            [this] { m_context.navigator.go(AnalyseRoute{WaitingDraft()}); });
}

void AnalyseHeader::connectSharing(const BoardActions& actions)
{
    QMenu* menu = m_ui->shareMenu;
    m_ui->shareButton->setMenu(menu);
    menu->addActions(actions.saving());
    menu->addSeparator();
    menu->addActions(actions.copying());
    const ReviewController& review = m_tools.review();
    const auto enable = [this, &review] {
        m_ui->annotatedSgfAction->setEnabled(review.isBegun()
                                             && (!review.isRunning() || review.isDeepening()));
        m_ui->pdfAction->setEnabled(!review.isRunning() || review.isDeepening());
    };
    connect(&review, &ReviewController::changed, this, enable);
    enable();
    connect(m_ui->annotatedSgfAction, &QAction::triggered, this, [this, &review] {
        m_context.saver.saveRecord(annotatedGame(m_tools.game(), review.review()));
    });
    connect(m_ui->pdfAction, &QAction::triggered, this, [this, &review] {
        m_context.saver.savePdf(m_tools.game(),
                                [game = m_tools.game(), verdicts = review.review(),
                                 style = m_context.preferences.pictureOptions().style] {
                                    return GameReport(game, verdicts, style).pdf();
                                });
    });
}

void AnalyseHeader::fillOpenMenu()
{
    m_ui->openPlayedAction->setEnabled(m_context.session.slot() != nullptr);
    m_ui->emptyBoardMenu->clear();
    for (const GameKind game : allGames) {
        for (const Rule rule :
             std::span(allRules).first(traitsOf(game).hasRuleChoice ? allRules.size() : 1)) {
            const Variant last = GameSetup::load(PlayerSettings(), game).variant;
            const Variant variant{game, rule == last.rule ? last.size : defaultVariant(game).size,
                                  rule};
            m_ui->emptyBoardMenu->addAction(Messages::name(variant), this, [this, variant] {
                m_context.navigator.go(AnalyseRoute{EmptyBoard{variant}});
            });
        }
    }
}

void AnalyseHeader::refresh()
{
    const OpenGame& open = m_tools.open();
    const Game& game = open.game();
    const bool isBlank = game.tree().size() == 0 && game.start().isUsualStart();
    m_ui->gameTitleLabel->setText(GameHeading::title(game));
    QStringList details{open.fileName(), GameHeading::details(game)};
    details.removeAll(QString());
    showText(m_ui->gameDetailsLabel, details.join(QStringLiteral(" · ")));
    m_ui->makeProblemButton->setEnabled(!game.position().isOver());
    m_ui->playOnAction->setEnabled(!game.position().isOver());

    m_ui->keepAction->setText(open.hasChanges() ? tr("Keep my changes") : tr("Add to History"));
    m_ui->keepAction->setEnabled(open.hasChanges()
                                 || (!open.isStored() && !isBlank && !open.showsGameInProgress()));
    m_ui->keepButton->setText(m_ui->keepAction->text());
    m_ui->keepButton->setVisible(m_ui->keepAction->isEnabled());
    m_ui->discardButton->setVisible(open.hasChanges());
    m_ui->draftButton->setVisible(open.hasWaitingDraft() && !open.hasChanges());
    const QString where = open.showsGameInProgress()
                              ? tr("In progress: help here marks it as assisted")
                              : tr("In History");
    showText(m_ui->keptLabel,
             m_ui->keepAction->isEnabled() || (isBlank && !open.showsGameInProgress()) ? QString()
                                                                                       : where);
}

} // namespace banmen
