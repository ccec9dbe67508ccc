## The turn

turn-of = { $you ->
    [yes] Your turn
   *[no] Your turn, { $who }
}
say-place = <b>{ turn-of }:</b> choose a gold square for your tile.
say-choose = <b>{ turn-of }:</b> pick a tile, then a gold square.
say-turn-or-follow = Rotate the tile, add a follower, or confirm.
say-follow = Add a follower on a gold marker, or confirm.
say-confirm = Confirm, or move your follower.
say-no-supply = You have no followers left. Confirm your tile.
say-no-spot = No room here for a follower. Confirm your tile.
say-misfit = <b>{ $dead ->
    [yes] No tile left fits here.
   *[no] No rotation fits here.
}</b> It needs { $needs }.
need = { WORD("feature", $feature, form: "a") } { $sides }
need-side = { $first ->
    [yes] { WORD("toward", $side) }
   *[no] { $side ->
        [E] east
        [S] south
       *[W] west
    }
}
say-waiting = Waiting for the server to show where a follower can go…
say-tally = <b>Final scoring</b>{ $count ->
    [0] { "" }
   *[other] , { $count } to go
}…

rotate = Rotate
take-back = Pick the tile up
confirm-turn = Confirm
confirm-without = Confirm, no follower
skip-tally = See the result

square-first = Choose a gold square for your tile first.
one-way-only = The tile fits here only this way round.
fits-nowhere = This tile fits nowhere for now.
move-place-toward = Tile { WORD("toward", $side) }
square-dead = None of the remaining tiles fits here. It needs { $needs }.
spot-occupied = { WORD("feature", $feature, form: "this") } { $yours ->
    [yes] is already yours
   *[no] is already held by { $names }
}. A follower can only get in by joining it from elsewhere.
holder-you = you

caution-free_points = Your tile completes { WORD("feature", $feature, form: "a") } that nobody holds. A follower there would score { points-count } and come straight back.
    .title = Leave { points-count }?
    .go = Confirm, no follower
caution-last_turn = This is your last turn. As things stand, a follower { $feature ->
        [city] in the city
        [road] on the road
        [monastery] in the monastery
       *[field] in the field
    } would score { points-count }.
    .title = Leave { points-count }?
    .go = Confirm, no follower
forced-home_too_late = You had no follower left for this tile. Those that come home can only be placed from your next turn.

## The board

board = Board
board-tiles = { $count ->
    [one] 1 tile placed
   *[other] { $count } tiles placed
}
side-shows = { WORD("feature", $feature, form: "a") } { WORD("toward", $side) }
square-open = Square { $square }, with { $sides }. { $ways ->
    [one] Your tile fits one way.
   *[other] Your tile fits { $ways } ways.
}
square-tried = Your tile at { $square }: { $sides }. { $ways ->
    [one] It fits no other way.
   *[other] Press to rotate it.
}
square-closed = Square { $square }, with { $sides }. { $dead ->
    [yes] No remaining tile fits.
   *[no] Your tile does not fit.
}
# Under the number of ways, 2 or more, that the tile fits a square.
ways = ways
squares-beyond = { $count ->
    [one] 1 more gold square
   *[other] { $count } more gold squares
} { WORD("toward", $side) }
last-tiles-beyond = { $count ->
    [one] Last tile
   *[other] Last tiles
} placed by { $names }, { WORD("toward", $side) }
follower-of = { $name }: { follower-on }
follower-at = { $name }’s follower holds { WORD("feature", $feature, form: "a") } at { $square }
field-badge = { $held ->
    [0] Free field
   *[other] Field held by { $names }
}: { arithmetic }
show-fields = Show fields
    .short = Fields
show-tiles = Tiles left
    .short = Tiles
tiles-left-hands = These are the tiles you have not seen: in the bag, or in the other players’ hands.
zoom-in = Zoom in
zoom-out = Zoom out
zoom-all = Show the whole board

last-tile = Last tile
projected = { $points } projected
projected-help = The score if the game ended now, with what each follower would earn.
seat-scored = Score: { $points }
seat-projected = Projected score: { $points }
once-complete = Once complete{ $feature ->
    [monastery] { "" }
   *[other] , at least
}: { arithmetic }
never-complete = Can no longer be completed
worth-if-free = Free { WORD("feature", $feature) }, worth { points-count } so far
outnumbered = No points: a rival has more followers there
features = { $feature ->
    [city] Cities
    [road] Roads
    [monastery] Monasteries
   *[field] Fields
}
supply = { $count ->
    [one] 1 follower in supply
   *[other] { $count } followers in supply
}

## The log and the scores

log-placed = { $you ->
    [yes] <b>You</b> place a tile
   *[no] <b>{ $who }</b> places a tile
}
follower-on = { $feature ->
    [city] Knight in the city
    [road] Thief on the road
    [monastery] Monk in the monastery
   *[field] Farmer in the field
}
log-no-follower = { $reason ->
    [no_supply] No follower left to place
   *[no_room] No room for a follower
}
show-tile = Show the tile at { $square }
discard-title = Tile discarded
discard-detail = { $you ->
    [yes] You drew it
   *[no] { $who } drew it
}, and it fits nowhere.
final-scoring = Final scoring
award-title = { $feature ->
    [field] Field
   *[other] { $complete ->
        [yes] Completed { WORD("feature", $feature) }
       *[no] Unfinished { WORD("feature", $feature) }
    }
}
award-detail = { arithmetic }{ $shared ->
    [yes] { " " }(tied)
   *[no] { "" }
}
breakdown = { $feature ->
    [field] Fields
   *[other] { $complete ->
        [yes] Completed
       *[no] Unfinished
    } { $feature ->
        [city] cities
        [road] roads
       *[monastery] monasteries
    }
}

## Options

option-farmers = Farmers
    .help = Followers may lie in fields, for 3 points per completed city at the end. Turn this off for a first game.
option-aids = Playing aids
    .help = Shows the fields, the tiles left, the squares that no tile fits any more, and projected scores.
option-hand = Tiles in hand
    .help = With 2 or 3 secret tiles to choose from, there is less luck and more planning.
    .value = { $value ->
        [one] 1 tile
       *[other] { $value } tiles
    }
option-small-city = City of two tiles
    .help = Today’s rule counts it like any other city; the old one halves it.
    .value = { $value } points

## A first game

explain-place = Your tile fits on the gold squares. Tap one, then tap the tile to rotate it. To score, put a follower on it.
explain-hand = Pick one of your secret tiles, then a gold square. Tap the tile to rotate it. To score, put a follower on it.
explain-follower = A follower scores and comes home once its road (1 point a tile), city (2 a tile or pennant) or monastery (9) is complete.
explain-projected = The projected score (→) is a player’s total if the game ended now. Tap their name for the details.
explain-farmer = A follower in a field is a farmer, and never comes home. At the end, its field earns 3 points for each completed city beside it.

## Tiles

tile-hidden = Hidden tile
tile-A = Monastery with a road
tile-B = Monastery
tile-C = City centre, with pennant
tile-D = City edge and straight road
tile-E = City edge
tile-F = City passage, with pennant
tile-G = City passage
tile-H = Two facing city edges
tile-I = Two adjoining city edges
tile-J = City edge and right bend
tile-K = City edge and left bend
tile-L = City edge and junction
tile-M = City corner, with pennant
tile-N = City corner
tile-O = City corner and bend, with pennant
tile-P = City corner and bend
tile-Q = Three-sided city, with pennant
tile-R = Three-sided city
tile-S = City gate, with pennant
tile-T = City gate
tile-U = Straight road
tile-V = Bend
tile-W = Three-way junction
tile-X = Crossroads
