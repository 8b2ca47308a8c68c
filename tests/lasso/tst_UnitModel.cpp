#include "Suite.h"
#include "TestApp.h"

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
            app.lasso()->openLevel(lasso::mode::Campaign, 7);
            OutpostsModel &match = *app.lasso()->outposts();
            UnitModel &model = *match.units();
            model.camera()->setViewSize({400, 600});
            for (int second = 0; second < 12; ++second) {
                model.selectAll();
                model.sendTo(match.sites()->placeOf(2 + second % 4));
                for (int frame = 0; frame < framesPerSecond; ++frame)
                    model.advance(1.0 / framesPerSecond);
            }
            QCOMPARE(match.secondsLeft(), 168);
            hashes.append(match.rules().hash());
        }
        QCOMPARE(hashes.count(hashes.first()), 3);
    }

    void aRunningMatchIsOnDiskWithinTwoSecondsAtHalfSpeed()
    {
        const TestApp app;
        app.lasso()->openLevel(lasso::mode::Campaign, 2);
        UnitModel &model = *app.lasso()->outposts()->units();
        model.setProperty("speed", 0.5);
        model.setPaused(false);
        for (int frame = 0; frame < 7; ++frame)
            model.advance(0.25);
        app.settle();
        QVERIFY(app.savesOnDisk().contains(uR"("tick":20)"));
    }

    void aUnitPressedOnTheMoveIsSelectedAtALateRelease()
    {
        for (const UnitModel::Device device : {UnitModel::Mouse, UnitModel::Finger}) {
            const TestApp app;
            UnitModel &model = *app.lasso()->sandbox()->units();
            sendAll(model);
            model.clearSelection();
            model.advance(0.1);
            const QPointF pressed = model.toView(model.shown().positions[7]);
            model.press(pressed, device);
            while (model.isRunning())
                model.advance(0.1);
            QVERIFY((model.toView(model.shown().positions[7]) - pressed).manhattanLength() > 50);
            model.release();
            QCOMPARE(model.selection().units(), std::vector{7});
        }
    }

    void unitsThatWalkIntoAStillFrameAreSelected()
    {
        const TestApp app;
        UnitModel &model = *app.lasso()->sandbox()->units();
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
        UnitModel &model = *app.lasso()->sandbox()->units();
        model.camera()->setViewSize({700, 300});
        model.selectAll();
        const std::vector<lasso::Point> before = app.lasso()->sandbox()->world().positions();
        model.camera()->setViewSize({300, 700});
        QCOMPARE(app.lasso()->sandbox()->world().positions(), before);
        QCOMPARE(model.selectedCount(), 200);
        QVERIFY(model.camera()->contentRect().height() > 690);
        model.press(model.toView(model.shown().positions[9]), UnitModel::Mouse);
        QCOMPARE(model.selection().units(), std::vector{9});
    }
};

TERCET_TEST(TestUnitModel)
#include "tst_UnitModel.moc"
