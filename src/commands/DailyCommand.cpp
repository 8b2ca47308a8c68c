#include "Command.h"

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
        const QDate date = arguments.date();
        const QList<RuleSet> &ruleSets = games[ids.indexOf(name)]->ruleSets;
        QStringList ruleNames;
        for (const RuleSet &rules : ruleSets)
            ruleNames.append(rules.name);
        const RuleSet &rules = ruleSets[ruleNames.indexOf(arguments.choice("rules", ruleNames))];
        std::puts(rules.dailyCode(date, arguments.language()).c_str());
        return Done;
    };
    QStringList newerRules;
    for (const GameFormat *game : games) {
        if (game->ruleSets.size() > 1)
            newerRules.append(u"%1 for %2"_s.arg(game->ruleSets.last().name, game->id));
    }
    return {u"daily"_s,
            {u"GAME"_s},
            u"Print the game code of a day's puzzle."_s,
            games.first()->id + u" --date 2026-12-25 --lang fr"_s,
            {{u"date"_s, u"The default is today."_s, u"YYYY-MM-DD"_s},
             {u"rules"_s,
              u"The app plays %1. The default is each game's first rules."_s.arg(
                  newerRules.join(u", ")),
              u"R"_s},
             languageOption()},
            printDaily};
}

} // namespace tercet::cli
