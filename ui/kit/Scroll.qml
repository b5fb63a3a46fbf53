import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T

// A column that scrolls once it outgrows its place, and follows the keyboard's focus.
Flickable {
    id: scroll
    default property alias content: column.data
    property alias spacing: column.spacing
    readonly property Item focused: Window.activeFocusItem

    function reveal(item: Item) {
        const top = item.mapToItem(column, 0, 0).y
        contentY = Math.max(0, Math.min(top, Math.max(contentY, top + item.height - height)))
    }

    implicitHeight: column.implicitHeight
    contentHeight: column.implicitHeight
    clip: true
    // Without a GPU, Qt draws shapes that have scrolled wholly out of sight, unless they are in a layer.
    layer.enabled: GraphicsInfo.api === GraphicsInfo.Software && contentHeight > height
    layer.textureSize: Theme.inPixels(scroll, Window.window?.stage?.scale ?? 1)
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick
    onFocusedChanged: {
        for (let item = focused; item; item = item.parent)
            if (item === column)
                reveal(focused)
    }

    T.ScrollBar.vertical: T.ScrollBar {
        visible: scroll.contentHeight > scroll.height + 1
        width: 8
        minimumSize: 0.1
        contentItem: Box { color: Theme.faded(Theme.muted, 0.6); radius: 4 }
    }

    ColumnLayout {
        id: column
        width: scroll.width - 14
        spacing: 8
    }
}
