#include "Command.h"

using namespace Qt::StringLiterals;

namespace tercet::cli {

static QList<const RuleSet *> rulesWithDailies(const GameFormat &game)
{
    QList<const RuleSet *> ruleSets = game.ruleSets;
    ruleSets.removeIf([](const RuleSet *rules) { return rules->dailyCode == nullptr; });
    return ruleSets;
}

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
        const QList<const RuleSet *> ruleSets = rulesWithDailies(*games[ids.indexOf(name)]);
        QStringList ruleNames;
        for (const RuleSet *rules : ruleSets)
            ruleNames.append(rules->name);
        const RuleSet *rules = ruleSets[ruleNames.indexOf(arguments.choice("rules", ruleNames))];
        std::puts(rules->dailyCode(date, arguments.language()).c_str());
        return Done;
    };
    QStringList earlierRules;
    for (const GameFormat *game : games) {
        for (const RuleSet *rules : rulesWithDailies(*game).mid(1))
            earlierRules.append(u"%1 for %2"_s.arg(rules->name, game->id));
    }
    return {
        u"daily"_s,
        {u"GAME"_s},
        u"Print the game code of a day's puzzle."_s,
        games.first()->id + u" --date 2026-12-25 --lang fr"_s,
        {{u"date"_s, u"The default is today."_s, u"YYYY-MM-DD"_s},
         {u"rules"_s,
          u"The default is the app's daily. Earlier ones are %1."_s.arg(earlierRules.join(u", ")),
          u"R"_s},
         languageOption()},
        printDaily};
}

} // namespace tercet::cli
