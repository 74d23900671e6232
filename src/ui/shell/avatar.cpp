#include "ui/shell/avatar.h"

#include "ui/board/board_painting.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace banmen {

QIcon avatarOf(const Profile& player)
{
    // White has a contrast of 4.5 or more on each.
    constexpr std::array<QRgb, 8> colors{0xa85a00, 0x1f66b3, 0xb03060, 0x24734f,
                                         0x7048b0, 0x00707d, 0xb3392b, 0x5c6470};
    constexpr int size = 96;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, player.name);
    const QString initial = player.name.isEmpty()
                                ? QString::number(player.id)
                                : player.name.left(letters.toNextBoundary()).toUpper();

    QPixmap picture(size, size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(
        QColor(colors.at(static_cast<std::size_t>(player.id - firstProfile) % colors.size())));
    painter.drawEllipse(picture.rect());
    paintLabel(painter, QRectF(picture.rect()).center(), initial, 0.54 * size, Qt::white, true);
    painter.end();
    return picture;
}

} // namespace banmen
