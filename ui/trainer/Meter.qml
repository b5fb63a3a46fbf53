import QtQuick
import "../kit"

Box {
    id: meter
    property real share
    property color tint: Theme.brass

    implicitWidth: 40
    implicitHeight: 10
    color: Theme.raised

    Box {
        visible: meter.share > 0
        width: meter.width * Math.max(0, meter.share)
        height: meter.height
        color: meter.tint
    }
}
