import QtQuick

// The shape of a kind of unit.
Icon {
    required property int arm
    property bool hollow: false

    name: ["shield", "bow", "dart"][arm] + (hollow ? "-seat" : "")
    color: Theme.player
}
