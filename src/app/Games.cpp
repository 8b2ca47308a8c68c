#include "Games.h"

#include "LassoGame.h"
#include "ProximityGame.h"
#include "WordsGame.h"

namespace tercet {

QList<GameEntry> allGames()
{
    return {
        {&proximity::format(), makeGame<ProximityGame>},
        {&words::format(), makeGame<WordsGame>},
        {&lasso::format(), makeGame<LassoGame>},
    };
}

} // namespace tercet
