import QtQuick
import QtQuick.Layouts
import "../kit"

Page {
    id: page
    required property var trainer
    readonly property var s: trainer.state

    title: "Progress"
    subtitle: `${s.student} · ${s.games.find(game => game.value === s.game).label}`
    onBack: trainer.goHome()

    RowLayout {
        anchors.fill: parent
        spacing: 20

        ColumnLayout {
            Layout.fillWidth: false
            spacing: 6
            Repeater {
                model: page.s.subjects.length
                Tile {
                    required property int index
                    readonly property var subject: page.s.subjects[index]
                    objectName: `subject.${subject.value}`
                    Layout.fillHeight: true
                    implicitWidth: 360
                    implicitHeight: 60
                    text: subject.title
                    detail: subject.detail
                    chosen: subject.value === page.s.subject
                    onClicked: page.trainer.showProgress(subject.value)
                }
            }
        }
        ColumnLayout {
            spacing: Theme.gap
            Plot {
                objectName: "plot.0"
                Layout.fillWidth: true
                Layout.fillHeight: true
                plot: page.s.plots[0]
                tint: Theme.good
            }
            Plot {
                objectName: "plot.1"
                Layout.fillWidth: true
                Layout.fillHeight: true
                plot: page.s.plots[1]
                tint: Theme.notice
            }
            Paragraph { objectName: "missed"; visible: text !== ""; text: page.s.missed; color: Theme.brass }
        }
    }
}
