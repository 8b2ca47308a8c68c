#include "ProximityGame.h"

#include "BoardCode.h"
#include "Deal.h"
#include "Journey.h"
#include "Trail.h"

using namespace Qt::StringLiterals;

namespace tercet {

using namespace proximity;

namespace {

static_assert(ProximityGame::AnyBoard == static_cast<int>(Difficulty::Random));

QStringList difficultyNames()
{
    return {u"easy"_s, u"medium"_s, u"hard"_s, u"random"_s};
}

} // namespace

ProximityGame::ProximityGame(const Services &lent)
    : Game(proximity::format(), lent, u"ProximityInfo.qml"_s)
{
    connect(&lent.settings, &Settings::changed, this, &ProximityGame::customChanged);
}

QSize ProximityGame::customSize() const
{
    return {std::clamp(custom()[u"width"].toInt(6), Shape::minSide, Shape::maxSide),
            std::clamp(custom()[u"height"].toInt(6), Shape::minSide, Shape::maxSide)};
}

ProximityGame::Difficulty ProximityGame::customDifficulty() const
{
    return static_cast<Difficulty>(
        std::clamp<int>(custom()[u"difficulty"].toInt(Medium), Easy, AnyBoard));
}

void ProximityGame::playCustom(int width, int height, bool withCorner, Difficulty difficulty)
{
    const Shape shape{width, height, withCorner};
    if (!shape.isValid())
        return;
    services().settings.set(u"customBoard", QJsonObject{{u"width"_s, width},
                                                        {u"height"_s, height},
                                                        {u"corner"_s, withCorner},
                                                        {u"difficulty"_s, difficulty}});
    const Board board =
        proximity::deal(shape, static_cast<proximity::Difficulty>(difficulty), random());
    start(mode::Custom, codeOf(board), 0, {{u"difficulty"_s, difficultyNames().value(difficulty)}});
}

void ProximityGame::playEdited()
{
    openCode(editor()->code());
    if (editor()->wasSolutionSeen())
        grid()->markSolutionSeen();
}

void ProximityGame::playAgain()
{
    const qsizetype difficulty =
        difficultyNames().indexOf(session()->current().options[u"difficulty"].toString());
    if (session()->mode() == mode::Custom && difficulty >= 0)
        playCustom(grid()->columns(), grid()->rows(), grid()->cornerRule(),
                   static_cast<Difficulty>(difficulty));
    else
        Game::playAgain();
}

std::string ProximityGame::deal(int mode, int level)
{
    if (mode == mode::Journey)
        return codeOf(journeyLevel(level));
    return codeOf(mode == mode::Lesson ? lessonBoard() : dealRandom(classicShape, random()));
}

// The picture tells which presses led toward the win, ten to a line.
void ProximityGame::describe(const SavedGame &saved, Recap &recap) const
{
    const BoardGame played = replayBoard(saved);
    const Shape &shape = played.start().shape();
    for (int run = 0; const bool isDirect : trailOf(played, 20)) {
        if (run++ == 10)
            recap.picture += u'\n';
        recap.picture += isDirect ? u"🟦"_s : u"🟠"_s;
    }
    recap.kind = u"%1x%2"_s.arg(shape.width).arg(shape.height);
    recap.against = solve(played.start()).value_or(Solution()).par();
    recap.stars = GridModel::starsOf(played, recap.against, saved);
}

} // namespace tercet
