#include "TestApp.h"

#include <QTest>

using namespace tercet;

class TestUnitModel : public QObject
{
    Q_OBJECT

    static void sendAll(UnitModel &model)
    {
        model.camera()->setViewSize({800, 600});
        model.selectAll();
        model.sendTo({700, 100});
    }

private slots:
    void theSameOrdersGiveTheSameHashAtAnyFrameRate()
    {
        QList<std::uint64_t> hashes;
        for (const int framesPerSecond : {4, 32, 128}) {
            const TestApp app;
            UnitModel &model = *app->lasso();
            model.playLevel(7);
            model.camera()->setViewSize({400, 600});
            for (int second = 0; second < 12; ++second) {
                model.selectAll();
                const QVariantMap target = model.match()->outposts()[2 + second % 4].toMap();
                model.sendTo(model.camera()->toView(target[QStringLiteral("centre")].toPointF()));
                for (int frame = 0; frame < framesPerSecond; ++frame)
                    model.advance(1.0 / framesPerSecond);
            }
            QCOMPARE(model.match()->secondsLeft(), 168);
            hashes.append(model.match()->skirmish().match().hash());
        }
        QCOMPARE(hashes.count(hashes.first()), 3);
    }

    void aRunningMatchIsOnDiskWithinTwoSecondsAtHalfSpeed()
    {
        const TestApp app;
        app->lasso()->playLevel(2);
        app->lasso()->setSpeed(0.5);
        app->lasso()->setPaused(false);
        for (int frame = 0; frame < 7; ++frame)
            app->lasso()->advance(0.25);
        app.settle();
        QVERIFY(app.read("lasso.json").contains(R"("tick":20)"));
    }

    void aUnitPressedOnTheMoveIsSelectedAtALateRelease()
    {
        for (const UnitModel::Device device : {UnitModel::Mouse, UnitModel::Finger}) {
            const TestApp app;
            UnitModel &model = *app->lasso();
            model.newSandbox();
            sendAll(model);
            model.clearSelection();
            model.advance(0.1);
            const QPointF pressed = model.viewPosition(7);
            model.press(pressed, device);
            while (model.isRunning())
                model.advance(0.1);
            QVERIFY((model.viewPosition(7) - pressed).manhattanLength() > 50);
            model.release();
            QCOMPARE(model.selection().units(), std::vector{7});
        }
    }

    void unitsThatWalkIntoAStillFrameAreSelected()
    {
        const TestApp app;
        UnitModel &model = *app->lasso();
        model.newSandbox();
        sendAll(model);
        model.press({800, 0}, UnitModel::Mouse);
        model.dragTo({350, 450});
        QVERIFY(model.selectedCount() < 150);
        while (model.isRunning())
            model.advance(0.1);
        QCOMPARE(model.selectedCount(), 200);
    }

    void rotationTurnsTheViewAndNotTheField()
    {
        const TestApp app;
        UnitModel &model = *app->lasso();
        model.newSandbox();
        model.camera()->setViewSize({700, 300});
        model.selectAll();
        const std::vector<lasso::Point> before = model.world().positions();
        model.camera()->setViewSize({300, 700});
        QCOMPARE(model.world().positions(), before);
        QCOMPARE(model.selectedCount(), 200);
        QVERIFY(model.camera()->contentRect().height() > 690);
        model.press(model.viewPosition(9), UnitModel::Mouse);
        QCOMPARE(model.selection().units(), std::vector{9});
    }
};

QTEST_GUILESS_MAIN(TestUnitModel)
#include "tst_UnitModel.moc"
