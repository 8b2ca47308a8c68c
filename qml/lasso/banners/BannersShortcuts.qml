import QtQuick
import Tercet.Lasso

// The keys that go straight to a squad or a banner.
Item {
    id: keys

    required property BannersModel battle
    required property BannersField field
    required property Repeater ranks
    required property Repeater rivals
    required property bool active
    property int rank: -1
    property int rival: -1
    property int banner: -1

    // From -1, the first step reaches the first or the last.
    function stepped(from: int, by: int, count: int): int {
        return count > 0 ? (Math.max(from, Math.min(-by, 0)) + by + count) % count : -1;
    }

    function shownIn(spots: Repeater): int {
        let count = 0;
        while (spots.itemAt(count)?.visible)
            ++count;
        return count;
    }

    function goTo(target: Item): void {
        if (!target)
            return;
        field.reported(target.Accessible.name);
        field.aimAt(Qt.point(target.x + target.width / 2, target.y + target.height / 2));
    }

    function stepRank(by: int): void {
        rank = stepped(rank, by, shownIn(ranks));
        battle.selectRank(rank);
        goTo(ranks.itemAt(rank));
    }

    function stepRival(by: int): void {
        rival = stepped(rival, by, shownIn(rivals));
        goTo(rivals.itemAt(rival));
    }

    function stepBanner(by: int): void {
        banner = stepped(banner, by, field.banners.count);
        goTo(field.banners.itemAt(banner));
    }

    Shortcut {
        sequences: ["N"]
        enabled: keys.active
        onActivated: keys.stepRank(1)
    }

    Shortcut {
        sequences: ["Shift+N"]
        enabled: keys.active
        onActivated: keys.stepRank(-1)
    }

    Shortcut {
        sequences: ["B"]
        enabled: keys.active
        onActivated: keys.stepBanner(1)
    }

    Shortcut {
        sequences: ["Shift+B"]
        enabled: keys.active
        onActivated: keys.stepBanner(-1)
    }

    Shortcut {
        sequences: ["R"]
        enabled: keys.active
        onActivated: keys.stepRival(1)
    }

    Shortcut {
        sequences: ["Shift+R"]
        enabled: keys.active
        onActivated: keys.stepRival(-1)
    }

    Shortcut {
        sequences: ["T"]
        enabled: keys.active
        onActivated: {
            keys.battle.keepThree();
            keys.field.reportSelection();
        }
    }

    Shortcut {
        sequences: ["A"]
        enabled: keys.active
        onActivated: {
            keys.battle.units.selectAgain();
            keys.field.reportSelection();
        }
    }
}
