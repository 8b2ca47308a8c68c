import QtQuick
import QtQuick.Layouts
import Tercet.Words

// A pack's link as a QR code, as large as the window allows, to show to a class.
PageFrame {
    id: page

    required property PackDesk desk
    readonly property bool wide: width > height
    readonly property int room: height - implicitHeaderHeight - Theme.gap

    title: qsTr("QR code")

    QrPicture {
        id: picture

        readonly property int besideIt: page.wide ? Theme.panelWidth - Theme.target : 0

        x: Math.round((page.width - width - besideIt) / 2)
        width: Math.min(page.width - 2 * Theme.gap - besideIt, page.wide ? page.room : page.room - words.height)
        height: width
        link: page.desk.link
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("QR code of %1").arg(page.desk.name)
    }

    ScrollArea {
        id: words

        x: page.wide ? picture.x + picture.width : 0
        y: page.wide ? Math.round((page.room - height) / 2) : picture.height
        width: page.wide ? picture.besideIt : page.width
        height: Math.min(contentHeight, page.wide ? page.room : page.room / 2)
        startMargin: Theme.snug
        spacing: Theme.gap

        Heading {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: page.desk.name
            font.pixelSize: Theme.bodySize
        }

        Caption {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: {
                if (page.navigator.app.platform.site)
                    return qsTr("Scan it with any phone or tablet. There is nothing to install first.");
                return qsTr("Scan it with a phone that has Tercet. " //
                + "If the phone shows text, copy that into “Open a code”.");
            }
        }

        PillButton {
            text: qsTr("Save as a picture…")
            onClicked: chooser.ask()
        }

        SaveMessage {
            id: outcome
        }
    }

    FileChooser {
        id: chooser

        folder: page.navigator.app.documents
        title: qsTr("Save the QR code")
        suggestedName: `${page.desk.fileName}.png`
        defaultSuffix: "png"
        kindName: qsTr("Pictures")
        onChosen: file => outcome.report(page.desk.savePicture(file))
    }
}
