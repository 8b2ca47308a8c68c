#include "Pictures.h"

#include <QDir>

using namespace Qt::StringLiterals;

QColor Pictures::pixel(QQuickItem *item, QPointF point) const
{
    const QImage picture = item->window()->grabWindow();
    const QPointF inPicture = item->mapToScene(point) * picture.devicePixelRatio();
    return picture.pixelColor(static_cast<int>(inPicture.x()), static_cast<int>(inPicture.y()));
}

bool Pictures::savePicture(QQuickWindow *window, const QString &path) const
{
    return QFileInfo(path).dir().mkpath(u"."_s) && window->grabWindow().save(path);
}

QVariant Pictures::greyPicture(QQuickItem *item, const QRectF &area) const
{
    return item->window()
        ->grabWindow()
        .copy(item->mapRectToScene(area).toRect())
        .convertToFormat(QImage::Format_Grayscale8);
}

int Pictures::greyDifference(const QVariant &first, const QVariant &second) const
{
    const auto a = first.value<QImage>();
    const auto b = second.value<QImage>();
    int count = 0;
    for (int y = 0; y < std::min(a.height(), b.height()); ++y) {
        for (int x = 0; x < std::min(a.width(), b.width()); ++x)
            count += std::abs(a.constScanLine(y)[x] - b.constScanLine(y)[x]) > 25 ? 1 : 0;
    }
    return count;
}
