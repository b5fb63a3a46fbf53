import QtQuick
import QtQuick.Templates as T

// For more rows than are worth making at once. Rows are `rowWidth` wide, which leaves room for the bar.
ListView {
    id: list
    readonly property real rowWidth: width - 14

    clip: true
    spacing: 6
    boundsBehavior: Flickable.StopAtBounds

    T.ScrollBar.vertical: T.ScrollBar {
        visible: list.contentHeight > list.height + 1
        width: 8
        minimumSize: 0.1
        contentItem: Box { color: Theme.faded(Theme.muted, 0.6); radius: 4 }
    }
}
