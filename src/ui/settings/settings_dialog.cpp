#include "ui/settings/settings_dialog.h"

#include "formats/io/text_encoding.h"
#include "play/session.h"
#include "play/sound_player.h"
#include "text/usual_encoding.h"
#include "text/value_messages.h"
#include "ui/page/page.h"
#include "ui/page/preferences.h"
#include "ui/settings/books_dialog.h"
#include "ui/settings/protocol_log_view.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/form.h"
#include "ui/widgets/removal_question.h"
#include "ui_settings_dialog.h"

#include <QSettings>

namespace banmen {

SettingsDialog::SettingsDialog(const PageContext& context, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SettingsDialog>())
{
    using Animation = Preferences::Animation;
    using Switch = Preferences::Switch;
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    Preferences& preferences = context.preferences;
    for (const auto& [box, which] : {std::pair(m_ui->soundBox, Switch::Sound),
                                     {m_ui->coordinatesBox, Switch::Coordinates},
                                     {m_ui->capitalsBox, Switch::Capitals},
                                     {m_ui->legalMovesBox, Switch::LegalMoves},
                                     {m_ui->lastMoveBox, Switch::LastMove},
                                     {m_ui->forbiddenBox, Switch::ForbiddenPoints},
                                     {m_ui->openingNameBox, Switch::OpeningName}})
        preferences.bind(which, box);
    m_ui->settingsLayout->setRowVisible(m_ui->soundBox, context.sounds.isAvailable());
    fillChoices(m_ui->themeBox, chosenTheme(),
                {{Theme::Light, tr("Light")},
                 {Theme::Dark, tr("Dark")},
                 {Theme::HighContrast, tr("High contrast")}});
    fillChoices(m_ui->animationBox, Preferences::animation(),
                {{Animation::None, tr("None")},
                 {Animation::Fast, tr("Fast")},
                 {Animation::Normal, tr("Normal")},
                 {Animation::Slow, tr("Slow")}});
    fillChoices(m_ui->textSizeBox, chosenTextSize(),
                {{textSizes[0], tr("Normal")},
                 {textSizes[1], tr("Large")},
                 {textSizes[2], tr("Very large")}});
    showEncodings();

    connect(m_ui->textSizeBox, &QComboBox::activated, this,
            [this, &preferences] { preferences.setTextSize(chosen<int>(m_ui->textSizeBox)); });
    connect(m_ui->themeBox, &QComboBox::activated, this,
            [this, &preferences] { preferences.setTheme(chosen<Theme>(m_ui->themeBox)); });
    connect(m_ui->animationBox, &QComboBox::activated, this, [this, &preferences] {
        preferences.setAnimation(chosen<Animation>(m_ui->animationBox));
    });
    connect(m_ui->encodingBox, &QComboBox::activated, this,
            [this] { QSettings().setValue(encodingSetting, m_ui->encodingBox->currentData()); });
    for (const QPushButton* button :
         {m_ui->enginesButton, m_ui->protocolLogButton, m_ui->booksButton})
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
    bindButton(m_ui->enginesButton, &context.enginesAction);
    connect(m_ui->protocolLogButton, &QPushButton::clicked, this,
            [&session = context.session, parent] {
                ProtocolLogView::showApart(session.controller().live().protocolLog(), parent);
            });
    ValueLibrary& values = context.session.values();
    connect(m_ui->booksButton, &QPushButton::clicked, this,
            [&values, &books = context.books, parent] {
                (new BooksDialog(values, books, parent))->open();
            });
    connect(m_ui->clearValuesButton, &QPushButton::clicked, this,
            [this, &values] { askToClear(values); });
    connect(&values, &ValueLibrary::changed, this, [this, &values] { showValues(values); });
    m_ui->valuesLabel->setText(tr("Remembered values"));
    showValues(values);
    connect(m_ui->settingsButtons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

SettingsDialog::~SettingsDialog() = default;

void SettingsDialog::showValues(ValueLibrary& values)
{
    using Size = std::optional<std::pair<int, qint64>>;
    values.ask(
        [](ValueShelf& shelf) {
            return Size({shelf.file().count(), shelf.file().bytes()});
        },
        this,
        [this](const Size& size) {
            QString words = tr("unreadable");
            if (size)
                words =
                    size->first == 0 ? tr("none") : ValueMessages::size(size->first, size->second);
            m_ui->valuesLabel->setText(tr("Remembered values: %1").arg(words));
            m_ui->clearValuesButton->setEnabled(!size || size->first > 0);
        });
}

void SettingsDialog::askToClear(ValueLibrary& values)
{
    askToRemove(this, tr("Remembered values"),
                tr("Forget all that the engines and the solver have found on Analyse? Your games, "
                   "reviews, repertoire and imported books stay."),
                tr("Forget the values"), [&values] { values.clear(); });
}

void SettingsDialog::showEncodings()
{
    QComboBox* box = m_ui->encodingBox;
    box->addItem(tr("As usual for the language"), QString());
    box->addItem(tr("Guess for each file"), QString(guessedEncoding));
    for (const char* each : commonEncodings) {
        // A file that is in one of those says so by its bytes.
        if (const QString name = QString::fromLatin1(each); !name.startsWith(u"UTF"))
            box->addItem(name, name);
    }
    box->setCurrentIndex(std::max(0, box->findData(QSettings().value(encodingSetting).toString())));
}

} // namespace banmen
