#include "Journey.h"
#include "Recordings.h"
#include "Suite.h"

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

template <typename Puzzle>
void checkPuzzle(const std::optional<Puzzle> &puzzle)
{
    if (!puzzle)
        QFAIL("The rules refuse this code.");
    QTEST(recordings::describe(*puzzle), "content");
    QTEST(QString::fromStdString(codeOf(*puzzle)), "code");
}

} // namespace

// The samples were written by release 0.2.0, and are never edited.
class TestReleasedPuzzles : public QObject
{
    Q_OBJECT

private slots:
    void levelsNeverChange_data()
    {
        recordings::addRows(u"0.2.0/levels.tsv"_s, {"game", "level", "code"});
    }

    void levelsNeverChange()
    {
        QFETCH(QString, game);
        QFETCH(QString, level);
        const std::string code = game == u"proximity"
                                     ? proximity::codeOf(proximity::journeyLevel(level.toInt()))
                                     : lasso::codeOf(lasso::campaignMap(level.toInt()));
        QTEST(QString::fromStdString(code), "code");
    }

    void codesKeepTheirMeaning_data()
    {
        recordings::addRows(u"0.2.0/codes.tsv"_s, {"game", "code", "content"});
    }

    void codesKeepTheirMeaning()
    {
        QFETCH(QString, code);
        constexpr std::array formats{proximity::codeFormat, words::codeFormat, lasso::codeFormat};
        const auto found = findCode(code.toStdString(), formats);
        QVERIFY(std::holds_alternative<GameCode>(found));
        const auto &[game, bits, version] = std::get<GameCode>(found);
        QCOMPARE(version, 1);
        QTEST(QStringList({u"proximity"_s, u"words"_s, u"lasso"_s}).at(game.number - 1), "game");
        if (game == proximity::codeFormat)
            checkPuzzle(proximity::boardFrom(bits));
        else if (game == words::codeFormat)
            checkPuzzle(words::puzzleFrom(bits));
        else
            checkPuzzle(lasso::mapFrom(bits));
    }
};

TERCET_TEST(TestReleasedPuzzles)
#include "tst_ReleasedPuzzles.moc"
