#pragma once

#include <QProcess>

#include <array>

namespace bench {

/// Of a process, in MB. Linux only, like the rest of this file.
double residentMegabytes(qint64 pid);
/// The most that this process has held.
double peakMegabytes();
/// All that this process has asked the system to write.
double kilobytesWritten();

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

struct Launch
{
    QString program;
    QStringList arguments;
};

/// Compares the CPU time and memory of the second with those of the first, until each is at rest.
/// Returns the first's CPU time.
double compareLaunches(const QString &what, const std::array<Launch, 2> &launches, int runs,
                       const QString &cpuTarget = {}, const QString &memoryTarget = {});
/// The same for two copies of the app, on the home page and in each game.
void compareWaysIn(const std::array<Launch, 2> &launches, const QString &cpuTarget = {});

} // namespace bench
