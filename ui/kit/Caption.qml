import QtQuick

// The small heading over a field or a group.
Label {
    size: 14
    strong: true
    muted: true
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 1
}
