import QtQuick
import QtTest
import Tercet
import Tercet.Models
import Tercet.Testing

// Runs each test in a fresh app with its real window. Items are found by accessible name.
TestCase {
    id: testCase

    property App app
    property Main window
    property var fingers
    property string startGame
    property string startMode

    function init() {
        failOnWarning(/.*/);
        app = Harness.startApp();
        openWindow();
    }

    function cleanup() {
        closeWindow();
        Harness.stopApp();
    }

    function openWindow() {
        window = mainWindow.createObject(null, {
            app,
            startGame,
            startMode
        });
        window.requestActivate();
        tryVerify(() => window.active);
        fingers = touchEvent(window.contentItem);
        settle();
    }

    function closeWindow() {
        window.destroy();
        app = null;
        wait(0);
    }

    // Lets layouts finish and a frame pass.
    function settle() {
        wait(0);
        window.update();
        verify(waitForRendering(window.contentItem));
        tryVerify(() => !isPolishScheduled(window.contentItem));
    }

    function resize(width, height) {
        window.width = width;
        window.height = height;
        tryVerify(() => window.contentItem.width === width && window.contentItem.height === height);
        settle();
    }

    function shows(name) {
        return AccessTree.find(window, name) !== null;
    }

    function item(name) {
        tryVerify(() => shows(name), 5000, `"${name}" is shown`);
        return AccessTree.find(window, name);
    }

    function gone(name) {
        tryVerify(() => !shows(name), 5000, `"${name}" is gone`);
    }

    function centreOf(target) {
        return target.mapToItem(window.contentItem, target.width / 2, target.height / 2);
    }

    function click(name) {
        const point = centreOf(item(name));
        mouseClick(window.contentItem, point.x, point.y);
        settle();
    }

    function touch(step, target, x, y, finger) {
        fingers[step](finger ?? 0, target, x ?? target.width / 2, y ?? target.height / 2).commit();
        settle();
    }

    function tap(name) {
        const point = centreOf(item(name));
        touch("press", window.contentItem, point.x, point.y);
        touch("release", window.contentItem, point.x, point.y);
    }

    function swipe(target, from, to) {
        touch("press", target, from.x, from.y);
        touch("move", target, (from.x + to.x) / 2, (from.y + to.y) / 2);
        touch("move", target, to.x, to.y);
        touch("release", target, to.x, to.y);
    }

    function choose(entry) {
        click("Menu");
        click(entry);
    }

    function enterWord(word) {
        for (const letter of word)
            keyClick(letter);
        keyClick(Qt.Key_Return);
    }

    function outpost(index) {
        return app.lasso.camera.toView(app.lasso.match.outposts[index].centre);
    }

    function playLasso(seconds) {
        app.lasso.paused = false;
        for (let step = 0; step < 4 * seconds; ++step)
            app.lasso.advance(0.25);
        app.lasso.paused = true;
    }

    function descendants(parent) {
        let items = [];
        for (let index = 0; index < parent.children.length; ++index) {
            if (parent.children[index].visible)
                items = items.concat([parent.children[index]], descendants(parent.children[index]));
        }
        return items;
    }

    function boundsOf(target) {
        return target.mapToItem(null, 0, 0, target.width, target.height);
    }

    // Less what its ancestors clip away above and below.
    function shownBoundsOf(target) {
        const bounds = boundsOf(target);
        let [top, bottom] = [bounds.top, bounds.bottom];
        for (let ancestor = target.parent; ancestor; ancestor = ancestor.parent) {
            if (ancestor.clip)
                [top, bottom] = [Math.max(top, boundsOf(ancestor).top), Math.min(bottom, boundsOf(ancestor).bottom)];
        }
        return Qt.rect(bounds.x, top, bounds.width, bottom - top);
    }

    function overlap(first, second) {
        const a = boundsOf(first);
        const b = boundsOf(second);
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }

    Component {
        id: mainWindow

        Main {}
    }
}
