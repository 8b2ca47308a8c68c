#pragma once

#include "RowModel.h"

namespace tercet {

/// The columns of a chart, with their heights and marks as shares of the tallest.
class Chart : public RowModel
{
public:
    struct Column
    {
        int label = 0;
        qreal height = 0;
        qreal mark = 0;
        bool filled = true;
    };

    Chart() : RowModel{"label", "share", "markShare", "filled"} {}

    void setColumns(const QList<Column> &columns)
    {
        qreal tallest = 1;
        for (const Column &column : columns)
            tallest = std::max({tallest, column.height, column.mark});
        Rows rows;
        for (const auto &[label, height, mark, filled] : columns)
            rows.append(QVariantList{label, height / tallest, mark / tallest, filled});
        setRows(rows);
    }
};

} // namespace tercet
