#include "ui/learn/problems/print_dialog.h"

#include "ui/board/printed_board.h"
#include "ui/learn/problems/worksheet.h"
#include "ui/parts/game_saver.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/form.h"
#include "ui_print_dialog.h"

#include <QSettings>

namespace banmen {

namespace {

enum class Sheet : std::uint8_t { WithAnswers, Problems, Score };

constexpr QLatin1String paperKey("print/paper");
constexpr QLatin1String perPageKey("print/perPage");

} // namespace

PrintDialog::PrintDialog(std::shared_ptr<const ProblemSet> set, const Variant& variant,
                         GameSaver& saver, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::PrintDialog>()),
      m_set(std::move(set)),
      m_variant(variant),
      m_saver(saver)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    const int count = m_set ? m_set->count() : 0;
    Choices<Sheet> sheets;
    if (count > 0)
        sheets = {{Sheet::WithAnswers, tr("Worksheet and answer sheet")},
                  {Sheet::Problems, tr("Worksheet only")}};
    sheets.emplace_back(Sheet::Score, tr("Blank score sheet"));
    fillChoices(m_ui->sheetBox, sheets.front().first, sheets);

    const QSettings settings;
    const QString paper = settings.value(paperKey, QPageSize::key(usualPaper())).toString();
    fillChoices(m_ui->paperBox,
                paper == QPageSize::key(QPageSize::Letter) ? QPageSize::Letter : QPageSize::A4,
                {{QPageSize::A4, QStringLiteral("A4")}, {QPageSize::Letter, tr("Letter")}});
    const int perPage = settings.value(perPageKey).toInt();
    fillChoices(m_ui->perPageBox, perPage == 4 || perPage == 9 ? perPage : 6,
                {{4, QStringLiteral("4")}, {6, QStringLiteral("6")}, {9, QStringLiteral("9")}});
    m_ui->fromBox->setMaximum(std::max(count, 1));
    m_ui->toBox->setMaximum(std::max(count, 1));
    m_ui->toBox->setValue(count);
    keepPlace(m_ui->printProgress);
    m_ui->printProgress->hide();

    connect(m_ui->sheetBox, &QComboBox::activated, this, &PrintDialog::showRows);
    connect(m_ui->cancelPrintButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->makePdfButton, &QPushButton::clicked, this, &PrintDialog::print);
    connect(this, &QDialog::rejected, this, [this] { m_job.cancel(); });
    showRows();
}

PrintDialog::~PrintDialog() = default;

void PrintDialog::showRows()
{
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_ui->perPageBox, m_ui->fromBox, m_ui->toBox})
        m_ui->fieldLayout->setRowVisible(field, chosen<Sheet>(m_ui->sheetBox) != Sheet::Score);
}

void PrintDialog::print()
{
    const auto paper = chosen<QPageSize::PageSizeId>(m_ui->paperBox);
    const auto sheet = chosen<Sheet>(m_ui->sheetBox);
    QSettings().setValue(paperKey, QPageSize::key(paper));
    QSettings().setValue(perPageKey, chosen<int>(m_ui->perPageBox));
    if (sheet == Sheet::Score) {
        save(tr("Blank score sheet"), Worksheet::scoreSheet(m_variant, paper));
        return;
    }
    const int first = std::min(m_ui->fromBox->value(), m_ui->toBox->value());
    const int last = std::max(m_ui->fromBox->value(), m_ui->toBox->value());
    const Worksheet::Options options{m_set->entry.title, chosen<int>(m_ui->perPageBox), paper,
                                     sheet == Sheet::WithAnswers, first};
    m_ui->makePdfButton->setEnabled(false);
    m_ui->printProgress->setRange(0, last - first + 1);
    m_ui->printProgress->show();
    m_job.start([this, options,
                 problems = std::vector(m_set->problems.begin() + first - 1,
                                        m_set->problems.begin() + last)](
                    const std::stop_token& stop, const BackgroundJob::Reply& reply) {
        const QByteArray pdf = Worksheet::pdf(problems, options, stop, [&](int done) {
            reply([this, done] { m_ui->printProgress->setValue(done); });
        });
        reply([this, title = options.title, pdf] { save(title, pdf); });
    });
}

void PrintDialog::save(const QString& name, const QByteArray& pdf)
{
    accept();
    m_saver.saveOther(windowTitle(), name, QStringLiteral("PDF"), QStringLiteral("pdf"),
                      [pdf] { return pdf; });
}

} // namespace banmen
