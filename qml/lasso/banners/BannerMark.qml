pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Drawing
import Tercet.Lasso

// A banner's ring, its seats, and the arc of a capture. Filled seats are solid.
Item {
    id: mark

    required property BannersView battle
    // Where its seats are drawn: over the units, which would hide them.
    required property Item overlay
    required property string region
    required property point place
    required property int seat
    required property int owner
    required property int taker
    required property real taking
    required property int seated
    required property int pay
    property bool beckons: false
    property int formerOwner: UnitModel.Neither
    readonly property color tint: tintOf(owner)
    readonly property int seatSize: Math.max(Theme.snug, Math.round(width / 5.6))
    readonly property ArmWords words: ArmWords {}

    signal used
    signal taken(int from)

    function tintOf(side: int): color {
        return [Theme.player, Theme.opponent, Theme.neutral][side];
    }

    // Once its name has followed.
    function announce(): void {
        taken(formerOwner);
        formerOwner = owner;
    }

    x: place.x - width / 2
    y: place.y - width / 2
    width: 2 * Math.round(battle.bannerRadius)
    height: width

    onOwnerChanged: Qt.callLater(announce)
    Component.onCompleted: formerOwner = owner
    Accessible.role: Accessible.Button
    Accessible.name: {
        const standing = [qsTr("yours, %1 of 3 seats"), qsTr("the rival’s, %1 of 3 seats")][owner]?.arg(seated);
        return [words.banner(seat), standing ?? qsTr("free"), region].join(", ");
    }
    Accessible.onPressAction: used()

    Rectangle {
        anchors.fill: parent
        radius: width / 2
        color: Qt.tint(Theme.field, Qt.alpha(mark.tint, mark.pay > 0 ? 0.2 : 0.07))
        border.color: Qt.alpha(mark.tint, 0.75)
        border.width: mark.owner === UnitModel.Neither ? 1 : Theme.focusWidth
    }

    Icon {
        anchors.centerIn: parent
        // The rival's is hollow, as its units are.
        name: mark.owner === UnitModel.Blue ? "flag-held" : "flag"
        size: mark.width / 2.4
        color: mark.tint
        visible: mark.pay === 0
        opacity: 0.55
    }

    ProgressArc {
        anchors.fill: parent
        anchors.margins: -Theme.focusWidth
        visible: mark.taking > 0
        color: mark.tintOf(mark.taker)
        share: mark.taking
    }

    Beacon {
        anchors.fill: parent
        anchors.margins: -Theme.tight
        visible: mark.beckons
    }

    Rectangle {
        id: plaque

        parent: mark.overlay
        x: Math.round(mark.place.x - width / 2)
        y: mark.y - height + 1
        width: seats.width + Theme.gap
        height: seats.height + Theme.tight
        radius: height / 2
        color: Qt.alpha(Theme.background, 0.85)

        Row {
            id: seats

            anchors.centerIn: parent
            spacing: 1

            Repeater {
                model: 3

                ArmIcon {
                    required property int index

                    arm: mark.seat
                    hollow: index >= mark.seated
                    size: mark.seatSize
                    color: hollow ? Theme.selection : mark.tint
                }
            }
        }
    }

    Text {
        parent: mark.overlay
        x: plaque.x + plaque.width + Theme.focusWidth
        y: plaque.y - drift.rise * Theme.gap
        visible: mark.pay > 0 && mark.battle.scored
        opacity: 1 - drift.rise / 2
        text: `+${mark.pay}`
        color: mark.tint
        font.pixelSize: mark.seatSize
        font.weight: Font.ExtraBold
        Accessible.ignored: true
    }

    NumberAnimation {
        id: drift

        property real rise: 0

        target: drift
        property: "rise"
        from: 0
        to: 1
        duration: 3 * Theme.slow
        onFinished: rise = 0
    }

    Connections {
        function onPaid(): void {
            if (mark.pay > 0 && !Theme.reduceMotion)
                drift.restart();
        }

        target: mark.battle
    }
}
