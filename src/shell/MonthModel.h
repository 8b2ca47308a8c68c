#pragma once

#include "Results.h"

#include <QPointer>

namespace tercet {

/// A month of dailies: one row for each day.
class MonthModel : public RowModel
{
    Q_OBJECT
    QML_NAMED_ELEMENT(MonthModel)
    Q_PROPERTY(tercet::Results *results READ results WRITE setResults NOTIFY changed REQUIRED FINAL)
    /// 0 is this month, 1 the one before, and so on.
    Q_PROPERTY(int monthsBack MEMBER m_monthsBack NOTIFY changed FINAL)
    Q_PROPERTY(QString firstDate READ firstDate NOTIFY changed FINAL)

public:
    enum Status { Unplayed, Lost, WonLate, Won };
    Q_ENUM(Status)

    MonthModel();

    Results *results() const { return m_results; }
    void setResults(Results *results);
    QString firstDate() const { return first().toString(Qt::ISODate); }

signals:
    void changed();

private:
    QDate first() const;
    void refresh();

    QPointer<Results> m_results;
    int m_monthsBack = 0;
};

} // namespace tercet
