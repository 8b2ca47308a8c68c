import QtQml
import Tercet.Lasso

// What to say beside the field of Banners: a mission's brief, or the next thing to learn.
QtObject {
    required property BannersModel battle
    required property Field field
    required property bool untouched
    readonly property UnitModel game: battle.units
    // In the first mission, the kind that is to be sent next, or -1.
    readonly property int taught: {
        if (!battle.isTutorial || battle.ending !== BannersModel.GoesOn || battle.unsentKinds.length === 0)
            return -1;
        return battle.unsentKinds[0];
    }
    // One kind is selected, and no other. Else -1.
    readonly property int kindSelected: {
        return Array.from(battle.tally).findIndex(count => count > 0 && count === game.selectedCount);
    }
    readonly property bool awaitsTarget: taught >= 0 && kindSelected >= 0 && game.selectedCount === 3 //
    && !game.dragging && Array.from(battle.unsentKinds).includes(kindSelected)

    readonly property string brief: ["" //
        , qsTr("Four seconds in its ring takes a banner. Fill all six seats.") //
        , qsTr("Discs are bows. Fill every seat: a double click or tap selects one kind.") //
        , qsTr("Chase the bows (discs) with your darts as they move. The shields guard the banner.") //
        , qsTr("Fill every seat. Shields beat darts, darts beat bows, bows beat shields.") //
        , qsTr("Fell the bows. Their shields beat your darts, so go round them, in several orders.") //
        , qsTr("Bring ten units home. Do not go through the squad that bars the way.") //
        , qsTr("They chase whatever comes near. Lure them off with darts, and seat your bows.") //
        , qsTr("Seat shields on the banner with a gold road, and it rolls. Guard the other one too.") //
        , qsTr("Keep both banners until time is up. Meet each wave with the kind that beats it.") //
        , qsTr("Fill every seat with five orders. Plan them in pause, then resume.") //
        , qsTr("Outscore the rival. The seats change kind every 30 seconds.") //
        , qsTr("Outscore the rival without bows. Leave their seats, and hunt theirs with darts.") //
        , qsTr("Sixty move as one, 400 points ahead. Score wherever they are not.") //
        , qsTr("The last act, and 150 points behind. Everything counts triple.") //
        , qsTr("A whole match against Hard. Pause whenever you need to think.")][battle.mission]

    readonly property string lesson: {
        if (awaitsTarget) {
            if (field.cursorShown)
                return qsTr("Press B until you reach the banner whose seats have their shape, then Enter.");
            if (field.usedFinger)
                return qsTr("Now tap the banner whose seats have their shape.");
            return qsTr("Now right-click the banner whose seats have their shape.");
        }
        if (field.cursorShown)
            return qsTr("Press N to select three units of one kind.");
        return taught === BannersView.Shield ? qsTr("Drag a frame over the three squares: your shields.") //
        : qsTr("Drag a frame over the three arrowheads: your darts.");
    }

    readonly property string tip: {
        if (taught >= 0)
            return lesson;
        if (brief)
            return brief;
        if (untouched && field.cursorShown)
            return qsTr("N selects a rank, T keeps three, B goes to a banner, and Enter sends them.");
        if (untouched && !field.usedFinger)
            return qsTr("Frame one kind, then right-click a banner whose seats have its shape.");
        if (untouched)
            return qsTr("Frame one kind, and send it to a banner whose seats have its shape.");
        if (battle.outmatched >= 0)
            return [qsTr("Your shields face bows, which beat them. Send darts there.") //
                , qsTr("Your bows face darts, which beat them. Send shields there.") //
                , qsTr("Your darts face shields, which beat them. Send bows there.")][battle.outmatched];
        if (battle.secondsPlayed < 12)
            return game.paused ? qsTr("Paused. You can still give orders.") //
            : qsTr("An orange frame and its arrows show the rival’s next order.");
        if (battle.spare >= Math.max(battle.idleAtHome, 4))
            return qsTr("%n unit(s) at your banners fill no seat. Use them elsewhere.", "", battle.spare);
        if (battle.idleAtHome > 0)
            return qsTr("%n unit(s) wait at home. Send them out.", "", battle.idleAtHome);
        if (game.paused)
            return qsTr("Paused. You can still give orders.");
        return qsTr("A banner pays while you stand by it, and more for each seat that is filled.");
    }
}
