#include "Journey.h"
#include "TestApp.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

QList<int> rowsOf(const QSignalSpy &changes)
{
    QList<int> rows;
    for (const QVariantList &change : changes)
        rows.append(change.first().toModelIndex().row());
    return rows;
}

QList<int> having(const PieceModel &model, PieceModel::Role role)
{
    QList<int> rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        if (model.index(row).data(role).toBool())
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
        QCOMPARE(having(*model, PieceModel::PreviewedRole), QList({9, 18, 19, 29}));
        QCOMPARE(model->game().board(), model->game().start());
        model->preview(-1);
        QCOMPARE(having(*model, PieceModel::PreviewedRole), {});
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

    void followingHintsWinsAtParAndIsMarked()
    {
        const TestApp app;
        GridModel *model = app->proximity();
        model->playCustom(19, 19, false, GridModel::AnyBoard);
        for (int move = 0; move < model->par(); ++move) {
            model->guide()->setAid(Guide::Hint);
            QCOMPARE(having(*model, PieceModel::MarkedRole).size(), 1);
            model->press(model->firstMarked());
            QCOMPARE(model->firstMarked(), -1);
        }
        QCOMPARE(model->stars(), 3);
        app.settle();
        const Result result = model->session()->records()->snapshot().results.at(0);
        QVERIFY(result.hinted);
        QCOMPARE(result.par, model->moves());
    }

    void theShownSolutionStaysShortestThroughAnyMove()
    {
        const TestApp app;
        GridModel *model = app->proximity();
        const QAbstractItemModelTester tester(model);
        model->playCustom(9, 9, false, GridModel::Hard);
        model->guide()->setAid(Guide::Solution);
        Random random(1);
        for (int step = 0; step < 60; ++step) {
            if (step % 3 == 0)
                model->press(model->firstMarked());
            else if (step % 7 == 0)
                model->undo();
            else
                model->press(random.below(81));
            proximity::Board board = model->board();
            const QList<int> marked = having(*model, PieceModel::MarkedRole);
            QCOMPARE(marked.size(), proximity::solve(board)->par());
            for (const int piece : marked)
                board.press(piece);
            QVERIFY(board.isUniform());
        }
    }

    void aNewPlayerStartsTheJourneyAndKeepsTheBestStars()
    {
        TestApp app;
        app->proximity()->open({});
        QCOMPARE(app->proximity()->board(), proximity::journeyLevel(1));
        app->proximity()->press(4);
        app->proximity()->restart();
        for (const int piece : {0, 0, 4})
            app->proximity()->press(piece);
        QCOMPARE(app->proximity()->stars(), 1);
        app.restart();
        QCOMPARE(app->proximity()->session()->levelStars().mid(0, 2), QList({3, 0}));
        app->proximity()->open({});
        QCOMPARE(app->proximity()->session()->level(), 2);
    }

    void theLessonDisturbsNoGameAndIsNotCounted()
    {
        const TestApp app;
        GridModel *model = app->proximity();
        model->press(7);
        model->open(u"lesson"_s);
        while (model->firstMarked() >= 0)
            model->press(model->firstMarked());
        QVERIFY(model->isWon());
        model->session()->records()->load();
        app.settle();
        QCOMPARE(model->session()->records()->played(), 0);
        model->open(u"classic"_s);
        QCOMPARE(model->game().history(), std::vector{7});
    }

    void anUnwinnableCodeGetsNoParAndNoHint()
    {
        const TestApp app;
        app->editor()->paste(u"0011/0010/1000/0010"_s);
        QVERIFY(!app->editor()->isWinnable());
        QCOMPARE(app->openCode(app->editor()->code()), App::Opened);
        for (const Guide::Aid aid : {Guide::Hint, Guide::Solution, Guide::Coach}) {
            app->proximity()->guide()->setAid(aid);
            QCOMPARE(app->proximity()->guide()->aid(), Guide::NoAid);
        }
        QCOMPARE(app->proximity()->par(), 0);
    }

    void theEditorKeepsItsBoard()
    {
        TestApp app;
        const QAbstractItemModelTester tester(app->editor());
        app->editor()->paste(u"Try PROX1-04231-9NGES"_s);
        app->editor()->reshape(4, 3, true);
        app->editor()->paste(u"010\n1x1"_s);
        QCOMPARE(app->editor()->problem()[u"line"_s], 2);
        app->editor()->clear();
        app->editor()->undo();
        app.restart();
        QCOMPARE(having(*app->editor(), PieceModel::SideRole), QList({1, 4, 5, 6, 9}));
        QCOMPARE(app->editor()->par(), 1);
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
        QCOMPARE(having(*model, PieceModel::PreviewedRole), {});
        model->restart();
        QCOMPARE(model->game().board(), board);
    }
};

QTEST_GUILESS_MAIN(TestGridModel)
#include "tst_GridModel.moc"
