#include "RowModel.h"

#include <QMetaProperty>

namespace tercet {

int RowModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid) || role < Qt::UserRole)
        return {};
    return m_rowType.property(role - Qt::UserRole).readOnGadget(m_rows[index.row()].constData());
}

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int place = 0; place < m_rowType.propertyCount(); ++place)
        names.insert(Qt::UserRole + place, m_rowType.property(place).name());
    return names;
}

void RowModel::setValues(const QVariantList &rows)
{
    if (rows.size() != m_rows.size()) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
        emit countChanged();
    } else if (!rows.isEmpty()) {
        m_rows = rows;
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace tercet
