import QtQuick
import QtQuick.Layouts
import "../kit"
import "../floor"

// The table alone, for a second screen.
StageWindow {
    id: tv
    required property var play
    required property Window dealersWindow

    objectName: "tv"
    title: "Dealer Assist: the table"
    transientParent: null
    onClosing: play.showTv(false)
    Component.onCompleted: {
        const other = Application.screens.find(screen => screen.name !== dealersWindow.screen.name)
        if (other) {
            screen = other
            x = other.virtualX
            y = other.virtualY
            showFullScreen()
        } else {
            show()
        }
    }

    MouseArea {
        anchors.fill: parent
        cursorShape: tv.visibility === Window.FullScreen ? Qt.BlankCursor : Qt.ArrowCursor
        onDoubleClicked: tv.toggleFullScreen()
    }
    ColumnLayout {
        anchors { fill: parent; margins: 20; topMargin: 14; bottomMargin: 14 }
        spacing: 10
        TableHeader { play: tv.play; enabled: false }
        ClockStrip { Layout.fillWidth: true; visible: implicitHeight > 0; floor: shell.model("floor") }
        TableView { Layout.fillWidth: true; Layout.fillHeight: true; table: tv.play.state.table }
    }
}
