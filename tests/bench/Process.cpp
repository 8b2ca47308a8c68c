#include "Process.h"

#include "Bench.h"

#include <QDir>
#include <QThread>

using namespace Qt::StringLiterals;

namespace bench {

namespace {

QByteArray readWhole(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

double numberAfter(const char *label, const QString &path)
{
    const QByteArrayList fields = readWhole(path).simplified().split(' ');
    return fields.value(fields.indexOf(label) + 1).toDouble();
}

} // namespace

double residentMegabytes(qint64 pid)
{
    return numberAfter("VmRSS:", u"/proc/%1/status"_s.arg(pid)) / 1024;
}

double peakMegabytes()
{
    return numberAfter("VmHWM:", u"/proc/self/status"_s) / 1024;
}

double kilobytesWritten()
{
    return numberAfter("wchar:", u"/proc/self/io"_s) / 1024;
}

Process::Process(const QString &program, const QStringList &arguments)
{
    m_process.start(program, arguments);
    m_process.waitForStarted();
    for (double before = -1; std::exchange(before, cpuMilliseconds()) != before;)
        QThread::msleep(300);
    const bool ended = m_process.waitForFinished(0);
    // A page that fails to load leaves a window that is very quick to start.
    const QByteArray errors = m_process.readAllStandardError();
    if (ended || cpuMilliseconds() == 0 || errors.contains(".qml"))
        qFatal("%s failed: %s", qPrintable(program), errors.constData());
}

Process::~Process()
{
    m_process.kill();
    m_process.waitForFinished();
}

double Process::cpuMilliseconds() const
{
    return static_cast<double>(sumOverThreads(0)) / 1e6;
}

qint64 Process::wakeUps() const
{
    return sumOverThreads(2);
}

// The scheduler counts nanoseconds on a core, nanoseconds of waiting, and turns on a core.
qint64 Process::sumOverThreads(int field) const
{
    const QDir threads(u"/proc/%1/task"_s.arg(m_process.processId()));
    qint64 sum = 0;
    for (const QString &thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        sum += readWhole(threads.filePath(thread + u"/schedstat"_s))
                   .trimmed()
                   .split(' ')
                   .value(field)
                   .toLongLong();
    return sum;
}

double compareLaunches(const QString &what, const std::array<Launch, 2> &launches, int runs,
                       const QString &cpuTarget, const QString &memoryTarget)
{
    Samples cpu;
    Samples memory;
    // The two take turns, so that a busy moment slows both.
    for (int run = 0; run < 2 * runs; ++run) {
        const Process process(launches.at(run % 2).program, launches.at(run % 2).arguments);
        cpu.at(run % 2).push_back(process.cpuMilliseconds());
        memory.at(run % 2).push_back(process.megabytes());
    }
    compareMedians(what + u", CPU"_s, cpu, "ms", cpuTarget);
    compareMedians(what + u", memory"_s, memory, "MB", memoryTarget);
    return median(cpu[0]);
}

void compareWaysIn(const std::array<Launch, 2> &launches, const QString &cpuTarget)
{
    constexpr int runs = 11;
    compareLaunches(u"start to the home page"_s, launches, runs, cpuTarget);
    for (const QString &game : {u"proximity"_s, u"words"_s, u"lasso"_s}) {
        std::array<Launch, 2> intoGame = launches;
        for (Launch &launch : intoGame)
            launch.arguments << u"--game"_s << game << u"--mode"_s << u"classic"_s;
        compareLaunches(u"start into "_s + game, intoGame, runs, cpuTarget);
    }
}

} // namespace bench
