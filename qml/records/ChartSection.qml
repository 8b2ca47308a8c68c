import Tercet.Shell

// A game's own chart in the statistics. The page hands it the totals of the games that are chosen.
Section {
    property Results totals
}
