#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// Whether the desktop or phone is set to a dark look.
class SystemTheme : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool dark READ isDark NOTIFY darkChanged FINAL)

public:
    explicit SystemTheme(QObject *parent = nullptr);

    bool isDark() const;

signals:
    void darkChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace tercet
