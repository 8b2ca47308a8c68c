#include "Journey.h"
#include "Suite.h"
#include "TestApp.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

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
        app.openClassics();
        GridModel *model = app.grid();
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
        app.openClassics();
        GridModel *model = app.grid();
        model->preview(19);
        QCOMPARE(having(*model, PieceModel::PreviewedRole), QList({9, 18, 19, 29}));
        QCOMPARE(model->game().board(), model->game().start());
        model->preview(-1);
        QCOMPARE(having(*model, PieceModel::PreviewedRole), {});
    }

    void undoStopsAtTheStartOfThisGame()
    {
        const TestApp app;
        app.openClassics();
        GridModel *model = app.grid();
        model->press(5);
        app.proximity()->playAgain();
        const proximity::Board dealt = model->game().board();
        model->press(6);
        for (int held = 0; held < 5; ++held)
            model->undo();
        QCOMPARE(model->game().board(), dealt);
    }

    void followingHintsWinsAtParForOneStar()
    {
        const TestApp app;
        GridModel *model = app.grid();
        app.proximity()->playCustom(19, 19, false, ProximityGame::AnyBoard);
        for (int move = 0; move < model->par(); ++move) {
            model->guide()->setAid(Guide::Hint);
            QCOMPARE(having(*model, PieceModel::MarkedRole).size(), 1);
            model->press(model->firstMarked());
            QCOMPARE(model->firstMarked(), -1);
        }
        QCOMPARE(model->stars(), 1);
        app.settle();
        QCOMPARE(app.query(u"SELECT par FROM results WHERE hinted"_s).toInt(), model->moves());
    }

    void aSolutionThatWasShownEarnsOneStarAndOneHintDoesNot_data()
    {
        QTest::addColumn<Guide::Aid>("aid");
        QTest::addColumn<int>("stars");
        QTest::newRow("solution") << Guide::Solution << 1;
        QTest::newRow("hint") << Guide::Hint << 3;
    }

    void aSolutionThatWasShownEarnsOneStarAndOneHintDoesNot()
    {
        QFETCH(const Guide::Aid, aid);
        QFETCH(const int, stars);
        TestApp app;
        app.proximity()->openLevel(proximity::mode::Journey, 9);
        app.grid()->guide()->setAid(aid);
        app.restartOnLastGames();
        // The second time is Same board.
        for (int time = 0; time < 2; ++time) {
            const proximity::Solution solution = proximity::solve(app.grid()->board()).value();
            for (const int piece : solution.presses)
                app.grid()->press(piece);
            QCOMPARE(app.grid()->stars(), stars);
            QCOMPARE(app.proximity()->progress().starsIn(proximity::mode::Journey)[8], stars);
            QVERIFY(app.grid()->session()->isHinted());
            app.grid()->restart();
        }
    }

    void theShownSolutionStaysShortestThroughAnyMove()
    {
        const TestApp app;
        GridModel *model = app.grid();
        const QAbstractItemModelTester tester(model);
        app.proximity()->playCustom(9, 9, false, ProximityGame::Hard);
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

    void theJourneyKeepsTheBestStars()
    {
        TestApp app;
        app.proximity()->open(proximity::mode::Journey);
        QCOMPARE(app.grid()->board(), proximity::journeyLevel(1));
        app.grid()->press(4);
        app.grid()->restart();
        for (const int piece : {0, 0, 4})
            app.grid()->press(piece);
        QCOMPARE(app.grid()->stars(), 1);
        app.restart();
        QCOMPARE(app.proximity()->progress().starsIn(proximity::mode::Journey).mid(0, 2),
                 QList({3, 0}));
        app.proximity()->play();
        QCOMPARE(app.grid()->session()->level(), 2);
    }

    void theLessonDisturbsNoGameAndIsNotCounted()
    {
        const TestApp app;
        app.openClassics();
        GridModel *model = app.grid();
        model->press(7);
        app.proximity()->open(proximity::mode::Lesson);
        while (model->firstMarked() >= 0)
            model->press(model->firstMarked());
        QVERIFY(model->isWon());
        QCOMPARE(app.proximity()->results()->played(), 0);
        app.proximity()->open(proximity::mode::Classic);
        QCOMPARE(model->game().history(), std::vector{7});
    }

    void anUnwinnableCodeGetsNoParAndNoHint()
    {
        const TestApp app;
        app.proximity()->editor()->paste(u"0011/0010/1000/0010"_s);
        QCOMPARE(app.proximity()->editor()->verdict(), EditorModel::NoSolution);
        QCOMPARE(app->openCode(app.proximity()->editor()->code()), App::Opened);
        for (const Guide::Aid aid : {Guide::Hint, Guide::Solution, Guide::Coach}) {
            app.grid()->guide()->setAid(aid);
            QCOMPARE(app.grid()->guide()->aid(), Guide::NoAid);
        }
        QCOMPARE(app.grid()->par(), 0);
    }

    void theEditorNamesWhatItCannotPaste()
    {
        const TestApp app;
        EditorModel *editor = app.proximity()->editor();
        for (const QString &code : {u"PROX1-04231-9NGET"_s, u"WORD1-096CS-TAXWD-CHW95"_s}) {
            editor->paste(code);
            QCOMPARE(editor->problem(),
                     code.startsWith(u"PROX") ? EditorModel::BadCode : EditorModel::OtherGame);
        }
        editor->paste(u"010/1%11/010"_s.replace(u"%1"_s, QChar(0x9B)));
        QCOMPARE(editor->problemFacts().last(), u"\\u009B"_s);
    }

    void theEditorKeepsItsBoard()
    {
        TestApp app;
        const QAbstractItemModelTester tester(app.proximity()->editor());
        app.proximity()->editor()->paste(u"Try PROX1-04231-9NGES"_s);
        app.proximity()->editor()->reshape(4, 3, true);
        app.proximity()->editor()->paste(u"010\n1x1"_s);
        QCOMPARE(app.proximity()->editor()->problemFacts(), QStringList({u"2"_s, u"2"_s, u"x"_s}));
        app.proximity()->editor()->clear();
        app.proximity()->editor()->undo();
        app.restart();
        QCOMPARE(having(*app.proximity()->editor(), PieceModel::SideRole), QList({1, 4, 5, 6, 9}));
        QCOMPARE(app.proximity()->editor()->par(), 1);
    }

    void aWonBoardPreviewsNothingAndCanBeRestarted()
    {
        const TestApp app;
        GridModel *model = app.grid();
        const QAbstractItemModelTester tester(model);
        proximity::Board board({4, 3, true});
        board.press(5);
        app.playBoard(board);
        model->preview(5);
        model->press(5);
        QVERIFY(model->isWon());
        QCOMPARE(having(*model, PieceModel::PreviewedRole), {});
        model->restart();
        QCOMPARE(model->game().board(), board);
    }
};

TERCET_TEST(TestGridModel)
#include "tst_GridModel.moc"
