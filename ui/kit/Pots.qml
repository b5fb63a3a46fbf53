import QtQuick

// The middle of the table: the pots while they grow, then the chips to push to each winner.
Item {
    id: middle
    // [{ label, amount, winner, chips }]
    property var heaps: []
    property var common: []
    property real largest: 1
    property var markedCards: []
    property bool cardsTappable: false
    signal cardTapped(string card)

    // Each heap is about three times as wide as it is high.
    readonly property int across:
        Math.max(1, Math.round(Math.sqrt(heaps.length * Math.max(1, width) / Math.max(1, height) / 3)))

    Row {
        anchors.centerIn: parent
        spacing: 20
        scale: Math.min(middle.largest, middle.width / Math.max(1, width), middle.height / Math.max(1, height))

        CardRow {
            prefix: "card"
            visible: cards.length > 0
            anchors.verticalCenter: parent.verticalCenter
            cards: middle.common
            cardWidth: 68
            marked: middle.markedCards
            tappable: middle.cardsTappable
            onCardTapped: card => middle.cardTapped(card)
        }
        Column {
            anchors.verticalCenter: parent.verticalCenter
            spacing: 8
            Repeater {
                model: Math.ceil(middle.heaps.length / Math.max(1, middle.across))
                Row {
                    id: row
                    required property int index
                    anchors.horizontalCenter: parent?.horizontalCenter
                    spacing: 8
                    Repeater {
                        model: Math.max(0, Math.min(middle.across, middle.heaps.length - row.index * middle.across))
                        Heap {
                            required property int index
                            readonly property int number: row.index * middle.across + index
                            objectName: `heap.${number}`
                            heap: middle.heaps[number] ?? { label: "", amount: "", winner: "", chips: [] }
                        }
                    }
                }
            }
        }
    }
}
