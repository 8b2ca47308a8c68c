#include "BannersRules.h"

#include "Fields.h"
#include "Map.h"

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

} // namespace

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

Standing standingOfBattle(const SavedGame &saved)
{
    const Record record = readRecord(saved);
    const auto own = std::ranges::count(
        record.orders, Side::Blue, [](const Order &order) { return sideOf(order.units.front()); });
    return {static_cast<int>(own), record.isOver, record.isOver && Fields(saved.play).flag(u"won")};
}

Replay replayOf(const SavedGame &saved)
{
    Record record = readRecord(saved);
    return {record.scenario, std::move(record.orders), record.tick};
}

BannersGame restoreBattle(const SavedGame &saved)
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
