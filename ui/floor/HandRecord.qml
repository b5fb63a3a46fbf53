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
        Button {
            objectName: "call.thisHand"
            size: 16
            text: "This hand"
            chosen: !record.s.handBefore
            onClicked: record.call.lookBack(false)
        }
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
            Layout.preferredWidth: 276
            Layout.fillHeight: true
            spacing: 4
            Repeater {
                model: record.s.seats
                Box {
                    id: seat
                    required property var modelData
                    objectName: `call.seat.${modelData.number}`
                    Layout.fillWidth: true
                    implicitHeight: cards.visible ? 68 : 32
                    color: Theme.room
                    edge: modelData.turn ? Theme.brass : "transparent"
                    RowLayout {
                        x: 10
                        y: cards.visible ? 3 : 6
                        width: seat.width - 20
                        Label {
                            Layout.fillWidth: true
                            text: `${seat.modelData.number} ${seat.modelData.name}`
                            size: 15
                            fit: true
                            strong: true
                            muted: seat.modelData.out
                        }
                        Label {
                            text: seat.modelData.out ? seat.modelData.note : seat.modelData.stack
                            size: 14
                            muted: true
                        }
                    }
                    CardRow {
                        id: cards
                        x: 10
                        y: 20
                        visible: seat.modelData.cards.length > 0
                        cards: seat.modelData.cards
                        cardWidth: 29
                        maximumWidth: seat.width - 26 - chips.width
                    }
                    Label {
                        id: chips
                        anchors { right: parent.right; rightMargin: 10; verticalCenter: cards.verticalCenter }
                        visible: cards.visible
                        text: seat.modelData.won || (seat.modelData.bet ? `Bet ${seat.modelData.bet}` : "")
                        size: 14
                        color: Theme.brass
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
                    Label {
                        Layout.alignment: Qt.AlignTop
                        Layout.preferredHeight: 22
                        Layout.preferredWidth: 66
                        text: line.modelData.time
                        size: 14
                        fit: true
                        muted: true
                    }
                    Badge {
                        Layout.alignment: Qt.AlignTop
                        Layout.preferredWidth: 76
                        text: line.modelData.origin
                        size: 13
                        tint: record.tints[text]
                    }
                    ColumnLayout {
                        spacing: 0
                        Paragraph {
                            text: line.modelData.text
                            size: 16
                            muted: font.strikeout
                            font.strikeout: line.modelData.struck !== ""
                        }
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
