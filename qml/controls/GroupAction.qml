import QtQuick.Templates as T

// An action that begins a group in its menu, under a line.
T.Action {}
