import QtQml

// Dates and times that several pages put into words.
QtObject {
    required property string locale

    function duration(seconds: int): string {
        const padded = value => String(Math.floor(value)).padStart(2, "0");
        const minutes = Math.floor(seconds / 60);
        const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
        return `${start}:${padded(seconds % 60)}`;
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
        const monthFirst = Qt.locale(locale).dateFormat(Locale.ShortFormat).startsWith("M");
        return formatDate(isoDate, monthFirst ? "MMM d" : "d MMM");
    }

    function longDate(isoDate: string): string {
        return formatDate(isoDate, Qt.locale(locale).dateFormat(Locale.LongFormat));
    }
}
