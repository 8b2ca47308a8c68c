#pragma once

#include <QProcess>

namespace bench {

/// Of a process, in MB. Linux only, like the rest of this file.
double residentMegabytes(qint64 pid);

/// A program that is watched from outside, and killed in the end.
class Process
{
public:
    /// Returns once the program has started and come to rest.
    Process(const QString &program, const QStringList &arguments);
    ~Process();

    /// Over all its threads.
    double cpuMilliseconds() const;
    double megabytes() const { return residentMegabytes(m_process.processId()); }
    /// How often any of its threads has been woken.
    qint64 wakeUps() const;

private:
    qint64 sumOverThreads(int field) const;

    QProcess m_process;
};

} // namespace bench
