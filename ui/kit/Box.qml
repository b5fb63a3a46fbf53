import QtQuick
import QtQuick.Shapes

// A rounded rectangle that stays sharp on a scaled stage, which Rectangle's corners do not without a GPU.
Item {
    id: box
    property color color: Theme.panel
    property color edge: "transparent"
    property real edgeWidth: 1
    property real radius: Theme.radius

    Shape {
        anchors.fill: parent
        preferredRendererType: Shape.CurveRenderer
        ShapePath {
            id: outline
            readonly property real inset: Math.max(0, strokeWidth) / 2
            fillColor: box.color
            strokeColor: box.edge
            strokeWidth: box.edge.a > 0 ? box.edgeWidth : -1
            PathRectangle {
                x: outline.inset
                y: outline.inset
                width: Math.max(0, box.width - 2 * outline.inset)
                height: Math.max(0, box.height - 2 * outline.inset)
                radius: Math.min(box.radius, width / 2, height / 2)
            }
        }
    }
}
