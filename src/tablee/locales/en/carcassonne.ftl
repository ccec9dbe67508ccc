## Names

feature-city = city
    .a = a city
    .this = This city
feature-road = road
    .a = a road
    .this = This road
feature-field = field
    .a = a field
    .this = This field
feature-monastery = monastery
    .a = a monastery
    .this = This monastery

side-N = To the north
side-E = To the east
side-S = To the south
side-W = To the west

## Refusals

refusal-place_first = Place your tile first; the follower comes after.
refusal-already_placed = Your tile is already placed. Now choose a follower, or none.
refusal-bad_rotation = A tile turns by 0, 90, 180 or 270 degrees, not { $rotation }.
refusal-square_taken = That square already holds a tile.
refusal-square_apart = A tile must share a side with one that is already placed.
refusal-sides_differ = { WORD("side", $side) }, { WORD("feature", $shows, form: "a") } would meet { WORD("feature", $meets, form: "a") }. Sides that touch must match.
refusal-name_the_tile = Say which of your tiles to place, as in “place 0,1 90 V”.
refusal-name_no_tile = You hold only one tile, so leave out its letter, as in “place 0,1 90”.
refusal-not_in_hand = You hold no tile { $tile }.
refusal-no_such_segment = The tile has no { WORD("feature", $feature) } there.
refusal-no_follower_left = You have no followers left. They come back when you complete what they stand on.
refusal-no_farmers = This game is played without farmers, so nobody goes in a field.
refusal-feature_occupied = { WORD("feature", $feature, form: "this") } already holds a follower. You can only get in by joining it from elsewhere.

## Events

event-drew = { $you ->
    [yes] You draw
   *[no] { $who } draws
} { $tile ->
    [none] a tile.
   *[other] tile { $tile }.
}
event-discarded = { $you ->
    [yes] Your tile { $tile }
   *[no] { $who }’s tile { $tile }
} fits nowhere, and is discarded.
event-placed = { $you ->
    [yes] You place
   *[no] { $who } places
} tile { $tile } at { $x },{ $y }.
event-follower = { $you ->
    [yes] You put
   *[no] { $who } puts
} { $feature ->
    [city] a knight in a city.
    [road] a thief on a road.
    [monastery] a monk in a monastery.
   *[field] a farmer in a field.
}
event-no_follower = { $reason ->
    [no_supply] { $you ->
        [yes] You have
       *[no] { $who } has
    } no follower left to place.
   *[no_room] The tile has no room for a follower.
}
event-scored = { $you ->
    [yes] You score
   *[no] { $who } scores
} { $points } for { WORD("feature", $feature, form: "a") }: { arithmetic }.
event-final_scoring = No tiles are left: final scoring.

arithmetic = { $feature ->
    [field] { $count ->
        [one] 1 completed city
       *[other] { $count } completed cities
    }
   *[other] { $pennants ->
        [0] { tile-count }
        [one] ({ tile-count } + 1 pennant)
       *[other] ({ tile-count } + { $pennants } pennants)
    }
} × { $each } = { $points }
tile-count = { $tiles ->
    [one] 1 tile
   *[other] { $tiles } tiles
}

## Moves and regions, on the screen and in the terminal

toward-N = to the north
toward-E = to the east
toward-S = to the south
toward-W = to the west
toward-NNW = to the north-north-west
toward-NNE = to the north-north-east
toward-ENE = to the east-north-east
toward-ESE = to the east-south-east
toward-SSE = to the south-south-east
toward-SSW = to the south-south-west
toward-WSW = to the west-south-west
toward-WNW = to the west-north-west

move-place = Tile { $tile } at { $square }{ $rotation ->
    [0] { "" }
   *[other] , turned { $rotation }°
}
move-no-follower = No follower
move-follower = { $feature ->
    [city] Knight in the city { WORD("toward", $side) }
    [road] Thief on the road { WORD("toward", $side) }
    [monastery] Monk in the monastery
   *[field] Farmer in the field { WORD("toward", $side) }
}
points-count = { $points ->
    [one] 1 point
   *[other] { $points } points
}
worth = { points-count } { $complete ->
    [yes] at once
   *[no] if the game ended now
}
tiles-left = { $count ->
    [0] The bag is empty
    [one] 1 tile left
   *[other] { $count } tiles left
}

## Terminal

terminal-legend =
    ▒ city   ◆ pennant   ─ road   · field   [+] monastery   ? the tile fits here
    A digit is that player’s follower; in a tile’s corner, a farmer.
terminal-score = Score
terminal-projected = Projected
terminal-supply = Followers
terminal-last-tile = Last tile
terminal-tile = Tile { $tile }
