#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// Trouble with the player's files, shown one at a time until each is dismissed.
class Notices : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Notices)
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(Kind kind READ kind NOTIFY changed FINAL)
    /// The name of the document concerned, such as "words-results".
    Q_PROPERTY(QString document READ document NOTIFY changed FINAL)

public:
    enum Kind { Nothing, Recovered, Lost, NewerVersion, Unreadable, CannotSave, SecondCopy };
    Q_ENUM(Kind)

    Kind kind() const { return m_queue.value(0).first; }
    QString document() const { return m_queue.value(0).second; }

    void post(Kind kind, const QString &document = {});
    void withdraw(Kind kind);
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    QList<std::pair<Kind, QString>> m_queue;
};

} // namespace tercet
