#include "Levels.h"
#include "PuzzleCode.h"
#include "Suite.h"
#include "TestApp.h"

#include <QSignalSpy>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

QString firstDailyOf(QDate day)
{
    return QString::fromStdString(proximity::format().ruleSets.last()->dailyCode(day, {}));
}

int wrongPieceOf(const PuzzleModel *model)
{
    int piece = 0;
    while (!model->game().start().canPress(piece) || model->game().solution()[piece])
        ++piece;
    return piece;
}

} // namespace

class TestPuzzleModel : public QObject
{
    Q_OBJECT

private slots:
    void aNewPlayerStartsWithPuzzlesAndKeepsEitherLadder()
    {
        TestApp app;
        app.proximity()->play();
        QCOMPARE(app.proximity()->session()->mode(), proximity::mode::Puzzles);
        winProximity(app);
        app.proximity()->openLevel(proximity::mode::Journey, 9);
        app.grid()->press(0);
        app.restart();
        QCOMPARE(app.proximity()->progress().path, proximity::mode::Puzzles);
        QCOMPARE(app.proximity()->progress().starsIn(proximity::mode::Journey).first(), 0);
        app.proximity()->open(proximity::mode::Puzzles);
        QCOMPARE(app.proximity()->session()->level(), 2);
        app.proximity()->open(proximity::mode::Journey);
        QCOMPARE(app.grid()->moves(), 1);
    }

    void starsAreForSolvingNoHintAndNoTakeBack_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<int>("stars");
        for (const auto &[first, stars] : {std::pair("", 3),
                                           {"mark", 3},
                                           {"hint", 2},
                                           {"again", 2},
                                           {"undo", 2},
                                           {"restart", 2},
                                           {"hint undo", 1}})
            QTest::addRow("[%s]", first) << QString::fromUtf8(first) << stars;
    }

    void starsAreForSolvingNoHintAndNoTakeBack()
    {
        QFETCH(QString, first);
        TestApp app;
        app.proximity()->openLevel(proximity::mode::Puzzles, 25);
        PuzzleModel *model = app.puzzle();
        const int wrong = wrongPieceOf(model);
        if (first == u"mark") {
            model->leave(wrong);
            model->undo();
        }
        if (first.contains(u"hint"))
            model->advanceHint();
        if (first == u"again" || first == u"restart" || first.contains(u"undo")) {
            model->press(wrong);
            first == u"again"     ? model->press(wrong)
            : first == u"restart" ? model->restart()
                                  : model->undo();
        }
        app.restart();
        app.proximity()->openLevel(proximity::mode::Puzzles, 25);
        winProximity(app);
        QTEST(app.proximity()->progress().pathStars()[24], "stars");
    }

    void aLessonCostsNoStarAndItsPieceDoesAsItSays()
    {
        const TestApp app;
        app.proximity()->openLevel(proximity::mode::Puzzles, 21);
        PuzzleModel *model = app.puzzle();
        while (model->hintStage() == PuzzleModel::NoHint)
            model->press(hintFor(model->game()).piece);
        model->advanceHint();
        const int piece = model->firstMarked();
        model->press(piece);
        QCOMPARE(model->decisionOf(piece), PieceModel::Left);
        winProximity(app);
        QCOMPARE(app.proximity()->progress().pathStars()[20], 3);
    }

    void undoBringsBackWhatRestartCleared()
    {
        TestApp app;
        app.proximity()->openLevel(proximity::mode::Puzzles, 25);
        app.puzzle()->press(0);
        app.puzzle()->leave(2);
        const proximity::Puzzle before = app.puzzle()->shown();
        app.puzzle()->restart();
        app.puzzle()->press(2);
        app.restartOnLastGames();
        app.puzzle()->undo();
        QCOMPARE(app.puzzle()->decisionOf(2), PieceModel::Open);
        app.puzzle()->undo();
        QCOMPARE(app.puzzle()->shown(), before);
        QCOMPARE(app.puzzle()->decisionOf(2), PieceModel::Left);
    }

    void aFixedPieceAndAMarkOnAPressAreRefused()
    {
        const TestApp app;
        app.proximity()->openLevel(proximity::mode::Puzzles, 21);
        PuzzleModel *model = app.puzzle();
        const QSignalSpy refusals(model, &PuzzleModel::refused);
        model->press(0);
        model->press(1);
        model->leave(1);
        QCOMPARE(refusals.count(), 2);
        QCOMPARE(model->game().log().size(), 1U);
    }

    void aDailyKeepsTheRulesThatItWasBegunOrPlayedBy()
    {
        TestApp app;
        const QDate today = app.environment().now().date();
        for (const int ago : {9, 8}) {
            const QDate day = today.addDays(-ago);
            app.proximity()->show(
                SavedGame{.mode = proximity::mode::Daily, .code = firstDailyOf(day), .date = day});
            ago == 9 ? app.grid()->giveUp() : app.grid()->press(0);
        }
        app.proximity()->openDaily();
        QVERIFY(app.proximity()->session()->code().startsWith(u"PROX2"));
        app.restart();
        for (const int ago : {9, 8, 7}) {
            app.proximity()->openDaily(today.addDays(-ago).toString(Qt::ISODate));
            QCOMPARE(app.proximity()->session()->code() == firstDailyOf(today.addDays(-ago)),
                     ago != 7);
            QCOMPARE(app.proximity()->session()->isUntouched(), ago != 8);
        }
    }

    void theStreakCarriesOnFromTheOldDaily()
    {
        TestApp app;
        const QDate day = app.environment().now().date();
        app.proximity()->show(SavedGame{.mode = proximity::mode::Daily,
                                        .code = firstDailyOf(day),
                                        .date = day,
                                        .begunOnItsDay = true});
        winProximity(app);
        app.setNow(QDateTime(day.addDays(1), QTime(9, 0)));
        app.proximity()->openDaily();
        winProximity(app);
        QCOMPARE(app.proximity()->progress().streak, 2);
    }

    void endlessKeepsItsChoicesAndYieldsToALaterOne()
    {
        TestApp app;
        app.proximity()->playEndless(7, 4, 2);
        QTRY_COMPARE(app.proximity()->session()->mode(), proximity::mode::Endless);
        const QString first = app.proximity()->session()->code();
        winProximity(app);
        app.restart();
        app.proximity()->play();
        QTRY_VERIFY(app.proximity()->session()->hasGame());
        QVERIFY(app.proximity()->session()->code() != first);
        QVERIFY(app.proximity()->session()->category()
                == (Category{.rules = "puzzle", .difficulty = "trio", .width = 7, .height = 4}));

        app.proximity()->playEndless(12, 12, 2);
        QVERIFY(app.proximity()->isDealing());
        app.proximity()->open(proximity::mode::Classic);
        QVERIFY(!app.proximity()->isDealing());
        Task::waitForAll();
        app.settle();
        QCOMPARE(app.proximity()->session()->mode(), proximity::mode::Classic);
    }

    void theEditorJudgesAPuzzleAndKeepsIt()
    {
        TestApp app;
        EditorModel *editor = app.proximity()->editor();
        editor->paste(app.proximity()->levelCode(44));
        QCOMPARE(editor->grade(), u"pair"_s);
        editor->press(0);
        QCOMPARE(editor->verdict(), EditorModel::NoSolution);
        editor->scramble();
        QCOMPARE(editor->verdict(), EditorModel::Playable);
        editor->setHasCounts(true);
        const QString code = editor->code();
        app.restart();
        editor = app.proximity()->editor();
        QCOMPARE(editor->code(), code);
        app.proximity()->playEdited();
        QCOMPARE(app.proximity()->session()->mode(), proximity::mode::Own);
        QCOMPARE(app.puzzle()->counts().size(), 10);

        editor->paste(u"110/000/000"_s);
        editor->setProperty("brush", EditorModel::HoleBrush);
        editor->press(2);
        for (const int piece : {3, 4, 5})
            editor->paint(piece);
        QCOMPARE(editor->shown().picture(), "CC./.../ccc");
        QCOMPARE(editor->verdict(), EditorModel::SeveralSolutions);
        editor->undo();
        QVERIFY(!editor->hasPuzzlePieces());
        editor->reshape(13, 3, false);
        editor->press(2);
        QCOMPARE(editor->problem(), EditorModel::TooLargeForAPuzzle);
        editor->paste(u"WORD1-096CS-TAXWD-CHW95"_s);
        QCOMPARE(editor->problem(), EditorModel::OtherGame);
    }

    void classicsHintTakesBackAWrongPress()
    {
        const TestApp app;
        app.proximity()->openLevel(proximity::mode::Journey, 12);
        const std::vector<int> needed = proximity::solve(app.grid()->board())->presses;
        int wrong = app.grid()->rowCount() - 1;
        while (std::ranges::count(needed, wrong) > 0)
            --wrong;
        app.grid()->press(wrong);
        app.grid()->press(needed.front());
        app.grid()->guide()->setAid(Guide::Hint);
        QVERIFY(app.grid()->guide()->takesBack());
        QCOMPARE(app.grid()->firstMarked(), wrong);
        app.grid()->press(wrong);
        app.grid()->guide()->setAid(Guide::Hint);
        QVERIFY(!app.grid()->guide()->takesBack());
    }

    void theCoachStaysAsItWasLeft()
    {
        TestApp app;
        app.proximity()->open(proximity::mode::Classic);
        app.grid()->press(0);
        QVERIFY(!app.grid()->wasCoached());
        for (const Guide::Aid aid : {Guide::Coach, Guide::NoAid}) {
            app.grid()->guide()->setAid(aid);
            app.restartOnLastGames();
            QCOMPARE(app.grid()->guide()->aid(), aid);
            QVERIFY(app.grid()->wasCoached());
        }
    }
};

TERCET_TEST(TestPuzzleModel)
#include "tst_PuzzleModel.moc"
