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

    void starsAreForSolvingNoHelpAndNoSlip_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<int>("stars");
        for (const auto &[first, stars] : {std::pair("", 3),
                                           {"mark undo", 3},
                                           {"wrong undo", 3},
                                           {"wrong wrong", 3},
                                           {"wrong undo redo undo", 3},
                                           {"try wrong right mark drop", 3},
                                           {"try wrong right wrong keep", 3},
                                           {"right mark undo try right drop", 3},
                                           {"hint", 2},
                                           {"right check", 2},
                                           {"wrong right wrong", 2},
                                           {"wrong right undo undo", 2},
                                           {"wrong right restart", 2},
                                           {"try wrong keep right wrong", 2},
                                           {"wrong right try wrong keep", 2},
                                           {"wrong right hint hint", 1}})
            QTest::addRow("[%s]", first) << QString::fromUtf8(first) << stars;
    }

    void starsAreForSolvingNoHelpAndNoSlip()
    {
        QFETCH(QString, first);
        TestApp app;
        app.proximity()->openLevel(proximity::mode::Puzzles, 35);
        PuzzleModel *model = app.puzzle();
        const std::vector<int> right = proximity::listOf(model->game().solution());
        const std::map<QString, std::function<void()>> moves{
            {u"wrong"_s, [&] { model->press(wrongPieceOf(model)); }},
            {u"right"_s, [&] { model->press(right.front()); }},
            {u"mark"_s, [&] { model->leave(right.back()); }},
            {u"undo"_s, [&] { model->undo(); }},
            {u"redo"_s, [&] { model->redo(); }},
            {u"restart"_s, [&] { model->restart(); }},
            {u"try"_s, [&] { model->beginTry(); }},
            {u"keep"_s, [&] { model->keepTry(); }},
            {u"drop"_s, [&] { model->dropTry(); }},
            {u"check"_s, [&] { model->check(); }},
            {u"hint"_s, [&] { model->advanceHint(); }}};
        for (const QString &move : first.split(u' ', Qt::SkipEmptyParts))
            moves.at(move)();
        app.restart();
        app.proximity()->openLevel(proximity::mode::Puzzles, 35);
        QCOMPARE(app.puzzle()->wrongCount(), 0);
        winProximity(app);
        QTEST(app.proximity()->progress().pathStars()[34], "stars");
    }

    void goingBackSparesWhatCameAfterAMendedSlip()
    {
        proximity::PuzzleGame game(proximity::puzzleLevel(35));
        const std::vector<int> right = proximity::listOf(game.solution());
        game.toggle(right[0], proximity::Decision::Left);
        game.toggle(right[1], proximity::Decision::Pressed);
        game.toggle(right[2], proximity::Decision::Left);
        game.toggle(right[0], proximity::Decision::Left);
        QCOMPARE(game.firstWrong(), right[2]);
        QVERIFY(game.play({proximity::PuzzleGame::GoBack}) && game.wrong().none());
        QCOMPARE(proximity::listOf(game.pressed()), std::vector{right[1]});
    }

    void aLevelFromAnEarlierOrderLeadsBackToThePath()
    {
        // One has moved far ahead, and one has left the path.
        for (const int id : {30, 12}) {
            const TestApp app;
            const int level = proximity::format().modes[proximity::mode::Puzzles].levelOf(id);
            app.proximity()->show(SavedGame{.mode = proximity::mode::Puzzles,
                                            .code = app.proximity()->levelCode(level),
                                            .level = id,
                                            .older = true});
            winProximity(app);
            const Progress &progress = app.proximity()->progress();
            QCOMPARE((progress.pathStars() + progress.formerStarsIn(progress.path)).indexOf(3),
                     level - 1);
            QCOMPARE(progress.nextOnPath(), 1);
            app.proximity()->playAgain();
            QCOMPARE(app.proximity()->session()->level(), 1);
        }
    }

    void anyPlayComesBackFromItsSave()
    {
        const TestApp app;
        Random random(5);
        app.proximity()->openLevel(proximity::mode::Puzzles, 30);
        PuzzleModel *model = app.puzzle();
        const auto any = [&] { return random.below(model->rowCount()); };
        const std::vector<std::function<void()>> moves{
            [&] { model->press(any()); },
            [&] { model->leave(any()); },
            [&] { model->extendStroke(any()); },
            [&] { model->finishLine(random.below(12)); },
            [&] { model->undo(); },
            [&] { model->redo(); },
            [&] { model->beginTry(); },
            [&] { model->keepTry(); },
            [&] { model->dropTry(); },
            [&] { model->advanceHint(); },
            [&] { random.below(8) == 0 ? model->restart() : model->check(); }};
        for (int move = 0; move < 600; ++move) {
            moves[random.below(static_cast<int>(moves.size()))]();
            const proximity::PuzzleGame &game = model->game();
            const proximity::PuzzleGame read = proximity::replayPuzzle(model->session()->current());
            QVERIFY(read.now() == model->shown() && read.open() == game.open()
                    && read.slips() == game.slips() && read.provisional() == game.provisional()
                    && read.canRedo() == game.canRedo());
            proximity::Puzzle pressed = game.start();
            for (const int piece : proximity::listOf(game.pressed()))
                pressed.press(piece);
            QCOMPARE(pressed, game.now());
        }
    }

    void aLessonCostsNoStarAndItsPieceDoesAsItSays()
    {
        const TestApp app;
        app.proximity()->openLevel(proximity::mode::Puzzles, 9);
        PuzzleModel *model = app.puzzle();
        while (model->help() == PuzzleModel::NoHelp)
            model->press(hintFor(model->game()).piece);
        const int piece = model->firstMarked();
        model->closeHelp();
        model->advanceHint();
        model->press(piece);
        QCOMPARE(model->decisionOf(piece), PieceModel::Left);
        winProximity(app);
        QCOMPARE(app.proximity()->progress().pathStars()[8], 3);
    }

    void theClockCountsEveryLookAtTheDaily()
    {
        TestApp app;
        for (int look = 0; look < 2; ++look) {
            app.proximity()->openDaily();
            app.proximity()->session()->setInView(true);
            app.pass(std::chrono::seconds(10));
            app.proximity()->session()->setInView(false);
            app.pass(std::chrono::seconds(60));
            app.restart();
            QVERIFY(app.proximity()->saves().rows({}).isEmpty());
        }
        app.proximity()->openDaily();
        winProximity(app);
        const auto &[category, best] = *app.proximity()->results()->statistics().bests.begin();
        QCOMPARE(best.seconds, 20);
        QCOMPARE(category.variant, "");
    }

    void undoBringsBackWhatRestartCleared()
    {
        TestApp app;
        app.proximity()->openLevel(proximity::mode::Puzzles, 35);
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
        app.proximity()->openLevel(proximity::mode::Puzzles, 9);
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
        app.proximity()->playEndless({{u"width"_s, 7},
                                      {u"height"_s, 4},
                                      {u"difficulty"_s, u"counts"_s},
                                      {u"holes"_s, true}});
        QTRY_COMPARE(app.proximity()->session()->mode(), proximity::mode::Endless);
        const QString first = app.proximity()->session()->code();
        winProximity(app);
        app.restart();
        app.proximity()->play();
        QTRY_VERIFY(app.proximity()->session()->hasGame());
        QVERIFY(app.proximity()->session()->code() != first);
        QVERIFY(app.proximity()->session()->category()
                == (Category{.rules = "puzzle", .difficulty = "counts", .width = 7, .height = 5}));
        QVERIFY(app.puzzle()->shown().picture().find('.') != std::string::npos);

        app.proximity()->playEndless(
            {{u"width"_s, 12}, {u"height"_s, 12}, {u"difficulty"_s, u"trio"_s}});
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
        editor->paste(app.proximity()->levelCode(25));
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
