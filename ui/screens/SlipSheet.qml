import QtQuick
import QtQuick.Layouts
import "../kit"

// The irregularities that can happen at this point of the hand.
Dialog {
    id: sheet
    required property var play

    title: "What happened?"
    sheetWidth: 1180
    onVisibleChanged: if (visible) play.listSlips()

    Scroll {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Repeater {
            model: [false, true]
            ColumnLayout {
                id: group
                required property bool modelData
                readonly property string listed: JSON.stringify(sheet.play.state.slips.filter(slip => slip.overrule === modelData))
                spacing: 8
                Caption { Layout.topMargin: 10; visible: group.modelData && slips.count > 0; text: "Or overrule" }
                GridLayout {
                    columns: 3
                    rowSpacing: 8
                    columnSpacing: 8
                    uniformCellWidths: true
                    Repeater {
                        id: slips
                        model: JSON.parse(group.listed)
                        Button {
                            required property var modelData
                            objectName: `slip.${modelData.name}`
                            Layout.fillWidth: true
                            Layout.preferredWidth: 1
                            text: modelData.label
                            size: 17
                            onClicked: {
                                sheet.close()
                                sheet.play.use(modelData)
                            }
                        }
                    }
                }
            }
        }
    }
    Paragraph { visible: sheet.play.state.slips.length === 0; text: "No hand is in play."; muted: true }
}
