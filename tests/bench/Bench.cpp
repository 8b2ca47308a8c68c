#include "Bench.h"

#include "Engine.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QQmlExpression>

using namespace Qt::StringLiterals;

namespace bench {

double timeOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double percentile(std::vector<double> samples, double share)
{
    std::ranges::sort(samples);
    return samples[std::lround(share * static_cast<double>(samples.size() - 1))];
}

double median(std::vector<double> samples)
{
    return percentile(std::move(samples), 0.5);
}

double medianTimeOf(int runs, const std::function<void()> &work)
{
    std::vector<double> samples(runs);
    std::ranges::generate(samples, [&] { return timeOf(work); });
    return median(samples);
}

QByteArray runToEnd(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit
        || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

void heading(const QString &title)
{
    std::printf("\n%s\n", qPrintable(title));
}

void compare(const QString &what, double value, double baseline, const char *unit,
             const QString &target)
{
    report(
        what,
        QString::asprintf("%.4g %s against %.4g: %.3gx", value, unit, baseline, value / baseline),
        target);
}

void report(const QString &what, const QString &value, const QString &target)
{
    std::printf("  %-44s %-38s %s\n", qPrintable(what), qPrintable(value),
                qPrintable(target.isEmpty() ? target : u"target: "_s + target));
    std::fflush(stdout);
}

void compareMedians(const QString &what, const Samples &samples, const char *unit,
                    const QString &target)
{
    compare(what, median(samples[1]), median(samples[0]), unit, target);
}

Window::Window(tercet::App &app) : m_speaker(m_engine, *app.feedback())
{
    tercet::prepareEngine(m_engine);
    m_window = tercet::makeWindow(m_engine, app);
    if (!m_window)
        qFatal("The window cannot be made.");
    QMetaObject::invokeMethod(get(), "present");
    drawFrame();
}

QQuickWindow *Window::get() const
{
    return qobject_cast<QQuickWindow *>(m_window.get());
}

void Window::navigate(const QString &script) const
{
    auto *navigator = get()->property("navigator").value<QObject *>();
    QQmlExpression expression(qmlContext(get()), navigator, script);
    expression.evaluate();
    if (expression.hasError())
        qFatal("%s", qPrintable(expression.error().toString()));
}

double Window::drawFrame() const
{
    QEventLoop loop;
    QElapsedTimer timer;
    QObject::connect(get(), &QQuickWindow::afterAnimating, &loop, [&] { timer.start(); });
    QObject::connect(get(), &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
    get()->update();
    loop.exec();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

} // namespace bench
