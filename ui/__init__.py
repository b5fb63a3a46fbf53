"""QML screens, theme and spoken phrases."""
