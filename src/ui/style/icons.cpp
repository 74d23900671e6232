#include "ui/style/icons.h"

#include <QAction>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QToolButton>

namespace banmen {
namespace {

class InkedIcon : public QIconEngine {
public:
    explicit InkedIcon(QIcon outline) : m_outline(std::move(outline)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new InkedIcon(m_outline); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        QPixmap picture = m_outline.pixmap(size, 1);
        if (!picture.isNull()) {
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(),
                             QGuiApplication::palette().color(group, QPalette::Text));
        }
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const QSize size = rect.size() * painter->device()->devicePixelRatio();
        painter->drawPixmap(rect, pixmap(size, mode, state));
    }

private:
    QIcon m_outline;
};

QIcon inked(const QIcon& outline)
{
    return QIcon(new InkedIcon(outline));
}

template <typename Owner>
void inkIconsOf(QObject& form)
{
    for (Owner* owner : form.findChildren<Owner*>()) {
        if (!owner->icon().isNull())
            owner->setIcon(inked(owner->icon()));
    }
}

} // namespace

QIcon inkedIcon(const char* name)
{
    return inked(QIcon(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name))));
}

void inkIcons(QObject& form)
{
    inkIconsOf<QAbstractButton>(form);
    inkIconsOf<QAction>(form);
}

} // namespace banmen
