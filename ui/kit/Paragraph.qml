import QtQuick
import QtQuick.Layouts

Label {
    Layout.fillWidth: true
    wrapMode: Text.Wrap
    lineHeight: 1.1
    verticalAlignment: Text.AlignTop
}
