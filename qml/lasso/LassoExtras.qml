pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Lasso

GameExtras {
    id: extras

    required property Navigator navigator
    required property GameInfo info
    readonly property LassoGame game: info.game as LassoGame

    modes: LassoModes {
        navigator: extras.navigator
        info: extras.info
        game: extras.game
    }

    keys: LassoKeys {
        title: extras.info.title
    }
}
