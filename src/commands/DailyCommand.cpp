#include "Command.h"

#include "Dates.h"

using namespace Qt::StringLiterals;

namespace tercet::cli {

Command dailyCommand(const GameFormats &games)
{
    const auto printDaily = [games](const Arguments &arguments) {
        const QString name = arguments.operands().constFirst();
        QStringList ids;
        for (const GameFormat *game : games)
            ids.append(game->id);
        if (!ids.contains(name))
            throw Refusal(
                u"There is no daily for \"%1\": choose from %2."_s.arg(name, ids.join(u", ")));
        const QString day = arguments.text("date");
        const QDate date = arguments.has("date") ? parseDate(day) : QDate::currentDate();
        if (!date.isValid())
            throw Refusal(u"--date must be a real date as YYYY-MM-DD, not \"%1\"."_s.arg(day));
        std::puts(games[ids.indexOf(name)]->dailyCode(date, arguments.language()).c_str());
        return Done;
    };
    return {u"daily"_s,
            {u"GAME"_s},
            u"Print the game code of a day's puzzle."_s,
            games.first()->id + u" --date 2026-12-25 --lang fr"_s,
            {{u"date"_s, u"The default is today."_s, u"YYYY-MM-DD"_s}, languageOption()},
            printDaily};
}

} // namespace tercet::cli
