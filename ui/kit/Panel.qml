import QtQuick
import QtQuick.Layouts

// A raised column of content.
Box {
    id: panel
    default property alias content: column.data
    property string title
    property int padding: 20
    property alias spacing: column.spacing

    implicitWidth: column.implicitWidth + 2 * padding
    implicitHeight: column.implicitHeight + 2 * padding
    radius: 14
    edge: Theme.faded(Theme.line, 0.7)

    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.margins: panel.padding
        spacing: Theme.gap
        Caption { Layout.fillWidth: true; text: panel.title; visible: text !== "" }
    }
}
