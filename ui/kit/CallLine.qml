import QtQuick

// The current call in large type, over a line that says what comes next.
Box {
    id: line
    property string call
    property string detail
    // "call", "ruling" or "question".
    property string tone: "call"

    readonly property color tint: tone === "question" ? Theme.notice : Theme.brass

    implicitHeight: 104
    radius: 16
    color: tone === "call" ? "transparent" : Qt.tint(Theme.room, Theme.faded(tint, 0.14))
    edge: tone === "call" ? "transparent" : tint
    edgeWidth: 2

    Label {
        objectName: "call"
        x: 20
        y: 4
        width: line.width - 40
        height: line.detail ? 62 : line.height - 8
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        text: line.call
        size: 50
        minimumPixelSize: 18
        strong: true
        fit: true
    }
    Label {
        objectName: "detail"
        visible: text !== ""
        x: 20
        y: 66
        width: line.width - 40
        height: 34
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        text: line.detail
        size: 26
        fit: true
        color: line.tint
    }
}
