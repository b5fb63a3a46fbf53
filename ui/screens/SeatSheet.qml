import QtQuick
import QtQuick.Layouts
import "../kit"

Dialog {
    id: sheet
    required property var play
    property int seat
    readonly property var player: play.state.players.find(player => player.seat === seat)

    function openFor(number: int) {
        seat = number
        open()
    }

    function use(control) {
        close()
        play.use(control)
    }

    title: `Seat ${seat} · ${player?.name ?? ""}`
    sheetWidth: 720

    Caption { visible: hand.controls.length > 0; text: "In this hand" }
    ControlRow {
        id: hand
        visible: controls.length > 0
        controls: sheet.player?.hand ?? []
        onChosen: control => sheet.use(control)
    }
    Caption { Layout.topMargin: hand.visible ? 8 : 0; text: "Chips and seat" }
    ControlRow { controls: sheet.player?.money ?? []; onChosen: control => sheet.use(control) }
}
