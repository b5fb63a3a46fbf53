import QtQuick
import QtQuick.Layouts
import "../../kit"

// What needs the director now, over what has just been called.
Panel {
    id: pane
    required property var floor
    readonly property var director: floor.director
    readonly property var s: director.state
    readonly property var face: director.face.state
    required property var stacksSheet
    required property var whoSheet
    // The numbers of rulings that have been read out.
    property var putAway: []
    signal closeWanted

    function askStacks(names: var) {
        stacksSheet.ask(names, "Another hand", 2, stacks => director.sameHand(stacks))
    }
    function askBounty(name: string, among: var) {
        whoSheet.ask(`Who gets the bounty on ${name}?`, among, true, names => director.giveBounty(name, names))
    }

    objectName: "now"
    padding: 14
    spacing: 8

    Scroll {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Repeater {
            model: pane.director.bells.state.ringing
            Tile {
                required property var modelData
                objectName: `bell.${modelData.table}`
                Layout.fillWidth: true
                implicitHeight: 60
                primary: true
                symbol: "flag"
                text: `Floor to table ${modelData.table}`
                onClicked: pane.director.bells.answer(modelData.table)
            }
        }
        ColumnLayout {
            visible: pane.s.over
            Paragraph { objectName: "now.winner"; text: `${pane.s.winner} ${pane.s.winnerLine}`; size: 24; strong: true; color: Theme.brass }
            Paragraph {
                text: pane.s.notGiven ? `Bounties of ${pane.s.notGiven} must be given before it can close.` : "Close it to put the results in the season."
                size: 16
                color: pane.s.notGiven ? Theme.bad : Theme.muted
            }
            Button { objectName: "now.toWinner"; Layout.fillWidth: true; visible: pane.s.notGiven !== ""; size: 16; text: "Give them all to the winner"; onClicked: pane.director.giveBounty("", []) }
            Button { objectName: "now.settle"; Layout.fillWidth: true; visible: pane.s.notGiven === "" && pane.s.pool !== "" && pane.s.tab !== "settle"; kind: "primary"; text: "Who pays whom"; onClicked: pane.director.showTab("settle") }
            Button { objectName: "now.close"; Layout.fillWidth: true; visible: pane.s.notGiven === ""; text: "Close the event"; onClicked: pane.closeWanted() }
        }
        Button {
            objectName: "now.handForHand"
            Layout.fillWidth: true
            visible: pane.s.onBubble && !pane.s.handForHand
            kind: "primary"
            text: "The bubble: go hand for hand"
            size: 17
            onClicked: pane.director.handForHand(true)
        }
        ColumnLayout {
            visible: pane.s.handForHand
            Paragraph { text: `Hand for hand: ${pane.s.toFinish} of ${pane.s.tables} tables playing`; strong: true; size: 17 }
            RowLayout {
                Button { objectName: "now.nextHand"; Layout.fillWidth: true; kind: "primary"; text: "All have finished"; size: 17; onClicked: pane.director.endHand(0) }
                Button { objectName: "now.endHandForHand"; text: "End"; size: 17; onClicked: pane.director.handForHand(false) }
            }
        }
        Repeater {
            model: pane.s.owed
            Tile {
                required property var modelData
                objectName: `owed.${modelData.table}`
                Layout.fillWidth: true
                primary: !modelData.joined
                text: modelData.text
                detail: modelData.joined ? "It does so itself, between hands." : "Tap to say who that is."
                size: 16
                onClicked: pane.whoSheet.ask(`Who is the next big blind at table ${modelData.table}?`, modelData.among, false,
                                             names => pane.director.nameBigBlind(names[0]))
            }
        }
        Repeater {
            model: pane.s.questions.filter(each => each.about === "same_hand")
            ColumnLayout {
                id: order
                required property var modelData
                Paragraph { text: order.modelData.text; size: 16; color: Theme.brass }
                RowLayout {
                    Button { objectName: "now.sameHand"; Layout.fillWidth: true; size: 16; padding: 8; text: "Same hand…"; onClicked: pane.askStacks(order.modelData.names) }
                    Button { objectName: "now.differentHands"; Layout.fillWidth: true; size: 16; padding: 8; text: "Different hands"; onClicked: pane.director.differentHands(order.modelData.names) }
                }
            }
        }
        Repeater {
            model: pane.s.questions.filter(each => each.about === "bounty")
            Tile {
                required property var modelData
                objectName: `bounty.${modelData.names[0]}`
                Layout.fillWidth: true
                text: `Who knocked out ${modelData.names[0]}?`
                size: 16
                onClicked: pane.askBounty(modelData.names[0], modelData.among)
            }
        }
        Repeater {
            model: pane.face.rulings.filter(each => !pane.putAway.includes(each.number)).length
            ColumnLayout {
                id: ruling
                required property int index
                readonly property var each: pane.face.rulings.filter(each => !pane.putAway.includes(each.number))[index] ?? ({ title: "", now: "", steps: [], receipt: "" })
                objectName: `ruling.${each.table}`
                spacing: 2
                Paragraph { text: ruling.each.title; size: 16; strong: true; color: Theme.brass }
                Paragraph { text: [ruling.each.now, ...ruling.each.steps.map((step, at) => `${at + 1}. ${step}`)].join("\n"); size: 16 }
                RowLayout {
                    Paragraph { text: ruling.each.receipt; size: 16; color: ruling.each.received ? Theme.good : Theme.bad }
                    Button { objectName: "ruling.done"; implicitHeight: 40; size: 15; text: "Done"; onClicked: pane.putAway = [...pane.putAway, ruling.each.number] }
                }
            }
        }
        Repeater {
            model: pane.face.penalties.length
            RowLayout {
                id: penalty
                required property int index
                readonly property var each: pane.face.penalties[index] ?? ({ name: "", left: "" })
                Paragraph { text: `${penalty.each.name}: penalty, ${penalty.each.left} left` + (penalty.each.reason ? ` (${penalty.each.reason})` : ""); size: 16; color: Theme.bad }
                Button {
                    objectName: `missed.${penalty.each.name}`
                    visible: !!penalty.each.countedAt
                    implicitHeight: 40
                    size: 15
                    text: "One missed"
                    onClicked: pane.director.endHand(penalty.each.countedAt)
                }
            }
        }
        Caption { Layout.topMargin: 4; text: "Latest" }
        Repeater {
            model: pane.s.calls.length
            Paragraph {
                required property int index
                objectName: `said.${index}`
                text: pane.s.calls[index] ? `${pane.s.calls[index].at}  ${pane.s.calls[index].text}` : ""
                size: 16
                muted: index >= pane.s.fresh
            }
        }
    }
}
