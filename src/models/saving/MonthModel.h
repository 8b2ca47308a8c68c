#pragma once

#include "Records.h"

#include <QAbstractListModel>
#include <QPointer>

namespace tercet {

/// A month of dailies: one row for each day.
class MonthModel : public QAbstractListModel
{
    Q_OBJECT
    QML_NAMED_ELEMENT(MonthModel)
    Q_PROPERTY(tercet::Records *records READ records WRITE setRecords NOTIFY changed REQUIRED FINAL)
    /// 0 is this month, 1 the one before, and so on.
    Q_PROPERTY(int monthsBack READ monthsBack WRITE setMonthsBack NOTIFY changed FINAL)
    /// As YYYY-MM-DD, like every date that a view is given.
    Q_PROPERTY(QString firstDate READ firstDate NOTIFY changed FINAL)

public:
    enum Role { DateRole = Qt::UserRole, StatusRole, DaysAheadRole };
    enum Status { Unplayed, Lost, WonLate, Won };
    Q_ENUM(Status)

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    Records *records() const { return m_records; }
    void setRecords(Records *records);
    int monthsBack() const { return m_monthsBack; }
    void setMonthsBack(int months);
    QString firstDate() const { return m_first.toString(Qt::ISODate); }

signals:
    void changed();

private:
    void refresh();

    QPointer<Records> m_records;
    int m_monthsBack = 0;
    QDate m_first;
};

} // namespace tercet
