import QtQuick
import QtQuick.Layouts
import "../kit"

RowLayout {
    id: step
    required property var camera
    readonly property var s: camera.state
    readonly property int placed: s.places.length

    spacing: 20

    PictureView {
        objectName: "preview"
        Layout.fillWidth: true
        Layout.fillHeight: true
        picture: step.camera.picture
        placeholder: step.s.source
            ? step.s.trouble || "Opening the camera…"
            : "Choose a camera to see the table here. Without one, cards are entered by touch or keyboard."
        onTapped: (x, y) => step.camera.tap(x, y)
        SeatMarks { places: step.s.places }
    }

    Panel {
        Layout.preferredWidth: 390
        Layout.fillHeight: true
        padding: 16
        Scroll {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -10
            spacing: 10
            RowLayout {
                Caption { Layout.fillWidth: true; text: step.s.searching ? "Looking for cameras…" : "Camera" }
                Button {
                    objectName: "searchCameras"
                    implicitHeight: 36
                    kind: "quiet"
                    symbol: "again"
                    hint: "Look for cameras again"
                    enabled: !step.s.searching
                    onClicked: step.camera.search()
                }
            }
            Choice {
                objectName: "camera"
                options: step.s.cameras
                value: step.s.source
                size: 16
                onPicked: source => step.camera.choose(source)
            }
            RowLayout {
                Field {
                    id: address
                    objectName: "cameraAddress"
                    Layout.fillWidth: true
                    placeholderText: "Phone's URL, or video file"
                    font.pixelSize: 16
                    maximumLength: 2000
                    readonly property string source:
                        step.s.cameras.some(listed => listed.value === step.s.source) ? "" : step.s.source
                    text: source
                    onSourceChanged: text = source
                    onAccepted: step.camera.choose(text)
                }
                Button {
                    objectName: "useAddress"
                    text: "Use"
                    enabled: address.text !== ""
                    onClicked: address.accepted()
                }
            }

            Caption { Layout.topMargin: 10; visible: step.s.source !== ""; text: "Seats" }
            Paragraph {
                objectName: "placing"
                visible: step.s.source !== ""
                text: step.placed === 0
                    ? "Deal one card face up to each seat in turn, clockwise from the dealer's left. "
                      + "Or tap the picture."
                    : `${step.placed} ${step.placed === 1 ? "seat is" : "seats are"} placed. `
                      + "Deal or tap to add the next; tap a number to take it away."
            }
            Repeater {
                model: JSON.parse(lines)
                // As text, so that the rows are rebuilt only when the words change.
                readonly property string lines:
                    JSON.stringify([...(step.s.trouble ? [step.s.trouble] : []), ...step.s.advice])
                RowLayout {
                    id: advice
                    required property string modelData
                    spacing: 10
                    Icon { Layout.alignment: Qt.AlignTop; name: "warning"; color: Theme.brass }
                    Paragraph { objectName: "advice"; text: advice.modelData; color: Theme.brass; size: 17 }
                }
            }
            RowLayout {
                visible: step.s.cardsRead && step.s.advice.length === 0 && step.s.trouble === ""
                spacing: 10
                Icon { name: "tick"; color: Theme.good }
                Paragraph { objectName: "allClear"; text: "The cards read well."; color: Theme.good }
            }
            Button {
                objectName: "placeAgain"
                visible: step.s.source !== "" && step.placed > 0
                symbol: "undo"
                text: "Place them again"
                onClicked: step.camera.forget()
            }
        }
    }
}
