pragma ComponentBehavior: Bound

import QtQuick
import Tercet.Lasso

GamePages {
    id: pages

    required property Navigator navigator
    required property GameInfo info
    readonly property LassoGame game: info.game as LassoGame
    readonly property Component outposts: OutpostsPage {
        navigator: pages.navigator
        info: pages.info
        match: pages.game.outposts
    }
    readonly property Component banners: BannersPage {
        navigator: pages.navigator
        info: pages.info
        battle: pages.game.banners
        onReplayWanted: {
            pages.game.watch();
            navigator.open(pages.replay);
        }
    }
    readonly property Component replay: ReplayPage {
        navigator: pages.navigator
        info: pages.info
        replay: pages.game.replay
    }
    readonly property Component drill: DrillPage {
        navigator: pages.navigator
        info: pages.info
        drill: pages.game.drill
    }
    readonly property Component sandbox: SandboxPage {
        navigator: pages.navigator
        info: pages.info
        sandbox: pages.game.sandbox
    }

    modes: LassoModes {
        navigator: pages.navigator
        info: pages.info
        game: pages.game
    }

    keys: LassoKeys {
        title: pages.info.title
    }
}
