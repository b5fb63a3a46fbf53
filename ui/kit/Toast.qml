import QtQuick

// A passing message at the top of the stage.
Box {
    id: toast
    property url folder
    readonly property bool floats: true

    function show(message: string, savedIn: url) {
        words.text = message
        folder = savedIn
        visible = true
        linger.interval = 3000 + 50 * message.length
        linger.restart()
    }

    objectName: "toast"
    visible: false
    anchors.horizontalCenter: parent.horizontalCenter
    y: 8
    width: words.width + 40 + (reveal.visible ? reveal.width : 0)
    height: Math.max(reveal.visible ? 60 : 48, words.height + 20)
    radius: 14
    color: Theme.text

    Timer { id: linger; onTriggered: toast.visible = false }
    Paragraph {
        id: words
        objectName: "toast.text"
        x: 20
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(implicitWidth, 820)
        color: Theme.ink
        strong: true
    }
    Button {
        id: reveal
        visible: toast.folder.toString() !== ""
        anchors { right: parent.right; rightMargin: 6; verticalCenter: parent.verticalCenter }
        text: "Show"
        symbol: "folder"
        onClicked: Qt.openUrlExternally(toast.folder)
    }
}
