#include "Suite.h"
#include "Task.h"

#include <QSemaphore>

using namespace tercet;

class TestTask : public QObject
{
    Q_OBJECT

private slots:
    void theResultComesOnALaterTurn()
    {
        Task task;
        int result = 0;
        task.start([](const Task::Control &) { return 7; }, [&](int value) { result = value; });
        Task::waitForAll();
        QVERIFY(result == 0 && task.isRunning());
        QCoreApplication::processEvents();
        QVERIFY(result == 7 && !task.isRunning());
    }

    void aLateResultIsDropped_data()
    {
        QTest::addColumn<int>("way");
        QTest::newRow("cancelled") << 0;
        QTest::newRow("started again") << 1;
        QTest::newRow("destroyed") << 2;
    }

    void aLateResultIsDropped()
    {
        QFETCH(const int, way);
        auto task = std::make_unique<Task>();
        QList<int> heard;
        const auto hear = [&](int value) { heard.append(value); };
        task->start(
            [hear](const Task::Control &control) {
                control.post([hear] { hear(0); });
                return 1;
            },
            hear);
        Task::waitForAll();
        if (way == 0)
            task->cancel();
        else if (way == 1)
            task->start([](const Task::Control &) { return 2; }, hear);
        else
            task.reset();
        Task::waitForAll();
        QCoreApplication::processEvents();
        QCOMPARE(heard, way == 1 ? QList{2} : QList<int>());
    }

    void workUnderWayLearnsThatItWasCancelled()
    {
        Task task;
        QSemaphore begun;
        QSemaphore mayGoOn;
        bool knew = false;
        task.start(
            [&](const Task::Control &control) {
                begun.release();
                mayGoOn.acquire();
                return knew = control.cancelled();
            },
            [](bool) {});
        begun.acquire();
        task.cancel();
        mayGoOn.release();
        Task::waitForAll();
        QVERIFY(knew);
    }
};

TERCET_TEST(TestTask)
#include "tst_Task.moc"
