import QtQuick
import Tercet.Shell

// The top of the home page: the name, the date, the streak and the week.
Item {
    id: header

    required property Navigator navigator
    // The week stands beside the name, and not under the date.
    required property bool wide
    required property bool spacious
    required property bool cramped
    readonly property Dailies dailies: navigator.app.dailies
    readonly property string date: navigator.phrases.dayTitle(dailies.date)
    readonly property string streak: navigator.phrases.streak(dailies.streak)

    implicitHeight: wide ? dateLine.y + dateLine.height : today.y + today.height

    Heading {
        id: name

        x: Theme.tight
        height: Math.max(implicitHeight, header.wide ? 0 : Theme.target)
        text: "Tercet"
        font.pixelSize: Theme.displaySize + (header.spacious ? Theme.snug : header.wide ? -Theme.gap : 0)
        verticalAlignment: Text.AlignVCenter
    }

    Subtitle {
        id: dateLine

        x: name.x
        y: name.height - (header.cramped ? Theme.tight : 0)
        width: header.wide ? today.x - x : header.width - 2 * x - streakLine.width
        whole: header.wide ? [header.date, header.streak].filter(Boolean).join(" · ") : header.date
        color: header.wide ? Theme.mutedText : Theme.text
        font.pixelSize: header.cramped ? Theme.captionSize : Theme.bodySize
        font.weight: header.wide ? Font.Medium : Font.Bold
    }

    Caption {
        id: streakLine

        anchors.baseline: dateLine.baseline
        x: header.width - width - name.x
        leftPadding: Theme.gap
        text: header.streak
        visible: !header.wide && text !== ""
    }

    Row {
        id: tools

        x: header.width - width + Theme.gap
        y: header.spacious ? Math.round((name.height - height) / 2) + Theme.tight : 0

        LanguageSwitch {
            language: header.navigator.app.language
            fill: Theme.surface
            brief: true
        }

        MenuButton {
            navigator: header.navigator
            atHome: true
        }
    }

    BaseButton {
        id: today

        x: header.wide ? tools.x - width - (header.spacious ? Theme.roomy : Theme.gap) : 0
        y: header.wide ? tools.y : dateLine.y + dateLine.height - (header.cramped ? Theme.tight : 0)
        width: header.wide ? Math.min(7 * Theme.target, header.width * 0.38) : header.width
        horizontalPadding: Theme.tight
        verticalPadding: Theme.tight + Theme.focusWidth
        text: qsTr("Today’s dailies")
        onClicked: header.navigator.open(header.navigator.places().today)

        contentItem: WeekRings {
            navigator: header.navigator
        }
    }
}
