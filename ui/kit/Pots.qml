import QtQuick

// The middle of the table: the pots while they grow, then the chips to push to each winner.
Item {
    id: middle
    // [{ label, amount, winner, chips }]
    property var heaps: []
    property var common: []
    property var markedCards: []
    property bool cardsTappable: false
    signal cardTapped(string card)

    Row {
        anchors.centerIn: parent
        spacing: 20
        scale: Math.min(1.3, middle.width / Math.max(1, width), middle.height / Math.max(1, height))

        CardRow {
            objectName: "card"
            visible: cards.length > 0
            anchors.verticalCenter: parent.verticalCenter
            cards: middle.common
            cardWidth: 68
            marked: middle.markedCards
            tappable: middle.cardsTappable
            onCardTapped: card => middle.cardTapped(card)
        }
        Grid {
            anchors.verticalCenter: parent.verticalCenter
            columns: middle.heaps.length > 4 ? Math.ceil(middle.heaps.length / (middle.heaps.length > 6 ? 3 : 2)) : 2
            spacing: 8
            verticalItemAlignment: Grid.AlignVCenter
            horizontalItemAlignment: Grid.AlignHCenter
            Repeater {
                model: middle.heaps.length
                Box {
                    id: tray
                    required property int index
                    readonly property var heap: middle.heaps[index] ?? { label: "", amount: "", winner: "", chips: [] }
                    objectName: `heap.${index}`
                    width: contents.width + 32
                    height: 86
                    radius: 16
                    color: heap.winner ? "#d908130f" : "#4008130f"
                    edge: heap.winner ? Theme.faded(Theme.good, 0.7) : "transparent"

                    Row {
                        id: contents
                        anchors.centerIn: parent
                        spacing: 14
                        ChipStacks {
                            visible: chips.length > 0
                            anchors.verticalCenter: parent.verticalCenter
                            chips: tray.heap.chips
                            chipWidth: 32
                            tallest: 8
                            counted: tray.heap.winner !== ""
                        }
                        Column {
                            anchors.verticalCenter: parent.verticalCenter
                            Caption { objectName: "label"; text: tray.heap.label; size: 15; color: "#c5dccf" }
                            Row {
                                spacing: 10
                                Label {
                                    objectName: "amount"
                                    visible: text !== ""
                                    height: 46
                                    text: tray.heap.amount
                                    size: tray.heap.winner ? 32 : 38
                                    strong: true
                                    color: tray.heap.winner ? Theme.good : Theme.text
                                }
                                Label {
                                    id: winner
                                    objectName: "winner"
                                    visible: tray.heap.winner !== ""
                                    width: Math.min(Math.ceil(natural.advanceWidth) + 2, 190)
                                    wrapMode: Text.Wrap
                                    fit: true
                                    height: 46
                                    text: `to ${tray.heap.winner}`
                                    size: 24
                                    strong: true
                                    TextMetrics { id: natural; text: winner.text; font: winner.font }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
