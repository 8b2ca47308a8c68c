#pragma once

#include <QList>
#include <QObject>

namespace tercet {

/// A column of a chart. Its height and its mark are in any one unit, until they are scaled.
struct ChartColumn
{
    Q_GADGET
    Q_PROPERTY(int label MEMBER label FINAL)
    Q_PROPERTY(qreal share MEMBER height FINAL)
    Q_PROPERTY(qreal markShare MEMBER mark FINAL)
    Q_PROPERTY(bool filled MEMBER filled FINAL)

public:
    int label = 0;
    qreal height = 0;
    qreal mark = 0;
    bool filled = true;
};

/// With heights and marks as shares of the tallest.
inline QList<ChartColumn> scaled(QList<ChartColumn> columns)
{
    qreal tallest = 1;
    for (const ChartColumn &column : std::as_const(columns))
        tallest = std::max({tallest, column.height, column.mark});
    for (ChartColumn &column : columns) {
        column.height /= tallest;
        column.mark /= tallest;
    }
    return columns;
}

} // namespace tercet
