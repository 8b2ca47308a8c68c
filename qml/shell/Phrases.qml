import QtQml

// Names, dates and times that several pages put into words.
QtObject {
    required property string locale

    function game(name: string): string {
        return {
            proximity: qsTr("Proximity"),
            words: qsTr("Words"),
            lasso: qsTr("Lasso")
        }[name] ?? "";
    }

    function mode(name: string, level: int): string {
        return {
            classic: qsTr("Classic"),
            daily: qsTr("Daily", "a mode"),
            journey: qsTr("Journey · level %1").arg(level),
            custom: qsTr("Custom"),
            lesson: qsTr("Lesson"),
            list: qsTr("Your list"),
            replay: qsTr("Daily, again"),
            campaign: qsTr("Campaign · map %1").arg(level),
            quick: qsTr("Quick match"),
            drill: qsTr("Drill"),
            shared: qsTr("Shared")
        }[name] ?? "";
    }

    // What results of one kind have in common.
    function kind(name: string, key: string): string {
        if (name === "lasso")
            return {
                idle: qsTr("Practice"),
                easy: qsTr("Easy"),
                normal: qsTr("Normal"),
                hard: qsTr("Hard"),
                drill: qsTr("Drill")
            }[key] ?? "";
        return name === "words" ? qsTr("%n letter(s)", "", Number(key)) : key.replace("x", " × ");
    }

    function moves(name: string, count: int): string {
        if (name === "lasso")
            return qsTr("%n order(s)", "", count);
        return name === "words" ? qsTr("%n tries", "", count) : qsTr("%n move(s)", "", count);
    }

    // What a win is known by.
    function feat(name: string, result: var): string {
        return name === "lasso" ? qsTr("%Ln point(s)", "", result.score) : moves(name, result.moves);
    }

    function duration(seconds: int): string {
        const padded = value => String(Math.floor(value)).padStart(2, "0");
        const minutes = Math.floor(seconds / 60);
        return minutes < 60 ? `${minutes}:${padded(seconds % 60)}` : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}:${padded(seconds % 60)}`;
    }

    // At noon, no change of the clocks can move a date.
    function noonOf(isoDate: string): date {
        const [year, month, day] = isoDate.split("-").map(Number);
        return new Date(year, month - 1, day, 12);
    }

    function formatDate(isoDate: string, format: string): string {
        return noonOf(isoDate).toLocaleDateString(Qt.locale(locale), format);
    }

    function shortDate(isoDate: string): string {
        return formatDate(isoDate, Qt.locale(locale).dateFormat(Locale.ShortFormat).startsWith("M") ? "MMM d" : "d MMM");
    }

    function longDate(isoDate: string): string {
        return formatDate(isoDate, Qt.locale(locale).dateFormat(Locale.LongFormat));
    }
}
