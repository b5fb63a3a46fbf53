import QtQuick

// All text goes through this, so that a name such as <b> stays a name.
Text {
    property int size: Theme.body
    property bool strong: false
    property bool muted: false
    // Shrinks to the width and height it is given before it elides.
    property bool fit: false

    textFormat: Text.PlainText
    color: muted ? Theme.muted : Theme.text
    font.pixelSize: size
    font.weight: strong ? Font.DemiBold : Font.Normal
    font.hintingPreference: Font.PreferNoHinting
    font.features: ({ "calt": 0 })
    fontSizeMode: !fit ? Text.FixedSize : wrapMode === Text.NoWrap ? Text.HorizontalFit : Text.Fit
    minimumPixelSize: Math.max(13, Math.round(size * 0.5))
    elide: fit || wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
