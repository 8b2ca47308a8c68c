import QtQuick

// Builds its content only while it is active. On Qt 6.4, a Loader cannot load a bound component.
Box {
    id: deferred

    property Component component
    property bool active: false
    readonly property Component wanted: active ? component : null

    onWantedChanged: {
        if (contentItem)
            contentItem.destroy();
        contentItem = wanted ? wanted.createObject(deferred) as Item : null;
    }

    visible: wanted !== null
}
