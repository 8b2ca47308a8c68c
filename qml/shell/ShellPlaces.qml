pragma ComponentBehavior: Bound

import QtQml

Places {
    id: places

    required property Navigator navigator

    today: TodayPage {
        navigator: places.navigator
    }

    calendar: CalendarPage {
        navigator: places.navigator
    }

    statistics: StatisticsPage {
        navigator: places.navigator
    }

    levels: LevelsPage {
        navigator: places.navigator
    }

    unfinished: UnfinishedPage {
        navigator: places.navigator
    }

    shortcuts: ShortcutsPage {
        navigator: places.navigator
    }

    about: AboutPage {
        navigator: places.navigator
    }

    backup: BackupSheet {
        app: places.navigator.app
    }

    install: InstallSheet {}

    code: CodeSheet {
        app: places.navigator.app
    }

    settings: SettingsSheet {
        app: places.navigator.app
    }

    pageMenu: PageMenu {}

    homeMenu: HomeMenu {}
}
