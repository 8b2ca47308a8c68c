#include "TestApp.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace tercet;

namespace {

QList<int> rowsOf(const QSignalSpy &changes)
{
    QList<int> rows;
    for (const QVariantList &change : changes)
        rows.append(change.first().toModelIndex().row());
    return rows;
}

QList<int> previewed(const GridModel &model)
{
    QList<int> rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        if (model.index(row).data(GridModel::PreviewedRole).toBool())
            rows.append(row);
    }
    return rows;
}

} // namespace

class TestGridModel : public QObject
{
    Q_OBJECT

private slots:
    void aPressSignalsOnlyThePiecesThatTurn()
    {
        const TestApp app;
        GridModel *model = app->proximity();
        const QAbstractItemModelTester tester(model);
        const QSignalSpy changes(model, &GridModel::dataChanged);
        const QSignalSpy resets(model, &GridModel::modelReset);
        QCOMPARE(model->rowCount(), 100);
        model->press(0);
        QCOMPARE(rowsOf(changes), QList({0, 1, 10, 11}));
        model->undo();
        model->redo();
        model->restart();
        QCOMPARE(changes.size(), 16);
        QCOMPARE(resets.size(), 0);
    }

    void previewMarksTheReachAndTurnsNothing()
    {
        const TestApp app;
        GridModel *model = app->proximity();
        model->preview(19);
        QCOMPARE(previewed(*model), QList({9, 18, 19, 29}));
        QCOMPARE(model->game().board(), model->game().start());
        model->preview(-1);
        QCOMPARE(previewed(*model), {});
    }

    void undoStopsAtTheStartOfThisGame()
    {
        const TestApp app;
        GridModel *model = app->proximity();
        model->press(5);
        model->newGame();
        const proximity::Board dealt = model->game().board();
        model->press(6);
        for (int held = 0; held < 5; ++held)
            model->undo();
        QCOMPARE(model->game().board(), dealt);
    }

    void aWonBoardPreviewsNothingAndCanBeRestarted()
    {
        const TestApp app;
        GridModel *model = app->proximity();
        const QAbstractItemModelTester tester(model);
        proximity::Board board({4, 3, true});
        board.press(5);
        model->play(board);
        model->preview(5);
        model->press(5);
        QVERIFY(model->isWon());
        QCOMPARE(previewed(*model), {});
        model->restart();
        QCOMPARE(model->game().board(), board);
    }
};

QTEST_GUILESS_MAIN(TestGridModel)
#include "tst_GridModel.moc"
