#include "BoardCode.h"
#include "Journey.h"
#include "Map.h"
#include "Suite.h"
#include "WordPuzzle.h"

#include <QFile>
#include <QMap>

using namespace tercet;
using namespace Qt::StringLiterals;

namespace {

/// One for each line of the file after its header.
void addRows(const QString &name, std::initializer_list<const char *> columns)
{
    QFile file(QFINDTESTDATA(u"samples/0.2.0/"_s + name));
    QVERIFY(file.open(QIODevice::ReadOnly));
    for (const char *column : columns)
        QTest::addColumn<QString>(column);
    file.readLine();
    QVERIFY(!file.atEnd());
    while (!file.atEnd()) {
        const QStringList cells = QString::fromUtf8(file.readLine()).trimmed().split(u'\t');
        QTestData &row = QTest::newRow(qPrintable(cells.first(2).join(u' ')));
        for (const QString &cell : cells)
            row << cell;
    }
}

QString describe(const proximity::Board &board)
{
    const proximity::Shape &shape = board.shape();
    QString rows;
    for (int piece = 0; piece < shape.size(); ++piece) {
        if (piece > 0 && piece % shape.width == 0)
            rows += u'/';
        rows += board.side(piece) ? u'1' : u'0';
    }
    return u"rows=%1 corner=%2"_s.arg(rows).arg(int{shape.cornerRule});
}

QString describe(const words::Puzzle &puzzle)
{
    return u"spelling=%1 language=%2 tries=%3 counted=%4 hard=%5 anyLetters=%6"_s
        .arg(QString::fromStdString(puzzle.secret.spelling),
             QString::fromStdString(puzzle.language))
        .arg(puzzle.rules.tries)
        .arg(int{puzzle.rules.marking == words::Marking::Counted})
        .arg(int{puzzle.rules.hard})
        .arg(int{puzzle.rules.anyLetters});
}

QString describe(const lasso::Map &map)
{
    using enum lasso::Opponent;
    const QMap<lasso::Opponent, QString> names{
        {Idle, u"idle"_s}, {Easy, u"easy"_s}, {Normal, u"normal"_s}, {Hard, u"hard"_s}};
    QStringList sites;
    for (const lasso::Site &site : map.sites)
        sites.append(u"%1,%2,%3"_s.arg(site.centre.x).arg(site.centre.y).arg(site.cost));
    return u"opponent=%1 sites=%2"_s.arg(names.value(map.opponent), sites.join(u'/'));
}

template <typename Puzzle>
void checkPuzzle(const std::optional<Puzzle> &puzzle)
{
    if (!puzzle)
        QFAIL("The rules refuse this code.");
    QTEST(describe(*puzzle), "content");
    QTEST(QString::fromStdString(codeOf(*puzzle)), "code");
}

} // namespace

// The samples were written by release 0.2.0, and are never edited.
class TestReleasedPuzzles : public QObject
{
    Q_OBJECT

private slots:
    void levelsNeverChange_data() { addRows(u"levels.tsv"_s, {"game", "level", "code"}); }

    void levelsNeverChange()
    {
        QFETCH(QString, game);
        QFETCH(QString, level);
        const std::string code = game == u"proximity"
                                     ? proximity::codeOf(proximity::journeyLevel(level.toInt()))
                                     : lasso::codeOf(lasso::campaignMap(level.toInt()));
        QTEST(QString::fromStdString(code), "code");
    }

    void codesKeepTheirMeaning_data() { addRows(u"codes.tsv"_s, {"game", "code", "content"}); }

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
