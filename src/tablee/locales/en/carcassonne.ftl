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
feature-garden = garden
    .a = a garden
    .this = This garden
feature-river = river
    .a = the river

figure-follower = follower
    .name = Follower
    .a = a follower
figure-big = big follower
    .name = Big follower
    .a = a big follower
figure-builder = builder
    .name = Builder
    .a = a builder
figure-pig = pig
    .name = Pig
    .a = a pig
figure-abbot = abbot
    .name = Abbot
    .a = an abbot

goods-wine = wine
goods-grain = grain
goods-cloth = cloth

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
refusal-sixth_seat = A sixth player needs Inns and Cathedrals, which brings the sixth colour: turn on the option “inns”.
refusal-figure_not_in_play = This game has no { WORD("figure", $figure) }.
refusal-figure_in_use = Your { WORD("figure", $figure) } is already on the board.
refusal-wrong_place = { $figure ->
    [builder] The builder goes only in a city or on a road.
    [pig] The pig goes only in a field.
    [abbot] The abbot goes only in a monastery or a garden.
   *[other] Only an abbot may take a garden.
}
refusal-needs_own_follower = Your { WORD("figure", $figure) } goes only where one of your followers already is.
refusal-builder_too_late = { WORD("feature", $feature, form: "this") } is complete, so there is nothing left to build.
refusal-abbot_not_out = Your abbot is not on the board.
refusal-abbot_comes_home = This tile is the last around your abbot: he scores 9 and comes home without being recalled.
refusal-river_elsewhere = A river tile goes at the river’s open end.
refusal-river_broken = Turn the tile so that it continues the river.
refusal-river_u_turn = The river would turn back on itself. Bend it the other way.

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
} { $figure ->
   *[follower] { $feature ->
        [city] a knight in a city.
        [road] a thief on a road.
        [monastery] a monk in a monastery.
       *[field] a farmer in a field.
    }
    [big] { figure-placed }.
    [builder] { figure-placed }.
    [pig] { figure-placed }.
    [abbot] { figure-placed }.
}
figure-placed = { WORD("figure", $figure, form: "a") } { $feature ->
    [road] on
   *[other] in
} { WORD("feature", $feature, form: "a") }
event-recalled = { $you ->
    [yes] You recall your abbot.
   *[no] { $who } recalls their abbot.
}
event-extra_turn = { $you ->
    [yes] Your builder earns you an extra turn.
   *[no] { $who }’s builder earns an extra turn.
}
event-goods = { $you ->
    [yes] You take
   *[no] { $who } takes
} goods: { WORD("goods", $goods) }.
event-goods_scored = { $you ->
    [yes] You score
   *[no] { $who } scores
} { $points } for the most { WORD("goods", $goods) } ({ $tokens ->
    [one] 1 token
   *[other] { $tokens } tokens
}).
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
} { $points } for { WORD("feature", $feature, form: "a") }{ marked }: { arithmetic }.
event-final_scoring = No tiles are left: final scoring.

marked = { $mark ->
    [inn] { " " }with an inn{ unfinished }
    [cathedral] { " " }with a cathedral{ unfinished }
    [pig] { " " }with a pig
   *[none] { "" }
}
unfinished = { $complete ->
    [yes] { "" }
   *[no] , unfinished
}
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
toward-inner = in the middle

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
move-figure = { WORD("figure", $figure, form: "name") } { $feature ->
    [road] on the road { WORD("toward", $side) }
    [monastery] in the monastery
    [garden] in the garden
   *[other] in the { WORD("feature", $feature) } { WORD("toward", $side) }
}
move-recall = Recall the abbot, for { points-count }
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
terminal-legend-inns = ⌂ inn   † cathedral   + big follower
terminal-legend-traders = w wine   g grain   c cloth   b builder   p pig
terminal-legend-river = ≈ river
terminal-legend-abbot = ✿ garden   a abbot
terminal-legend-other-city = ░ a separate city on the same tile
terminal-river-left = { $count ->
    [one] The lake is the next tile drawn.
   *[other] The next { $count } tiles drawn are the river’s.
}
terminal-extra-turn = Extra turn for { $name }, thanks to the builder.
terminal-builder-gain = an extra turn each time you add to it
terminal-goods = Goods
terminal-score = Score
terminal-projected = Projected
terminal-supply = Followers
terminal-last-tile = Last tile
terminal-tile = Tile { $tile }
