#include "BannersRules.h"

#include "Dates.h"
#include "Fields.h"
#include "LassoFormat.h"
#include "Map.h"
#include "MatchPictures.h"

using namespace Qt::StringLiterals;

namespace tercet::lasso {

namespace {

// A tick and a point come before an order's units.
constexpr int firstUnitOfAnOrder = 3;
constexpr int mostUnitNumbers = 128;

struct Record
{
    Scenario scenario;
    int tick = 0;
    std::vector<Order> orders = {};
    bool isOver = false;
};

Record readRecord(const SavedGame &saved)
{
    const std::optional<Scenario> scenario = scenarioFrom(puzzleOf(saved, codeFormat));
    require(scenario.has_value());
    const Fields play(saved.play);
    Record record{*scenario,
                  std::max(play.number(u"tick", 0, scenario->lastTick), scenario->firstTick)};
    record.isOver = play.flag(u"over");
    for (const auto value : play.array(u"orders")) {
        const QJsonArray numbers = value.toArray();
        require(numbers.size() > firstUnitOfAnOrder
                && numbers.size() <= firstUnitOfAnOrder + mostUnitNumbers);
        Order order{
            toInt(numbers[0], record.orders.empty() ? 0 : record.orders.back().tick, record.tick),
            {},
            {toInt(numbers[1], 0, battleField.width), toInt(numbers[2], 0, battleField.height)}};
        for (qsizetype place = firstUnitOfAnOrder; place < numbers.size(); ++place)
            order.units.push_back(toInt(
                numbers[place], order.units.empty() ? 0 : order.units.back() + 1, mostUnitNumbers));
        record.orders.push_back(std::move(order));
    }
    return record;
}

// From what the record says: playing every save through would slow an import.
Standing standingOfBanners(const SavedGame &saved)
{
    const Record record = readRecord(saved);
    const auto own = std::ranges::count(
        record.orders, Side::Blue, [](const Order &order) { return sideOf(order.units.front()); });
    return {static_cast<int>(own), record.isOver, record.isOver && Fields(saved.play).flag(u"won")};
}

void describeBanners(const SavedGame &saved, Recap &recap)
{
    const BannersGame match = restoreBanners(saved);
    const bool isScored = match.scenario().goal == Scenario::Outscore;
    recap.picture = isScored ? pictureOfLeads(match.leads()) : QString();
    recap.score = isScored ? match.tallyOf(Side::Blue).points : 0;
    recap.against = isScored ? match.tallyOf(Side::Orange).points : 0;
    recap.drawn = match.isOver() && match.winner() == Side::Neither;
    recap.gaveUp = match.gaveUp();
    recap.stars = static_cast<int>(std::ranges::count(match.stars(), true));
    recap.seconds = static_cast<int>(match.leads().size());
}

} // namespace

const RuleSet &bannersRules()
{
    static const RuleSet rules{
        .name = u"banners"_s,
        .code = codeFormat,
        .versions = {bannersVersion},
        .freeMode = mode::Banners,
        .dailyCode = [](QDate date, const QString &) { return codeOf(dailyBattle(dayOf(date))); },
        .standingOf = standingOfBanners,
        .leadsTo =
            [](const SavedGame &earlier, const SavedGame &later) {
                return earlier.play[u"tick"].toInt() <= later.play[u"tick"].toInt()
                       && isPrefix(earlier.play[u"orders"], later.play[u"orders"]);
            },
        .categoryOf =
            [](const SavedGame &saved) {
                const Scenario scenario = readRecord(saved).scenario;
                const QString rival = format().difficulties.value(static_cast<int>(scenario.rival));
                return scenario.mission > 0 ? Category{.variant = "mission"}
                                            : Category{.difficulty = rival.toStdString()};
            },
        .describe = describeBanners,
        .previewOf =
            [](const SavedGame &saved) {
                FieldPreview field(battleField);
                for (const Side side : {Side::Blue, Side::Orange})
                    field.mark(homeOf(side), side);
                for (const BannerSite &banner : readRecord(saved).scenario.banners)
                    field.mark(banner.centre, banner.owner);
                return field.finish();
            }};
    return rules;
}

QJsonObject recordOf(const BannersGame &battle)
{
    QJsonArray orders;
    for (const Order &order : battle.orders()) {
        QJsonArray numbers{order.tick, order.target.x, order.target.y};
        std::ranges::for_each(order.units, [&](int unit) { numbers.append(unit); });
        orders.append(numbers);
    }
    return withoutEmptyValues({{u"tick"_s, battle.now()},
                               {u"orders"_s, orders},
                               {u"over"_s, battle.isOver()},
                               {u"won"_s, battle.winner() == Side::Blue}});
}

Replay replayOf(const SavedGame &saved)
{
    Record record = readRecord(saved);
    return {record.scenario, std::move(record.orders), record.tick};
}

BannersGame restoreBanners(const SavedGame &saved)
{
    Replay replay = replayOf(saved);
    replay.seek(replay.lastTick());
    BannersGame battle = replay.battle();
    // Only giving up ends a game that the orders do not.
    if (saved.isFinished())
        battle.giveUp();
    return battle;
}

} // namespace tercet::lasso
