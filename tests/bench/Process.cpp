#include "Process.h"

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

} // namespace

double residentMegabytes(qint64 pid)
{
    const QByteArrayList fields = readWhole(u"/proc/%1/status"_s.arg(pid)).simplified().split(' ');
    return fields.value(fields.indexOf("VmRSS:") + 1).toDouble() / 1024;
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

} // namespace bench
