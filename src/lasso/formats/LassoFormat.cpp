#include "LassoFormat.h"

#include "BannersRules.h"
#include "Dates.h"
#include "Fields.h"
#include "Missions.h"

using namespace Qt::StringLiterals;

namespace tercet::lasso {

namespace {

constexpr auto modes = std::to_array<Mode>({
    {.name = "quick", .slot = "free", .setsBests = true},
    {.name = "daily", .source = Mode::Daily, .slot = "daily", .setsBests = true},
    {.name = "campaign", .source = Mode::Levels, .slot = "level", .levels = campaignLength},
    {.name = "replay", .source = Mode::Replay, .slot = "replay"},
    {.name = "shared", .source = Mode::Code, .slot = "free"},
    {.name = "drill", .canBeLost = false, .setsBests = true},
    {.name = "sandbox", .counts = false},
    {.name = "missions", .source = Mode::Levels, .slot = "mission", .levels = missionCount},
    {.name = "banners", .slot = "banners", .setsBests = true},
});

std::array<int, 2> pairOf(const QJsonValue &value, int most)
{
    return {toInt(value[0], 0, most), toInt(value[1], 0, most)};
}

Outpost readOutpost(const QJsonValue &json)
{
    const Outpost outpost{static_cast<Side>(toInt(json[0], 0, 2)), toInt(json[1], 0, mostUnits),
                          toInt(json[2], 0, matchTicks), json[3].toBool()};
    require((outpost.owner == Side::Neither) == (outpost.cost > 0));
    return outpost;
}

void readUnit(const QJsonValue &json, OutpostsState &state)
{
    const int unit = toInt(json[0], 0, mostUnits - 1);
    const Duty duty{toInt(json[3], 0, static_cast<int>(state.outposts.size()) - 1),
                    toInt(json[4], -1, mostSlots - 1)};
    require(state.kinds[unit] == Kind::Gone
            && (duty.slot < 0 || state.outposts[duty.outpost].owner == sideOf(unit)));
    state.kinds[unit] = sideOf(unit) == Side::Blue ? Kind::Own : Kind::Enemy;
    state.positions[unit] = {toInt(json[1], 0, mapSize.width), toInt(json[2], 0, mapSize.height)};
    state.duties[unit] = duty;
}

} // namespace

const GameFormat &format()
{
    static const GameFormat game{
        .id = u"lasso"_s,
        .code = codeFormat,
        .modes = modes,
        .launchModes = {{u"classic"_s, mode::Quick},
                        {u"daily"_s, mode::Daily},
                        {u"campaign"_s, mode::Campaign},
                        {u"quick"_s, mode::Quick},
                        {u"drill"_s, mode::Drill},
                        {u"sandbox"_s, mode::Sandbox},
                        {u"missions"_s, mode::Missions},
                        {u"banners"_s, mode::Banners}},
        .scoresPoints = true,
        .kinds = {u"idle"_s, u"easy"_s, u"normal"_s, u"hard"_s, u"drill"_s, u"banners idle"_s,
                  u"banners easy"_s, u"banners normal"_s, u"banners hard"_s, u"mission"_s},
        .standingOf =
            [](const SavedGame &saved) {
                if (isBattle(saved.code))
                    return standingOfBattle(saved);
                const OutpostsGame match = restoreMatch(saved);
                return Standing{match.state().orders, match.isOver(), match.winner() == Side::Blue};
            },
        .leadsTo =
            [](const SavedGame &earlier, const SavedGame &later) {
                return earlier.play[u"tick"].toInt() <= later.play[u"tick"].toInt();
            },
        .ruleSets = {{u"outposts"_s, mode::Quick,
                      [](QDate date, const QString &) { return codeOf(dailyMap(dayOf(date))); }},
                     {u"banners"_s, mode::Banners, [](QDate date, const QString &) {
                          return codeOf(dailyBattle(dayOf(date)));
                      }}}};
    return game;
}

bool isBattle(const QString &code)
{
    return format().versionOf(code) == bannersVersion;
}

QJsonObject recordOf(const OutpostsGame &match)
{
    const OutpostsState &state = match.state();
    QJsonArray outposts;
    for (const Outpost &outpost : state.outposts)
        outposts.append(QJsonArray{static_cast<int>(outpost.owner), outpost.cost, outpost.charge,
                                   outpost.hasParried});
    QJsonArray units;
    for (int unit = 0; unit < mostUnits; ++unit) {
        if (match.isAlive(unit))
            units.append(QJsonArray{unit, state.positions[unit].x, state.positions[unit].y,
                                    state.duties[unit].outpost, state.duties[unit].slot});
    }
    QJsonArray history;
    for (const auto &[blue, orange] : state.history)
        history.append(QJsonArray{blue, orange});
    return withoutEmptyValues({{u"tick"_s, state.tick},
                               {u"outposts"_s, outposts},
                               {u"units"_s, units},
                               {u"scores"_s, QJsonArray{state.scores[0], state.scores[1]}},
                               {u"history"_s, history},
                               {u"orders"_s, state.orders},
                               {u"gaveUp"_s, state.gaveUp}});
}

OutpostsGame restoreMatch(const SavedGame &saved)
{
    const std::optional<Map> map = mapFrom(puzzleOf(saved, codeFormat));
    require(map.has_value());
    if (saved.isUntouched())
        return OutpostsGame(*map);

    const Fields play(saved.play);
    OutpostsState state;
    state.tick = play.number(u"tick");
    state.orders = play.number(u"orders");
    state.gaveUp = play.flag(u"gaveUp");
    state.scores = pairOf(play.array(u"scores"), largestCount);
    for (const auto outpost : play.array(u"outposts"))
        state.outposts.push_back(readOutpost(outpost));
    require(state.outposts.size() == map->sites.size());
    for (const auto unit : play.array(u"units"))
        readUnit(unit, state);
    for (const auto sample : play.array(u"history"))
        state.history.push_back(pairOf(sample, mostUnits));
    constexpr std::size_t mostSamples = 1000;
    require(state.history.size() <= mostSamples);
    return {*map, std::move(state)};
}

} // namespace tercet::lasso
