#include "Command.h"

#include "Dates.h"
#include "Puzzles.h"

using namespace Qt::StringLiterals;

namespace tercet::cli {

namespace {

ExitStatus printDaily(const Arguments &arguments)
{
    const QString name = arguments.operands().constFirst();
    const std::optional<Game> game = files::gameNamed(name);
    if (!game)
        throw Refusal(
            u"There is no daily for \"%1\": choose from proximity, words, lasso."_s.arg(name));
    const QDate date =
        arguments.has("date") ? files::parseDate(arguments.text("date")) : QDate::currentDate();
    if (!date.isValid())
        throw Refusal(
            u"--date must be a real date as YYYY-MM-DD, not \"%1\"."_s.arg(arguments.text("date")));
    print(files::dailyCode(*game, date, arguments.language()));
    return Done;
}

} // namespace

Command dailyCommand()
{
    return {u"daily"_s,
            {u"GAME"_s},
            u"Print the game code of a day's puzzle."_s,
            u"words --date 2026-12-25 --lang fr"_s,
            {{u"date"_s, u"The default is today."_s, u"YYYY-MM-DD"_s}, languageOption()},
            printDaily};
}

} // namespace tercet::cli
