import QtQuick
import Tercet.Lasso

// The keys that go straight to a squad or a banner.
Item {
    id: keys

    required property BattleModel battle
    required property BattleField field
    required property Repeater ranks
    required property bool active
    property int rank: -1
    property int banner: -1

    function stepRank(by: int): void {
        let count = 0;
        while (ranks.itemAt(count)?.visible)
            ++count;
        if (count === 0)
            return;
        rank = (Math.max(rank, Math.min(-by, 0)) + by + count) % count;
        const spot = ranks.itemAt(rank);
        battle.selectRank(rank);
        field.reported(spot.Accessible.name);
        field.aimAt(Qt.point(spot.x + spot.width / 2, spot.y + spot.height / 2));
    }

    function stepBanner(by: int): void {
        const count = field.banners.count;
        if (count === 0)
            return;
        banner = (Math.max(banner, Math.min(-by, 0)) + by + count) % count;
        const mark = field.banners.itemAt(banner) as BannerMark;
        field.reported(mark.Accessible.name);
        field.aimAt(mark.place);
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
