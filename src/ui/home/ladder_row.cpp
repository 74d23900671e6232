#include "ui/home/ladder_row.h"

#include "text/messages.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>
#include <QRadioButton>

namespace banmen {

namespace {

constexpr const char* beatenProperty = "isBeaten";

class RungButton final : public QRadioButton {
public:
    using QRadioButton::QRadioButton;

    [[nodiscard]] QSize sizeHint() const override
    {
        return QSize(1, 1) * (fontMetrics().height() + 8);
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return {14, sizeHint().height()}; }

protected:
    [[nodiscard]] bool hitButton(const QPoint& /*point*/) const override { return true; }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QPalette colors = window()->palette();
        const bool isBeaten = property(beatenProperty).toBool();
        const qreal radius = std::min(width(), height()) / 2.0 - 1.5;
        const QPointF center = QRectF(rect()).center();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QBrush ring = hasFocus() || isBeaten ? colors.text() : colors.highlight();
        painter.setPen(isChecked() || hasFocus()
                           ? QPen(ring, 2.5)
                           : QPen(underMouse() ? colors.dark() : colors.mid(), 1));
        painter.setBrush(isBeaten ? colors.highlight() : colors.base());
        painter.drawEllipse(center, radius, radius);
        if (isBeaten) {
            painter.setPen(QPen(colors.highlightedText(), 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawPolyline(QPolygonF({center + radius * QPointF(-0.45, 0),
                                            center + radius * QPointF(-0.1, 0.35),
                                            center + radius * QPointF(0.45, -0.35)}));
            return;
        }
        QFont small = font();
        small.setPixelSize(qRound(radius * 1.1));
        small.setBold(isChecked());
        painter.setFont(small);
        painter.setPen((isChecked() ? colors.text() : colors.dark()).color());
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

LadderRow::LadderRow(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 0);
    row->setSpacing(1);
    for (int number = Level::weakest; number <= Level::strongest; ++number) {
        auto* button = new RungButton(QString::number(number), this);
        button->setObjectName(QStringLiteral("rung%1").arg(number));
        button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        row->addWidget(button);
        connect(button, &QRadioButton::clicked, this,
                [this, number] { emit levelChosen(Level(number)); });
    }
    row->addStretch();
}

void LadderRow::showLadder(const Ratings& ratings, GameKind game, std::optional<Level> current)
{
    for (QRadioButton* button : findChildren<QRadioButton*>()) {
        const Level level(button->text().toInt());
        const bool isBeaten = ratings.hasBeaten(game, level);
        const QString name = isBeaten ? tr("%1, beaten without help").arg(Messages::title(level))
                                      : Messages::title(level);
        button->setProperty(beatenProperty, isBeaten);
        button->setAccessibleName(name);
        button->setToolTip(name);
        button->setAutoExclusive(false);
        button->setChecked(level == current);
        button->setAutoExclusive(true);
        button->update();
    }
}

} // namespace banmen
