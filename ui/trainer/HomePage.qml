import QtQuick
import QtQuick.Layouts
import "../kit"

Page {
    id: home
    required property var trainer
    readonly property var s: trainer.state

    title: "Trainer"
    subtitle: "Every answer is marked by the rulebook that you choose."
    onBack: shell.go("start")
    actions: [
        Toggle {
            objectName: "aloud"
            Layout.rightMargin: 16
            text: "Speak the calls"
            on: home.s.aloud
            onClicked: home.trainer.setAloud(!on)
        },
        Button { objectName: "progress"; symbol: "chart"; text: "Progress"; onClicked: home.trainer.showProgress("") }
    ]

    RowLayout {
        anchors.fill: parent
        spacing: 20

        Panel {
            Layout.preferredWidth: 440
            Layout.fillHeight: true
            spacing: 10
            Caption { text: "Student" }
            Scroll {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.maximumHeight: implicitHeight
                Choice {
                    objectName: "student"
                    options: home.s.students
                    value: home.s.student
                    size: 16
                    onPicked: name => home.trainer.chooseStudent(name)
                }
            }
            RowLayout {
                Field {
                    id: newName
                    objectName: "newStudent"
                    Layout.fillWidth: true
                    placeholderText: "New student's name"
                    maximumLength: 40
                    onAccepted: { home.trainer.chooseStudent(text); clear() }
                }
                Button {
                    objectName: "addStudent"
                    text: "Add"
                    enabled: newName.text.trim() !== ""
                    onClicked: newName.accepted()
                }
            }
            Caption { Layout.topMargin: 8; text: "Game" }
            Choice {
                objectName: "game"
                options: home.s.games
                value: home.s.game
                size: 16
                onPicked: game => home.trainer.choose(game, home.s.book)
            }
            Caption { Layout.topMargin: 8; text: "Rulebook" }
            Choice {
                objectName: "book"
                options: home.s.books
                value: home.s.book
                size: 16
                onPicked: book => home.trainer.choose(home.s.game, book)
            }
            Spacer {}
        }

        GridLayout {
            columns: 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap
            uniformCellWidths: true

            Caption { Layout.columnSpan: 2; text: "Timed drills" }
            Repeater {
                model: home.s.drills.length
                Tile {
                    required property int index
                    readonly property var drill: home.s.drills[index]
                    objectName: `drill.${drill.kind}`
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    symbol: ["search", "flag", "buttons", "trophy", "chips", "cards", "warning", "again"][index]
                    text: drill.title
                    detail: drill.detail
                    onClicked: home.trainer.startDrill(drill.kind)
                }
            }
            Caption { Layout.columnSpan: 2; Layout.topMargin: 6; text: "Whole hands" }
            Tile {
                objectName: "dealAlong"
                Layout.fillWidth: true
                Layout.fillHeight: true
                primary: true
                symbol: "people"
                text: "Deal-along"
                detail: "Deal and call, and be marked as you go\nOn the screen, or with a real deck"
                onClicked: sheet.ask(false)
            }
            Tile {
                objectName: "audition"
                Layout.fillWidth: true
                Layout.fillHeight: true
                primary: true
                symbol: "clock"
                text: "Mock audition"
                detail: "Staged slips and no hints\nA report at the end"
                onClicked: sheet.ask(true)
            }
        }
    }

    Dialog {
        id: sheet
        property bool audition
        property int seats: 5
        property int hands: 3
        property bool realDeck: false

        function ask(forAudition: bool) {
            audition = forAudition
            hands = audition ? 5 : 3
            seats = Math.min(seats, ...home.s.seats.slice(-1))
            open()
        }
        function numbers(values: var): var { return values.map(value => ({ value, label: `${value}` })) }

        title: audition ? "Mock audition" : "Deal-along"
        Paragraph {
            muted: true
            text: sheet.audition
                ? "Deal on the screen and make every call. Things will go wrong, and you must rule on them. "
                  + "You learn how you did only at the end."
                : "The players bet by themselves. Each call waits until you have made it, and is then marked."
        }
        Caption { visible: !sheet.audition; text: "Cards" }
        Choice {
            objectName: "deck"
            visible: !sheet.audition
            options: [{ value: "drawn", label: "On the screen" }, { value: "real", label: "A real deck, under a camera" }]
            value: sheet.realDeck ? "real" : "drawn"
            onPicked: deck => sheet.realDeck = deck === "real"
        }
        Caption { visible: players.visible; text: "Players" }
        Choice {
            id: players
            objectName: "seats"
            visible: sheet.audition || !sheet.realDeck
            options: sheet.numbers(home.s.seats)
            value: sheet.seats
            onPicked: seats => sheet.seats = seats
        }
        Caption { text: "Hands" }
        Choice {
            objectName: "hands"
            options: sheet.numbers([1, 3, 5, 10])
            value: sheet.hands
            onPicked: hands => sheet.hands = hands
        }
        actions: Button {
            objectName: "start"
            kind: "primary"
            focus: true
            text: sheet.realDeck && !sheet.audition ? "Set up the camera" : "Start"
            onClicked: {
                sheet.close()
                if (sheet.realDeck && !sheet.audition)
                    home.trainer.setUpCamera(sheet.hands)
                else
                    home.trainer.startDealing(sheet.seats, sheet.hands, sheet.audition)
            }
        }
    }
}
