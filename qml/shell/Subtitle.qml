import QtQuick

// Parts joined by dots. Where they do not fit a line, the last are dropped, and two are stacked.
Caption {
    id: subtitle

    required property string whole

    // Taking the font as an argument makes a binding follow it.
    function fitted(room: real, font: font): string {
        const parts = whole.split(" · ");
        const fits = () => metrics.advanceWidth(parts.join(" · ")) <= room;
        while (parts.length > 2 && !fits())
            parts.pop();
        return parts.join(fits() ? " · " : "\n");
    }

    text: whole.includes(" · ") && width > 0 ? fitted(width, metrics.font) : whole
    visible: whole !== ""

    Accessible.name: whole

    FontMetrics {
        id: metrics

        font: subtitle.font
    }
}
