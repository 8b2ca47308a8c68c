#include "LassoCommands.h"

#include "Skirmish.h"

using namespace Qt::StringLiterals;

namespace tercet::cli {

namespace {

lasso::Opponent botOf(const Arguments &arguments, const char *side)
{
    const QStringList names{u"idle"_s, u"easy"_s, u"normal"_s, u"hard"_s, u"select-all"_s};
    return arguments.has(side)
               ? static_cast<lasso::Opponent>(names.indexOf(arguments.choice(side, names)))
               : lasso::Opponent::Normal;
}

ExitStatus printSimulation(const Arguments &arguments)
{
    const lasso::Match match =
        lasso::simulate(arguments.seed(), botOf(arguments, "blue"), botOf(arguments, "orange"));
    const QString winner =
        QStringList{u"blue"_s, u"orange"_s, u"draw"_s}.at(static_cast<int>(match.winner()));
    const int seconds = match.state().tick / lasso::ticksPerSecond;
    const QString hash = QString::number(match.hash(), 16).rightJustified(16, u'0');
    if (arguments.has("json"))
        print({{u"winner"_s, winner}, {u"seconds"_s, seconds}, {u"hash"_s, hash}});
    else
        print(u"Winner: %1\nSeconds: %2\nHash: %3"_s.arg(winner, QString::number(seconds), hash));
    return Done;
}

} // namespace

QList<Command> lassoCommands()
{
    const QString bots = u"easy, normal (the default), hard, select-all or idle."_s;
    return {
        {u"lasso simulate"_s,
         {},
         u"Play a match between two bots."_s,
         u"--seed 7 --blue hard --orange easy"_s,
         {seedOption(), {u"blue"_s, bots, u"BOT"_s}, {u"orange"_s, bots, u"BOT"_s}, jsonOption()},
         printSimulation}};
}

} // namespace tercet::cli
