import QtQuick
import Tercet.Shell

// Pans and zooms a camera by two fingers, the wheel, the middle button, and the + and - keys.
// A MouseArea placed inside gets the one-finger gestures, and must drop its own on `pinchStarted`:
// Qt sends it no cancel. PinchHandler and PinchArea both misfire in this role.
MultiPointTouchArea {
    id: area

    required property Camera camera
    readonly property real step: 1.25
    readonly property bool pinching: first.pressed && second.pressed
    property point centre
    property real spread: 0

    signal pinchStarted

    function zoomBy(factor: real): void {
        camera.zoomAt(Qt.point(width / 2, height / 2), factor);
    }

    function handleKey(event: KeyEvent): void {
        const factor = {
            "+": step,
            "=": step,
            "-": 1 / step
        }[event.text];
        if (factor && camera.zoomable) {
            zoomBy(factor);
            event.accepted = true;
        }
    }

    function follow(): void {
        if (!pinching)
            return;
        const middle = Qt.point((first.x + second.x) / 2, (first.y + second.y) / 2);
        const distance = Math.max(1, Math.hypot(first.x - second.x, first.y - second.y));
        if (spread > 0) {
            camera.zoomAt(centre, distance / spread);
            camera.panBy(Qt.point(middle.x - centre.x, middle.y - centre.y));
        }
        centre = middle;
        spread = distance;
    }

    mouseEnabled: false
    minimumTouchPoints: 2
    maximumTouchPoints: 2
    clip: camera.zoomed
    touchPoints: [
        TouchPoint {
            id: first
        },
        TouchPoint {
            id: second
        }
    ]

    onPressed: {
        spread = 0;
        pinchStarted();
        follow();
    }
    onUpdated: follow()

    Binding {
        target: area.camera
        property: "viewSize"
        value: Qt.size(area.width, area.height)
        // A page on its way out shares the camera with the one that replaces it.
        when: area.visible
        restoreMode: Binding.RestoreNone
    }

    MouseArea {
        property point last

        anchors.fill: parent
        acceptedButtons: Qt.MiddleButton

        onWheel: wheel => area.camera.zoomAt(Qt.point(wheel.x, wheel.y), Math.pow(area.step, wheel.angleDelta.y / 120))
        onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
        onPositionChanged: mouse => {
            area.camera.panBy(Qt.point(mouse.x - last.x, mouse.y - last.y));
            last = Qt.point(mouse.x, mouse.y);
        }
    }
}
