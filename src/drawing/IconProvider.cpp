#include "IconProvider.h"

#include <QPainter>
#include <QSvgRenderer>

using namespace Qt::StringLiterals;

namespace tercet {

QImage drawIcon(const QString &name, QSize size, const QColor &color)
{
    QSvgRenderer drawing(u":/icons/%1.svg"_s.arg(name));
    if (!drawing.isValid())
        return {};
    QImage image(size.isEmpty() ? drawing.defaultSize() : size,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawing.render(&painter);
    if (color.isValid()) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), color);
    }
    return image;
}

QImage IconProvider::requestImage(const QString &id, QSize *size, const QSize &requestedSize)
{
    const QColor color = QColor::fromString(QString(u'#' + id.section(u'/', 1)));
    QImage image = drawIcon(id.section(u'/', 0, 0), requestedSize, color);
    *size = image.size();
    return image;
}

} // namespace tercet
