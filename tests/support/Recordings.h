#pragma once

#include "BoardCode.h"
#include "Map.h"
#include "WordPuzzle.h"

#include <QFile>
#include <QMap>
#include <QTest>

/// For the tables that a release wrote in samples/, and the words in which they describe puzzles.
namespace recordings {

using namespace tercet;
using namespace Qt::StringLiterals;

/// One for each line of the file after its header.
inline void addRows(const QString &name, std::initializer_list<const char *> columns)
{
    QFile file(QFINDTESTDATA(u"samples/"_s + name));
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

inline QString describe(const proximity::Board &board)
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

inline QString describe(const std::string &language, const words::Rules &rules)
{
    return u"language=%1 tries=%2 counted=%3 hard=%4 anyLetters=%5"_s
        .arg(QString::fromStdString(language))
        .arg(rules.tries)
        .arg(int{rules.marking == words::Marking::Counted})
        .arg(int{rules.hard})
        .arg(int{rules.anyLetters});
}

inline QString describe(const words::Puzzle &puzzle)
{
    QStringList spellings;
    for (const words::Word &secret : puzzle.secrets())
        spellings.append(QString::fromStdString(secret.spelling));
    const QMap<words::Twist, QString> twists{{words::Twist::FirstLetter, u" twist=first-letter"_s},
                                             {words::Twist::Dodge, u" twist=dodge"_s}};
    return u"spelling=%1 %2%3"_s.arg(spellings.join(u'/'), describe(puzzle.language, puzzle.rules),
                                     twists.value(puzzle.rules.twist));
}

inline QString describe(const lasso::Map &map)
{
    using enum lasso::Opponent;
    const QMap<lasso::Opponent, QString> names{
        {Idle, u"idle"_s}, {Easy, u"easy"_s}, {Normal, u"normal"_s}, {Hard, u"hard"_s}};
    QStringList sites;
    for (const lasso::Site &site : map.sites)
        sites.append(u"%1,%2,%3"_s.arg(site.centre.x).arg(site.centre.y).arg(site.cost));
    return u"opponent=%1 sites=%2"_s.arg(names.value(map.opponent), sites.join(u'/'));
}

} // namespace recordings
