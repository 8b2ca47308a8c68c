#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// A list model whose rows are Q_GADGETs of one type. Each of their properties is a role.
class RowModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Filled from C++")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged FINAL)

public:
    explicit RowModel(const QMetaObject &rowType) : m_rowType(rowType) {}

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    /// While their number stays the same, a view keeps its items.
    template <typename Row>
    void setRows(const QList<Row> &rows)
    {
        QVariantList values;
        for (const Row &row : rows)
            values.append(QVariant::fromValue(row));
        setValues(values);
    }

signals:
    void countChanged();

private:
    void setValues(const QVariantList &rows);

    const QMetaObject &m_rowType;
    QVariantList m_rows;
};

} // namespace tercet
