import QtQuick
import QtQuick.Layouts
import "../kit"

FocusScope {
    id: screen
    required property var start
    readonly property var s: start.state

    anchors.fill: parent
    focus: true

    Item {
        id: poster
        width: screen.width - choices.width - 96
        height: screen.height

        Felt { x: -height / 2; y: 70; width: poster.width - x - 10; height: poster.height - 140 }
        Item {
            id: fan
            x: 252
            y: poster.height / 2 - 196
            Repeater {
                model: ["", "Jc", "Qd", "Kh", "As"]
                PlayingCard {
                    required property int index
                    required property string modelData
                    card: modelData
                    width: 112
                    showing: index < 4 ? 74 : width
                    transform: Rotation { origin.x: 56; origin.y: 560; angle: (index - 2) * 8.4 }
                }
            }
        }
        Column {
            x: 72
            y: poster.height / 2 + 16
            spacing: 8
            Label { text: "Dealer Assist"; size: 68; font.weight: Font.Bold; font.letterSpacing: -1.5 }
            Label { text: "You deal. It reads the cards and calls the hand."; size: 22; color: "#cfe5d8" }
        }
        Row {
            x: 72
            y: poster.height / 2 + 172
            spacing: 14
            Repeater {
                model: 4
                Suit { required property int index; suit: "shdc"[index]; size: 22; color: Theme.brass }
            }
        }
    }

    ColumnLayout {
        id: choices
        anchors { right: parent.right; rightMargin: 56; verticalCenter: parent.verticalCenter }
        width: 500
        spacing: 10

        Panel {
            Layout.fillWidth: true
            visible: screen.s.trouble !== ""
            padding: 14
            edge: Theme.bad
            RowLayout {
                Paragraph { objectName: "startTrouble"; text: screen.s.trouble; size: Theme.small; color: Theme.bad }
                Button {
                    objectName: "lookAgain"
                    kind: "quiet"
                    symbol: "again"
                    hint: "Look again"
                    onClicked: screen.start.look()
                }
            }
        }
        Tile {
            objectName: "resume"
            Layout.fillWidth: true
            visible: screen.s.resume !== ""
            primary: true
            symbol: "play"
            text: "Resume the evening"
            detail: screen.s.resume
            onClicked: screen.start.resume()
        }
        Tile {
            objectName: "runningEvent"
            Layout.fillWidth: true
            visible: screen.s.event !== ""
            implicitHeight: 60
            symbol: "trophy"
            text: `Back to ${screen.s.event}`
            onClicked: screen.start.resumeEvent()
        }
        Tile {
            objectName: "lastTable"
            Layout.fillWidth: true
            visible: screen.s.last !== ""
            primary: screen.s.resume === ""
            symbol: "again"
            text: "Last table"
            detail: screen.s.last
            onClicked: screen.start.lastTable()
        }
        Tile {
            objectName: "newTable"
            Layout.fillWidth: true
            primary: screen.s.resume === "" && screen.s.last === ""
            symbol: "plus"
            text: "New table"
            detail: "A cash game or a tournament. A camera is optional."
            onClicked: screen.start.newTable()
        }
        Tile {
            objectName: "demo"
            Layout.fillWidth: true
            symbol: "camera"
            text: "Demo"
            detail: "Watch it call a simulated table."
            onClicked: screen.start.demo()
        }
        RowLayout {
            spacing: 10
            Tile {
                objectName: "trainer"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.fillHeight: true
                symbol: "book"
                text: "Trainer"
                detail: "Learn to deal, or teach a class."
                onClicked: shell.go("trainer")
            }
            Tile {
                objectName: "floor"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                Layout.fillHeight: true
                symbol: "flag"
                text: "Floor"
                detail: "Look up a ruling, or run a tournament."
                onClicked: shell.go("floor")
            }
        }
        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: false
            Button {
                objectName: "season"
                visible: screen.s.hasSeason
                kind: "quiet"
                symbol: "chart"
                text: "Season"
                onClicked: shell.go("season")
            }
            Button {
                objectName: "pastEvenings"
                visible: screen.s.evenings.length > 0
                kind: "quiet"
                symbol: "clock"
                text: "Past evenings"
                onClicked: past.open()
            }
            Button {
                objectName: "buttonTest"
                kind: "quiet"
                symbol: "buttons"
                text: "Button test"
                onClicked: shell.go("buttons")
            }
        }
    }

    Dialog {
        id: past
        title: "Past evenings"
        sheetWidth: 760
        Scroll {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Repeater {
                model: past.visible ? screen.s.evenings : []
                Tile {
                    required property int index
                    required property var modelData
                    objectName: `evening.${index}`
                    Layout.fillWidth: true
                    enabled: modelData.readable
                    text: modelData.title
                    detail: modelData.detail
                    onClicked: screen.start.lookBack(index)
                }
            }
        }
    }
}
