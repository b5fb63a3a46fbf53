import QtQuick
import QtQuick.Layouts
import "../kit"

// The seats as they stand, and everything that was entered in the hand.
Panel {
    id: record
    required property var call
    readonly property var s: call.state
    readonly property string log: JSON.stringify(s.log)
    readonly property var tints: ({ camera: Theme.notice, button: Theme.good, typed: Theme.muted, inferred: Theme.brass })

    padding: 16

    RowLayout {
        spacing: 8
        Button { objectName: "call.thisHand"; size: 16; text: "This hand"; chosen: !record.s.handBefore; onClicked: record.call.lookBack(false) }
        Button {
            objectName: "call.handBefore"
            size: 16
            text: "Hand before"
            enabled: record.s.hasHandBefore
            chosen: record.s.handBefore
            onClicked: record.call.lookBack(true)
        }
        Paragraph {
            objectName: "call.summary"
            Layout.leftMargin: 8
            text: record.s.hand ? `Hand ${record.s.hand} · ${record.s.summary}` : "No hand has been dealt"
            size: 16
            maximumLineCount: 2
            elide: Text.ElideRight
        }
    }
    RowLayout {
        spacing: 6
        Scroll {
            objectName: "call.seats"
            Layout.preferredWidth: 310
            Layout.fillHeight: true
            spacing: 4
            Repeater {
                model: record.s.seats
                Box {
                    id: seat
                    required property var modelData
                    objectName: `call.seat.${modelData.number}`
                    Layout.fillWidth: true
                    implicitHeight: modelData.cards.length ? 68 : 34
                    color: Theme.room
                    edge: modelData.turn ? Theme.brass : "transparent"
                    Column {
                        x: 10
                        anchors.verticalCenter: parent.verticalCenter
                        width: seat.width - 20 - (seat.modelData.cards.length ? cards.width : standing.width) - 6
                        Label { width: parent.width; text: `${seat.modelData.number} ${seat.modelData.name}`; size: 16; strong: true; muted: seat.modelData.out }
                        Label { width: parent.width; visible: cards.visible; text: seat.modelData.stack; size: 14; muted: true }
                        Label {
                            width: parent.width
                            visible: cards.visible && text !== ""
                            text: seat.modelData.won || (seat.modelData.bet ? `Bet ${seat.modelData.bet}` : "")
                            size: 14
                            color: Theme.brass
                        }
                    }
                    CardRow {
                        id: cards
                        anchors { right: parent.right; rightMargin: 8; verticalCenter: parent.verticalCenter }
                        visible: seat.modelData.cards.length > 0
                        cards: seat.modelData.cards
                        cardWidth: 40
                        maximumWidth: 176
                    }
                    Label {
                        id: standing
                        anchors { right: parent.right; rightMargin: 10; verticalCenter: parent.verticalCenter }
                        visible: !cards.visible
                        text: seat.modelData.out ? seat.modelData.note : seat.modelData.stack
                        size: 14
                        muted: true
                    }
                }
            }
        }
        Scroll {
            objectName: "call.log"
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 6
            onContentHeightChanged: contentY = Math.max(0, contentHeight - height)
            onHeightChanged: contentY = Math.max(0, contentHeight - height)
            Repeater {
                model: JSON.parse(record.log)
                RowLayout {
                    id: line
                    required property var modelData
                    spacing: 8
                    Label { Layout.alignment: Qt.AlignTop; Layout.preferredHeight: 22; Layout.preferredWidth: 66; text: line.modelData.time; size: 14; fit: true; muted: true }
                    Badge { Layout.alignment: Qt.AlignTop; Layout.preferredWidth: 76; text: line.modelData.origin; size: 13; tint: record.tints[text] }
                    ColumnLayout {
                        spacing: 0
                        Paragraph { text: line.modelData.text; size: 16; muted: font.strikeout; font.strikeout: line.modelData.struck !== "" }
                        Paragraph {
                            visible: text !== ""
                            text: line.modelData.struck || line.modelData.detail
                            size: 14
                            color: line.modelData.struck ? Theme.bad : Theme.muted
                        }
                    }
                }
            }
        }
    }
}
