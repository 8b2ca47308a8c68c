#include "IconProvider.h"

#include <QPainter>
#include <QSvgRenderer>

using namespace Qt::StringLiterals;

namespace tercet {

QImage IconProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    QSvgRenderer drawing(u":/icons/%1.svg"_s.arg(id.section(u'/', 0, 0)));
    if (!drawing.isValid())
        return {};

    *size = requestedSize.isEmpty() ? drawing.defaultSize() : requestedSize;
    QImage image(*size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    if (const QString color = id.section(u'/', 1); !color.isEmpty()) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), QColor::fromString(QString(u'#' + color)));
    }
    return image;
}

} // namespace tercet
