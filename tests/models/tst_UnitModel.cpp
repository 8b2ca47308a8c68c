#include "UnitModel.h"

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
    void theFrameRateDoesNotChangeTheWorld()
    {
        UnitModel slow(1);
        UnitModel fast(1);
        sendAll(slow);
        sendAll(fast);
        for (int frame = 0; frame < 4; ++frame)
            slow.advance(1.0 / 8);
        for (int frame = 0; frame < 64; ++frame)
            fast.advance(1.0 / 128);
        QVERIFY(slow.isRunning());
        QCOMPARE(slow.world().positions(), fast.world().positions());
    }

    void aUnitPressedOnTheMoveIsSelectedAtALateRelease()
    {
        for (const UnitModel::Device device : {UnitModel::Mouse, UnitModel::Finger}) {
            UnitModel model(2);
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
        UnitModel model(3);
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
        UnitModel model(4);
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
