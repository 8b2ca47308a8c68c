#include "Bench.h"

#include "Process.h"
#include "TestApp.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QQmlComponent>
#include <QQuickItem>

using namespace bench;
using namespace Qt::StringLiterals;

namespace tercet::lasso {

namespace {

constexpr int seeds = 200;
constexpr int frames = 30;

void duel(const QString &name, Opponent bot, Opponent other, const QString &target,
          std::vector<double> &times)
{
    std::array<int, 2> wins{};
    for (int seed = 0; seed < seeds; ++seed) {
        Side winner = Side::Neither;
        times.push_back(timeOf([&] { winner = simulate(seed, bot, other).winner(); }));
        wins[0] += winner == Side::Blue ? 1 : 0;
        wins[1] +=
            (bot == other ? winner : simulate(seed, other, bot).winner()) == Side::Orange ? 1 : 0;
    }
    report(
        name,
        u"%1% as blue, %2% as orange"_s.arg(100.0 * wins[0] / seeds).arg(100.0 * wins[1] / seeds),
        target);
}

void bots()
{
    std::vector<double> times;
    duel(u"Easy beats an idle player"_s, Opponent::Easy, Opponent::Idle, u"at least 80%"_s, times);
    duel(u"Normal beats Easy"_s, Opponent::Normal, Opponent::Easy, u"at least 80%"_s, times);
    duel(u"Hard beats Normal"_s, Opponent::Hard, Opponent::Normal, u"at least 80%"_s, times);
    duel(u"Normal beats select-all"_s, Opponent::Normal, Opponent::SelectAll, u"at least 90%"_s,
         times);
    duel(u"Normal beats a rush"_s, Opponent::Normal, Opponent::Rush, u"at least 90%"_s, times);
    duel(u"Easy against itself"_s, Opponent::Easy, Opponent::Easy, u"40 to 60%"_s, times);
    duel(u"Normal against itself"_s, Opponent::Normal, Opponent::Normal, u"40 to 60%"_s, times);
    duel(u"Hard against itself"_s, Opponent::Hard, Opponent::Hard, u"40 to 60%"_s, times);
    report(u"a whole match"_s,
           QString::asprintf("median %.3g ms, slowest %.3g", median(times), percentile(times, 1)),
           u"under 500 ms"_s);
}

// From the start of the scene graph's sync to its end. The software backend does it on this thread.
double syncTime(QQuickWindow *window)
{
    QEventLoop loop;
    QElapsedTimer timer;
    qint64 nanoseconds = 0;
    QObject::connect(window, &QQuickWindow::beforeSynchronizing, &loop, [&] { timer.start(); });
    QObject::connect(window, &QQuickWindow::afterSynchronizing, &loop, [&] {
        nanoseconds = timer.nsecsElapsed();
        loop.quit();
    });
    window->update();
    loop.exec();
    return static_cast<double>(nanoseconds) / 1e6;
}

/// The baseline: a row of a list model and a rectangle for each unit.
class Dots : public QAbstractListModel
{
public:
    explicit Dots(int count) : m_count(count) {}

    int rowCount(const QModelIndex & /*parent*/) const override { return m_count; }
    QVariant data(const QModelIndex &index, int /*role*/) const override
    {
        return QPointF(1000 + (index.row() + m_step) % 700, m_step);
    }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "place"}}; }

    void move()
    {
        ++m_step;
        emit dataChanged(index(0), index(m_count - 1), {Qt::UserRole});
    }

private:
    int m_count;
    int m_step = 0;
};

// The rectangles lie outside the window: drawing them would take minutes, and is not measured.
double repeaterFrame(int units)
{
    QQmlEngine engine;
    Dots dots(units);
    QQmlComponent component(&engine);
    component.setData(
        "import QtQuick\nWindow { id: window; required property var dots; visible: true\n"
        "Repeater { model: window.dots; Rectangle { required property point place\n"
        "x: place.x; y: place.y; width: 6; height: 6 } } }",
        {});
    const std::unique_ptr<QObject> window(component.createWithInitialProperties(
        {{u"dots"_s, QVariant::fromValue<QObject *>(&dots)}}));
    std::vector<double> times(5);
    std::ranges::generate(times, [&] {
        const double model = timeOf([&] { dots.move(); });
        return model + syncTime(qobject_cast<QQuickWindow *>(window.get()));
    });
    return median(times);
}

struct Costs
{
    double modelAndSync = 0;
    double wholeFrame = 0;
};

// Sends every unit of a new Sandbox to one point, and gives the time that the order took.
double sendAll(SandboxModel &sandbox, int units)
{
    sandbox.scatter(units);
    sandbox.units()->selectAll();
    return timeOf([&] { sandbox.units()->sendTo({20, 20}); });
}

// Every unit is on its way, and a frame is held over half the field.
Costs costsOf(SandboxModel &sandbox, QQuickWindow *window, int units)
{
    sendAll(sandbox, units);
    UnitModel &model = *sandbox.units();
    Costs costs;
    std::vector<double> times(frames);
    const auto measure = [&](qreal seconds) {
        std::ranges::generate(times, [&] {
            const double advance = timeOf([&] { model.advance(seconds); });
            return advance + syncTime(window);
        });
        if (!model.isRunning())
            qFatal("The units came to rest too early.");
        return median(times);
    };
    // One tick first, so that there are two positions to draw each unit between.
    model.advance(1.1 / ticksPerSecond);
    costs.modelAndSync = measure(1e-4);
    model.press({0, 0}, UnitModel::Mouse);
    model.dragTo({250, 900});
    costs.wholeFrame = measure(1.0 / ticksPerSecond);
    return costs;
}

void crowds()
{
    const TestApp app;
    const Window window(*app.get());
    app.lasso()->open(mode::Sandbox);
    window.drawFrame();
    SandboxModel &sandbox = *app.lasso()->sandbox();
    // The benchmark advances the model itself.
    for (QObject *child : window.get()->findChildren<QObject *>()) {
        if (child->inherits("QQuickFrameAnimation"))
            child->setProperty("paused", true);
    }
    const double memory = residentMegabytes(QCoreApplication::applicationPid());
    const Costs large = costsOf(sandbox, window.get(), 100000);
    report(u"100,000 units add"_s,
           u"%1 MB"_s.arg(qRound(residentMegabytes(QCoreApplication::applicationPid()) - memory)),
           u"at most 100 MB"_s);
    const Costs small = costsOf(sandbox, window.get(), 10000);
    const Costs middling = costsOf(sandbox, window.get(), 20000);
    compare(u"20,000: model and sync, against a Repeater"_s, middling.modelAndSync,
            repeaterFrame(20000), "ms", u"at most 0.01x"_s);
    compare(u"20,000: tick, selection and sync"_s, middling.wholeFrame, 1000.0 / 60, "ms",
            u"at most 0.25x"_s);
    compare(u"the same at 100,000, against 10,000"_s, large.wholeFrame, small.wholeFrame, "ms",
            u"at most 12x"_s);
    // In turn, because a machine's speed drifts.
    std::vector<double> largeOrders;
    std::vector<double> smallOrders;
    for (int run = 0; run < 25; ++run) {
        largeOrders.push_back(sendAll(sandbox, 100000));
        smallOrders.push_back(sendAll(sandbox, 10000));
    }
    compare(u"the order at 100,000, against 10,000"_s, median(largeOrders), median(smallOrders),
            "ms", u"at most 12x"_s);
}

} // namespace

void benchmark()
{
    heading(u"Lasso"_s);
    crowds();
    bots();
}

} // namespace tercet::lasso
