import QtQuick
import "../kit"

// Fills the stage, and keeps taps and keys from the table under it.
FocusScope {
    id: overlay
    readonly property bool coversStage: visible
    property Item focusedBefore

    function takeKeys() {
        focusedBefore = Window.activeFocusItem
        forceActiveFocus()
    }

    anchors.fill: parent
    Component.onCompleted: {
        parent = Window.window?.stage ?? parent
        if (visible)
            Qt.callLater(takeKeys)
    }
    Keys.onPressed: event => event.accepted = event.key !== Qt.Key_Tab && event.key !== Qt.Key_Backtab
    onVisibleChanged: {
        if (visible)
            takeKeys()
        else if (focusedBefore?.visible)
            focusedBefore.forceActiveFocus()
    }

    Rectangle {
        anchors.fill: parent
        color: Theme.room
        MouseArea { anchors.fill: parent; hoverEnabled: true; onWheel: wheel => wheel.accepted = true }
    }
}
