import QtQuick
import Tercet.Lasso
import Tercet.Testing

// Helpers for the tests of Lasso's field.
AppCase {
    readonly property UnitModel game: window?.navigator.currentItem?.game as UnitModel ?? null

    startGame: "lasso"
    startMode: "sandbox"

    function field() {
        return item("Field");
    }

    function units(test) {
        return Array.from(Array(game.unitCount).keys()).filter(test);
    }

    function selected() {
        return units(unit => Harness.isSelected(game, unit));
    }

    function touchedBy(left, top, right, bottom) {
        return units(unit => {
            const at = Harness.unitPosition(game, unit);
            const across = Math.max(left - at.x, 0, at.x - right);
            const down = Math.max(top - at.y, 0, at.y - bottom);
            return Math.hypot(across, down) <= Harness.unitRadius(game);
        });
    }

    function beginDrag(fromX, fromY, toX, toY) {
        mousePress(field(), fromX, fromY);
        mouseMove(field(), toX, toY);
    }

    function frameShown() {
        return findChild(field(), "frame").visible;
    }
}
