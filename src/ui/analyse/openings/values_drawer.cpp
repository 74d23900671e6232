#include "ui/analyse/openings/values_drawer.h"

#include "formats/plain/move_names.h"
#include "study/analysis_tools.h"
#include "text/value_messages.h"
#include "ui/parts/book_opener.h"
#include "ui/widgets/form.h"
#include "ui_values_drawer.h"

#include <utility>

namespace banmen {

ValuesDrawer::ValuesDrawer(BookOpener& books, AnalysisTools& tools, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ValuesDrawer>()), m_tools(tools)
{
    setUpForm(*m_ui, this, [this] {
        showSources();
        showGrowth();
    });
    Growth& growth = tools.growth();
    connect(m_ui->growButton, &QPushButton::clicked, this, [this, &growth] {
        if (growth.state() == Growth::State::Running) {
            growth.cancel();
        } else {
            m_tools.controller().noteHelp();
            growth.start(m_tools.game(), m_tools.engine().options().threads);
        }
    });
    connect(m_ui->resumeGrowthButton, &QPushButton::clicked, this, [this, &growth] {
        m_ui->growButton->setFocus();
        growth.resume(m_tools.engine().options().threads);
    });
    connect(m_ui->valueSourceBox, &QComboBox::activated, this, [this](int index) {
        m_tools.explorer().setSource(index > 0 ? std::optional(m_sources.at(index - 1))
                                               : std::nullopt);
    });
    connect(m_ui->writeValuesButton, &QPushButton::clicked, &tools,
            &AnalysisTools::writeValuesIntoTree);
    connect(m_ui->importBookButton, &QPushButton::clicked, &books, &BookOpener::choose);
    connect(&growth, &Growth::changed, this, &ValuesDrawer::showGrowth);
    connect(&tools.controller(), &GameController::gameChanged, this, &ValuesDrawer::showGrowth);
    connect(&tools.explorer(), &Explorer::changed, this, &ValuesDrawer::showSources);
    showSources();
    showGrowth();
}

ValuesDrawer::~ValuesDrawer() = default;

void ValuesDrawer::setBrief(bool brief)
{
    if (std::exchange(m_isBrief, brief) != brief)
        showGrowth();
}

void ValuesDrawer::showSources()
{
    const Explorer& explorer = m_tools.explorer();
    m_sources.clear();
    QStringList names{tr("All values")};
    const auto add = [&](const MoveValue& value) {
        if (std::ranges::none_of(
                m_sources, [&](const MoveValue& known) { return known.sharesSourceWith(value); })) {
            m_sources.push_back(value);
            names << ValueMessages::sourceName(value);
        }
    };
    if (explorer.source())
        add(*explorer.source());
    std::ranges::for_each(explorer.values(), add);

    // While a book grows, this is called with the list open.
    QComboBox& box = *m_ui->valueSourceBox;
    QStringList shown;
    for (int index = 0; index < box.count(); ++index)
        shown << box.itemText(index);
    if (shown == names)
        return;
    box.clear();
    box.addItems(names);
    box.setCurrentIndex(explorer.source() ? 1 : 0);
}

void ValuesDrawer::showGrowth()
{
    const Growth::State state = m_tools.growth().state();
    const bool isRunning = state == Growth::State::Running;
    m_ui->growButton->setText(isRunning ? tr("Cancel") : tr("Grow from here"));
    m_ui->growButton->setEnabled(isRunning || !m_tools.game().position().isOver());
    m_ui->resumeGrowthButton->setVisible(state == Growth::State::Interrupted);
    // Its lines keep their room, so that no button moves when the words change.
    m_ui->growthLabel->setFixedHeight((m_isBrief ? 1 : 2)
                                      * m_ui->growthLabel->fontMetrics().lineSpacing());
    m_ui->growthLabel->setText(growthStatus());
    m_ui->growthLabel->setToolTip(growthStatus());
}

QString ValuesDrawer::growthStatus() const
{
    const Growth& growth = m_tools.growth();
    if (!growth.root() && m_isBrief)
        return {};
    if (!growth.root())
        return tr("Searches ever more of the most promising lines, in the background, until you "
                  "cancel it.");

    const std::size_t lastMoves = m_isBrief ? 2 : 6;
    const Game& root = *growth.root();
    const std::vector<Move> moves = root.moves();
    QString place =
        namesOf(root.variant(),
                {moves.end() - static_cast<std::ptrdiff_t>(std::min(moves.size(), lastMoves)),
                 moves.end()});
    if (moves.empty())
        place = tr("the start");
    else if (moves.size() > lastMoves)
        place.prepend(u'…');
    switch (growth.state()) {
    case Growth::State::Running:
        return tr("Growing from %1: %Ln position(s) so far", nullptr, growth.positions()).arg(place)
               + (m_isBrief ? QString()
                            : u'\n'
                                  + tr("Now %n move(s) further on", nullptr,
                                       static_cast<int>(growth.line().size())));
    case Growth::State::Interrupted:
        return tr("Interrupted after %Ln position(s) from %1", nullptr, growth.positions())
            .arg(place);
    case Growth::State::AllProved:
        return tr("Nothing more to search: %1 is proved").arg(place);
    case Growth::State::Idle:
        break;
    }
    return tr("Grown from %1 by %Ln position(s), which are kept", nullptr, growth.positions())
        .arg(place);
}

} // namespace banmen
