#include "ui/board/board_surface.h"

#include "ui/board/board_painting.h"

#include <QPainter>

#include <utility>

namespace banmen {
namespace {

QImage imageOf(BoardSurface::Design design, QSize pixels)
{
    const BoardGeometry geometry{design.size};
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    fitInto(painter, geometry.sceneRect(), image.rect());
    paintBoardShadow(painter, geometry);
    lookOf(design.game).paintSurface(painter, geometry, design.finish);
    painter.end();
    return image;
}

} // namespace

void BoardSurface::paint(QPainter& painter, Design design)
{
    const QRect area =
        painter.worldTransform().mapRect(BoardGeometry{design.size}.sceneRect()).toRect();
    const QSize pixels = area.size() * painter.device()->devicePixelRatio();
    if (pixels.isEmpty())
        return;

    const bool isResized = std::exchange(m_wanted, pixels) != pixels;
    if (std::exchange(m_design, design) != design) {
        m_job.cancel();
        m_image = imageOf(design, pixels);
    } else if (isResized) {
        m_job.start(
            [this, design, pixels](const std::stop_token&, const BackgroundJob::Reply& reply) {
                reply([this, image = imageOf(design, pixels)] {
                    m_image = image;
                    emit sharpened();
                });
            });
    }

    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_image.size() != pixels);
    painter.drawImage(area, m_image);
    painter.restore();
}

} // namespace banmen
