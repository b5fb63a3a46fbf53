import QtQuick
import QtQuick.Layouts
import "../kit"

RowLayout {
    id: pane
    required property var setup
    readonly property var s: setup.state

    component SheetRow: Row {
        id: row
        property var cells
        property color color: Theme.text
        property int size: 17
        Layout.fillWidth: true
        Repeater {
            model: [0.13, 0.11, 0.13, 0.12, 0.13, 0.27, 0.11]
            Label {
                required property int index
                required property real modelData
                width: sheet.width * modelData - 2
                height: 28
                leftPadding: index === 2 ? 20 : 0
                horizontalAlignment: index === 0 || index === 2 ? Text.AlignLeft : Text.AlignRight
                text: row.cells[index]
                size: row.size
                color: row.color
                fit: true
            }
        }
    }

    spacing: 24

    ColumnLayout {
        Layout.fillWidth: false
        Layout.preferredWidth: 470
        spacing: 8
        Caption { text: "Levels" }
        Choice {
            objectName: "preset"
            options: pane.s.presets
            value: pane.s.structure
            onPicked: name => pane.setup.usePreset(name)
        }
        Button {
            objectName: "openSheet"
            symbol: "folder"
            text: "Open a spreadsheet (CSV)…"
            onClicked: chooser.open()
        }

        Field {
            objectName: "minutes"
            Layout.topMargin: 8
            Layout.preferredWidth: 180
            caption: "Minutes a level"
            placeholderText: "As listed"
            amount: true
            validator: RegularExpressionValidator { regularExpression: /[0-9]{0,3}/ }
            onTextEdited: pane.setup.setLevelMinutes(Number(text))
            Component.onCompleted: text = pane.s.minutes || ""
        }

        Caption {
            Layout.topMargin: 12
            text: pane.s.gamesFixed ? "Games: as the spreadsheet says" : "Games: tap several for a rotation"
        }
        Flow {
            Layout.fillWidth: true
            visible: !pane.s.gamesFixed
            spacing: 8
            Repeater {
                model: pane.s.allGames.length
                Button {
                    required property int index
                    readonly property var game: pane.s.allGames[index]
                    objectName: `game.${game.value}`
                    text: game.label
                    chosen: pane.s.games.includes(game.value)
                    onClicked: pane.setup.toggleGame(game.value)
                }
            }
        }
        Caption { Layout.topMargin: 12; visible: change.visible; text: "The game changes" }
        Choice {
            id: change
            objectName: "change"
            visible: !pane.s.gamesFixed && pane.s.games.length > 1
            size: 16
            options: pane.s.changes
            value: pane.s.handsPerGame
            onPicked: hands => pane.setup.changeGameEvery(hands)
        }

        Caption { Layout.topMargin: 12; text: "Rulebook: locked once play starts" }
        Choice {
            objectName: "book"
            options: pane.s.books
            value: pane.s.book
            onPicked: book => pane.setup.useBook(book)
        }

        Spacer {}
        Button {
            objectName: "seatPlayers"
            Layout.fillWidth: true
            implicitHeight: 56
            kind: "primary"
            size: 20
            text: "Next: seat the table"
            onClicked: pane.setup.start()
        }
    }

    Panel {
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: 6
        Paragraph {
            objectName: "sheet.error"
            Layout.bottomMargin: 8
            visible: text !== ""
            text: pane.s.error
            color: Theme.bad
        }
        RowLayout {
            Label {
                objectName: "sheet.name"
                Layout.fillWidth: true
                text: pane.s.structure
                size: Theme.large
                strong: true
            }
            Label { text: pane.s.summary; muted: true }
        }
        SheetRow {
            cells: ["Level", "Length", "Game", "Ante", "Bring-in", "Limits", "Chip"]
            color: Theme.muted
            size: Theme.small
        }
        Scroll {
            id: sheet
            objectName: "sheet"
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 0
            Repeater {
                model: pane.s.rows
                SheetRow {
                    required property var modelData
                    cells: modelData.cells
                    color: modelData.pause ? Theme.brass : Theme.text
                }
            }
        }
        DropArea {
            parent: sheet
            anchors.fill: parent
            onDropped: drop => drop.hasUrls && pane.setup.useSheet(drop.urls[0])
        }
    }

    FileChooser {
        id: chooser
        title: "The sheet of levels"
        kinds: "Spreadsheets saved as text (*.csv *.CSV *.tsv *.txt)"
        onChosen: file => pane.setup.useSheet(file)
    }
}
