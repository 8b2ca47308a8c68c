import QtQuick
import Tercet.Testing

// Not a test: scripts/screenshots runs it to picture every screen.
TourCase {
    name: "Screenshots"

    function test_capture_data() {
        const rows = [];
        for (const size of Harness.environment("TERCET_SIZES").split(" ")) {
            const [width, height] = size.split("x").map(Number);
            for (const language of ["en", "fr"]) {
                for (const theme of ["light", "dark"])
                    rows.push({
                        tag: `${size}-${language}-${theme}`,
                        width,
                        height,
                        language,
                        dark: theme === "dark"
                    });
            }
            rows.push({
                tag: `${size}-fr-large-contrast`,
                width,
                height,
                language: "fr",
                textSize: 150,
                highContrast: true
            });
        }
        return rows;
    }

    function test_capture(data) {
        let number = 0;
        prepare(data);
        const folder = Harness.environment("TERCET_PICTURES") + data.tag;
        tour(screen => {
            const name = `${String(++number).padStart(2, "0")}-${screen}.png`;
            verify(Pictures.savePicture(window, `${folder}/${name}`));
        });
    }
}
