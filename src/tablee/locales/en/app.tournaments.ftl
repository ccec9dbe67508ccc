## Tournaments, where other pages name them

tournaments = Tournaments
    .yours = Your tournaments
    .past = Past tournaments ({ $count })
    .organise = Organise a tournament
    .see = The tournament
tournament-card =
    .open = Entries are open · { $entrants } so far
    .round = Round { $round }
    .placed = { $place ->
        [1] First
       *[other] Place { $place }
    } of { $entrants }
    .entered = { $entrants } players
    .organised = Organiser
