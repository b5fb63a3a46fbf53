import QtQuick
import "../kit"

Page {
    id: page
    required property var floor
    readonly property string tab: floor.state.tab

    title: "Floor"
    onBack: shell.go("start")
    actions: [
        Button {
            objectName: "tab.guide"
            symbol: "book"
            text: "Ruling guide"
            chosen: page.tab === "guide"
            onClicked: page.floor.showTab("guide")
        },
        Button {
            objectName: "tab.tournament"
            symbol: "trophy"
            text: "New tournament"
            chosen: page.tab === "tournament"
            onClicked: page.floor.showTab("tournament")
        }
    ]

    GuidePane { anchors.fill: parent; visible: page.tab === "guide"; guide: page.floor.guide }
    TournamentSetup { anchors.fill: parent; visible: page.tab === "tournament"; setup: page.floor.setup }
}
