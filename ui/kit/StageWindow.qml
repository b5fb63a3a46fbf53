import QtQuick

// A window whose content is laid out on a stage of at least 1366 by 768, and scaled to fill it.
Window {
    id: window
    default property alias content: stage.data
    readonly property Item stage: stage
    property int visibilityBefore: Window.Windowed

    function toggleFullScreen() {
        if (visibility === Window.FullScreen) {
            visibility = visibilityBefore
        } else {
            visibilityBefore = visibility
            visibility = Window.FullScreen
        }
    }

    width: 1366
    height: 768
    minimumWidth: 800
    minimumHeight: 450
    color: Theme.room

    FocusScope {
        id: stage
        parent: window.contentItem
        focus: true
        scale: Math.min(window.width / 1366, window.height / 768)
        transformOrigin: Item.TopLeft
        width: window.width / scale
        height: window.height / scale
    }
    Shortcut { sequences: ["F11", "Ctrl+Meta+F"]; onActivated: window.toggleFullScreen() }
}
