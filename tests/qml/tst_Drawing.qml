import QtQuick
import Tercet
import Tercet.Testing

// Runs twice: on the software backend and on OpenGL.
FieldCase {
    name: "Drawing"

    function isNear(color, expected) {
        return Math.hypot(color.r - expected.r, color.g - expected.g, color.b - expected.b) < 0.25;
    }

    function test_theIntendedBackendIsInUse() {
        compare(field().GraphicsInfo.api, Harness.wantsGpu() ? GraphicsInfo.OpenGL : GraphicsInfo.Software);
    }

    function test_unitsAreDrawnWhereTheyAre() {
        for (const unit of [0, 100, 199])
            verify(isNear(Pictures.pixel(field(), Harness.unitPosition(game, unit)), Theme.player));
        verify(isNear(Pictures.pixel(field(), Qt.point(7, 7)), Theme.field));
    }

    function test_aSelectedUnitWearsARing() {
        const at = Harness.unitPosition(game, 3);
        const ring = Qt.point(at.x + 1.2 * Harness.unitRadius(game), at.y);
        verify(!isNear(Pictures.pixel(field(), ring), Theme.selection));
        mouseClick(field(), at.x, at.y);
        verify(isNear(Pictures.pixel(field(), ring), Theme.selection));
    }

    function test_theFrameIsATranslucentFillWithALighterBorder() {
        const inside = Qt.point(4, 60);
        const ground = Pictures.pixel(field(), inside);
        beginDrag(2, 2, 200, 200);
        const fill = Pictures.pixel(field(), inside);
        const border = Math.max(...[1, 2].map(x => Pictures.pixel(field(), Qt.point(x, 60)).hslLightness));
        mouseRelease(field(), 200, 200);
        verify(ground.hslLightness < fill.hslLightness && fill.hslLightness < 0.3);
        verify(border > 0.6);
        compare(Pictures.pixel(field(), inside), ground);
    }

    function test_piecesShowTheirSidesOnTheLargestBoard() {
        app.settings.reduceMotion = true;
        proximity.playCustom(30, 30, true, 3);
        settle();
        const piece = item("Row 30, column 30");
        for (let turn = 0; turn < 2; ++turn) {
            const shown = Pictures.pixel(piece, Qt.point(piece.width / 2, piece.height / 2));
            verify(isNear(shown, AccessTree.isChecked(piece) ? Theme.ringedSide : Theme.plainSide));
            AccessTree.pressAction(piece);
        }
    }

    function test_theLastOfManyUnitsIsDrawn() {
        lasso.sandbox.scatter(20000);
        verify(Pictures.pixel(field(), Harness.unitPosition(game, 19999)).b > 0.4);
    }
}
