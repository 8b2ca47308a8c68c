#pragma once

#include <QColor>
#include <QQuickItem>
#include <QQuickWindow>

/// What a window shows, pixel by pixel.
class Pictures : public QObject
{
    Q_OBJECT

public:
    Q_INVOKABLE QColor pixel(QQuickItem *item, QPointF point) const;
    Q_INVOKABLE bool savePicture(QQuickWindow *window, const QString &path) const;
    /// The part of the window under a rectangle of the item, in grey.
    Q_INVOKABLE QVariant greyPicture(QQuickItem *item, const QRectF &area) const;
    /// How many pixels of two such pictures differ by a tenth of the way from black to white.
    Q_INVOKABLE int greyDifference(const QVariant &first, const QVariant &second) const;
};
