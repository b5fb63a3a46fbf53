import QtQuick
import QtQuick.Layouts

// Takes up the slack along its row or column.
Item {
    Layout.fillWidth: parent instanceof RowLayout
    Layout.fillHeight: parent instanceof ColumnLayout
}
