#pragma once

#include <QLocalServer>
#include <QLockFile>

namespace tercet {

/// Lets one copy of the app own a data folder, and has later copies hand it their arguments.
class FirstCopy : public QObject
{
    Q_OBJECT

public:
    enum Outcome { Claimed, HandedOver, NoAnswer };

    explicit FirstCopy(const QString &dataDir);

    Outcome claim(const QStringList &arguments);

signals:
    void launchedAgain(const QStringList &arguments);

private:
    bool handOver(const QStringList &arguments) const;
    void receive();

    QString m_name;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace tercet
