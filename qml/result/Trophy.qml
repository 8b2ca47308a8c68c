import QtQuick

// Shows what a won level left behind. See GamePages.trophyFor().
Item {
    id: trophy

    required property Component component
    required property int level
    property Item made

    function make(): void {
        made?.destroy();
        made = component?.createObject(trophy, {
            level: Qt.binding(() => level),
            "anchors.fill": trophy
        }) as Item ?? null;
    }

    onComponentChanged: make()
    Component.onCompleted: {
        if (!made)
            make();
    }
}
