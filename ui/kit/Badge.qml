import QtQuick

Box {
    id: badge
    property alias text: words.text
    property color tint: Theme.brass
    property bool solid: false
    property int size: Theme.small

    implicitWidth: Math.ceil(words.implicitWidth) + size * 1.3
    implicitHeight: Math.round(size * 1.7)
    radius: height / 2
    color: solid ? tint : Qt.tint(Theme.room, Theme.faded(tint, 0.18))

    Label {
        id: words
        anchors.centerIn: parent
        width: Math.min(implicitWidth + 1, badge.width - badge.size * 0.8)
        size: badge.size
        strong: true
        color: badge.solid ? Theme.ink : badge.tint
    }
}
