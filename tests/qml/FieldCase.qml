import QtQuick
import Tercet.Models
import Tercet.Testing

// Helpers for the tests of Lasso's field.
AppCase {
    readonly property UnitModel game: app?.lasso ?? null

    startGame: "lasso"
    startMode: "sandbox"

    function field() {
        return item("Field");
    }

    function units(test) {
        return Array.from(Array(game.unitCount).keys()).filter(test);
    }

    function selected() {
        return units(unit => Harness.isSelected(unit));
    }

    function touchedBy(left, top, right, bottom) {
        return units(unit => {
            const at = Harness.unitPosition(unit);
            const across = Math.max(left - at.x, 0, at.x - right);
            const down = Math.max(top - at.y, 0, at.y - bottom);
            return Math.hypot(across, down) <= Harness.unitRadius();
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
