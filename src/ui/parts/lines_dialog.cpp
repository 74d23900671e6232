#include "ui/parts/lines_dialog.h"

#include "formats/plain/move_list.h"
#include "formats/plain/move_names.h"
#include "text/game_words.h"
#include "text/messages.h"
#include "ui/widgets/choice_box.h"
#include "ui_lines_dialog.h"

#include <QPushButton>

#include <algorithm>
#include <utility>

namespace banmen {

namespace {

constexpr std::size_t mostLinesAtOnce = 500;

} // namespace

LinesDialog::LinesDialog(std::vector<Option> options, Color color, School& school, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::LinesDialog>()), m_options(std::move(options))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->linePicture->showCoordinates();
    for (const Option& offered : m_options)
        m_ui->linesBox->addItem(offered.name);
    fillChoices(m_ui->lineColorBox, color,
                {{Color::Black, Messages::name(Color::Black)},
                 {Color::White, Messages::name(Color::White)}});
    showOption();

    for (const QComboBox* box : {m_ui->linesBox, m_ui->lineColorBox})
        connect(box, &QComboBox::currentIndexChanged, this, &LinesDialog::showOption);
    connect(m_ui->linesButtons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->linesButtons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(this, &QDialog::accepted, &school, [this, &school] {
        school.addLines(option().lines.value(), chosen<Color>(m_ui->lineColorBox));
    });
}

LinesDialog::~LinesDialog() = default;

void LinesDialog::offerLinesOf(const Game& tree, School& school, QWidget* parent)
{
    const Game line = tree.movesToCursor();
    std::vector<Option> options;
    if (tree.previous())
        options.push_back({tr("The moves up to here"), line, std::vector{line}});
    if (tree.hasNext())
        options.push_back({tr("Every line that goes on from here"), line,
                           linesThroughCursor(tree, mostLinesAtOnce)});
    const Color color = school.userColorIn(tree).value_or(
        tree.previous() ? opponent(tree.position().toMove()) : Color::Black);
    (new LinesDialog(options, color, school, parent))->open();
}

void LinesDialog::offerNamedOpenings(GameKind game, School& school, QWidget* parent)
{
    std::vector<Option> options;
    for (const auto& [name, moves] : wordsOf(game).namedOpenings()) {
        const Game line = gameAfter(Position(defaultVariant(game)), moves);
        options.push_back(
            {QCoreApplication::translate("OpeningNames", name), line, std::vector{line}});
    }
    (new LinesDialog(options, Color::Black, school, parent))->open();
}

const LinesDialog::Option& LinesDialog::option() const
{
    return m_options[m_ui->linesBox->currentIndex()];
}

void LinesDialog::showOption()
{
    const auto& [name, shown, lines] = option();
    BoardSnapshot picture = snapshotOf(shown);
    picture.isNumbered = true;
    m_ui->linePicture->setSnapshot(picture);

    const auto color = chosen<Color>(m_ui->lineColorBox);
    const auto isUsable = [color](const Game& line) { return canBeDrilled(line, color); };
    const int usable = lines ? static_cast<int>(std::ranges::count_if(*lines, isUsable)) : 0;
    QString text = tr("%n line(s).", nullptr, usable);
    if (!lines)
        text = tr("More than %1 lines go on from here. Go further into the tree, and add a part of "
                  "it.")
                   .arg(mostLinesAtOnce);
    else if (usable == 0)
        text = tr("These moves leave %1 nothing to remember, or one of them is a pass or a foul.")
                   .arg(Messages::name(color));
    else if (usable < std::ssize(*lines))
        text = tr("%1 of %2 lines. The others have no move of yours, or a pass or a foul.")
                   .arg(usable)
                   .arg(lines->size());
    else if (usable == 1)
        text = namesOf(shown.variant(), lines->front().moves());
    m_ui->lineMovesLabel->setText(text);
    m_ui->linesButtons->button(QDialogButtonBox::Ok)->setEnabled(usable > 0);
}

} // namespace banmen
