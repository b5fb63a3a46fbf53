import QtQuick
import QtQuick.Layouts

// A whole screen: a way back, a title, actions at the top right, and the content below.
FocusScope {
    id: page
    default property alias content: body.data
    property alias actions: actions.data
    property string title
    property string subtitle
    signal back

    anchors.fill: parent
    focus: true
    Keys.onEscapePressed: back()

    RowLayout {
        id: header
        x: Theme.margin - 10
        y: 16
        width: page.width - x - Theme.margin
        height: 56
        spacing: Theme.gap
        Button { objectName: "back"; kind: "quiet"; symbol: "back"; hint: "Back"; onClicked: page.back() }
        Label { objectName: "title"; Layout.maximumWidth: 620; text: page.title; size: Theme.title; strong: true }
        Label { objectName: "subtitle"; Layout.fillWidth: true; Layout.topMargin: 8; text: page.subtitle; muted: true }
        RowLayout { id: actions; Layout.fillWidth: false; spacing: 8 }
    }
    Item {
        id: body
        anchors { fill: parent; margins: Theme.margin; topMargin: 88 }
    }
}
