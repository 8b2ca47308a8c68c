#include "Bots.h"

using namespace Qt::StringLiterals;

namespace tercet::cli {

// In the order of Opponent, and of Rival.
static QStringList sharedBots()
{
    return {u"idle"_s, u"easy"_s, u"normal"_s, u"hard"_s, u"select-all"_s, u"rush"_s};
}

static int placeAmong(const QStringList &names, const Arguments &arguments, const char *option)
{
    return static_cast<int>(
        names.indexOf(arguments.has(option) ? arguments.choice(option, names) : u"normal"_s));
}

QCommandLineOption rulesOption()
{
    return {u"rules"_s, u"outposts (the default) or banners."_s, u"R"_s};
}

bool asksForBanners(const Arguments &arguments)
{
    return arguments.choice("rules", {u"outposts"_s, u"banners"_s}) == u"banners";
}

QCommandLineOption botOption(const QString &name)
{
    return {
        name,
        u"easy, normal (the default), hard, select-all, rush or idle. Banners also has weakest, "
        "turtle, blind, whole-squads and seats-only."_s,
        u"BOT"_s};
}

lasso::Opponent opponentOf(const Arguments &arguments, const char *option)
{
    return static_cast<lasso::Opponent>(placeAmong(sharedBots(), arguments, option));
}

lasso::Rival rivalOf(const Arguments &arguments, const char *option)
{
    const QStringList more{u"weakest"_s, u"turtle"_s, u"blind"_s, u"whole-squads"_s,
                           u"seats-only"_s};
    return static_cast<lasso::Rival>(placeAmong(sharedBots() + more, arguments, option));
}

QString nameOfWinner(lasso::Side side)
{
    return QStringList{u"blue"_s, u"orange"_s, u"draw"_s}.at(static_cast<int>(side));
}

} // namespace tercet::cli
