pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Tercet.Words

// A pack, the ways to send it, and the way to its results.
PageFrame {
    id: page

    required property WordsGame game
    required property string packId
    readonly property string invitation: {
        const how = qsTr("To play: in Tercet, choose “Open a code” and paste this message.");
        const way = navigator.app.platform.site ? pack.link : `${how}\n${pack.code}`;
        return qsTr("Words") + ` · ${pack.name}\n${way}\n`;
    }

    property var runs: []

    component Way: PillButton {
        Layout.preferredWidth: Theme.target
        horizontalPadding: Theme.gap
        enabled: pack.code !== ""
    }

    function copy(text: string): void {
        navigator.app.platform.share(text);
        outcome.problem = false;
        outcome.text = qsTr("Copied. Paste it into a message.");
    }

    title: qsTr("Pack")
    subtitle: qsTr("%Ln word(s)", "", pack.words.length)
    ground: navigator.infoFor(game).ground
    offersGames: true

    Component.onCompleted: pack.open(game.lists, packId)

    T.StackView.onActivating: runs = game.runsOf(packId)

    ScrollArea {
        anchors.fill: parent

        Section {
            title: pack.name

            GridLayout {
                columns: 2
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Way {
                    text: qsTr("Copy the code")
                    primary: true
                    onClicked: page.copy(page.invitation)
                }

                Way {
                    text: qsTr("Copy the link")
                    onClicked: page.copy(pack.link)
                }

                Way {
                    text: qsTr("QR code")
                    enabled: pack.code !== "" && pack.fitsQrCode
                    onClicked: page.navigator.open(qrCode)
                }

                Way {
                    text: qsTr("Save a file…")
                    onClicked: chooser.ask()
                }
            }

            SaveMessage {
                id: outcome

                text: pack.code === "" ? qsTr("This pack cannot be read by this version of Tercet.") : ""
            }

            Caption {
                Layout.fillWidth: true
                text: qsTr("This pack is too large for a QR code. Send it as a file instead.")
                visible: !pack.fitsQrCode
            }

            Caption {
                Layout.fillWidth: true
                text: qsTr("Each player ends with a short code to send back to you.")
            }
        }

        ListButton {
            text: qsTr("Results of the class")
            detail: qsTr("%Ln player(s)", "", pack.count)
            fill: Theme.surface
            enabled: pack.code !== ""
            onClicked: page.navigator.open(results)
        }

        Rows {
            model: page.runs
            spacing: Theme.gap

            ListButton {
                required property var modelData

                text: modelData.player || qsTr("Played on this device")
                detail: qsTr("%1 of %2 right").arg(modelData.score).arg(modelData.total)
                fill: Theme.surface
                onClicked: page.game.showRun(modelData.key)
            }
        }

        ButtonRow {
            PillButton {
                id: removal

                // Results cannot be made again, so it asks first.
                property bool asks: false

                Layout.preferredWidth: Theme.target
                text: asks ? qsTr("Remove all") : qsTr("Remove")
                onClicked: {
                    asks = !asks && pack.count > 0;
                    if (asks)
                        return;
                    page.game.lists.removePack(page.packId);
                    page.navigator.back();
                }
            }

            Way {
                text: qsTr("Play it")
                onClicked: page.game.playPack(page.packId)
            }
        }

        Message {
            text: removal.asks ? qsTr("This removes the pack’s %Ln result(s) too.", "", pack.count) : ""
        }
    }

    PackDesk {
        id: pack
    }

    FileChooser {
        id: chooser

        folder: page.navigator.app.documents
        title: qsTr("Save the pack")
        suggestedName: `${pack.fileName}.tercet`
        defaultSuffix: "tercet"
        kindName: qsTr("Tercet packs")
        onChosen: file => outcome.report(pack.saveText(file, page.invitation))
    }

    Component {
        id: qrCode

        QrPage {
            navigator: page.navigator
            ground: page.ground
            desk: pack
        }
    }

    Component {
        id: results

        ClassPage {
            navigator: page.navigator
            game: page.game
            desk: pack
        }
    }
}
