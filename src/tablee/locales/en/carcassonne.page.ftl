## The turn

turn-of = { $extra ->
    [yes] Extra turn
   *[no] Your turn
}{ $you ->
    [yes] { "" }
   *[no] , { $who }
}
say-river = <b>{ turn-of }:</b> carry the river on, at the gold square.
say-place = <b>{ turn-of }:</b> choose a gold square for your tile.
say-choose = <b>{ turn-of }:</b> pick a tile, then a gold square.
say-turn-or-follow = Rotate the tile, add a follower, or confirm.
say-follow = Add a follower on a gold marker, or confirm.
say-turn-or-figure = Rotate the tile, add a figure, or confirm.
say-figure = Touch a gold marker or a figure, or confirm.
say-follow-or-recall = Add a figure, recall your abbot ({ points-count }), or confirm.
say-recall = Recall your abbot for { points-count }, or confirm.
say-recalling = Confirm to recall your abbot, for { points-count }.
say-picked = Put your { WORD("figure", $figure) } on a gold marker.
say-confirm = Confirm, or move your { WORD("figure", $figure) }.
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
no-u-turn = Bent the other way, the river would turn back on itself. The tile fits only this way round.
fits-nowhere = This tile fits nowhere for now.
move-place-toward = Tile { WORD("toward", $side) }
square-dead = None of the remaining tiles fits here. It needs { $needs }.
spot-occupied = { WORD("feature", $feature, form: "this") } { $yours ->
    [yes] is already yours
   *[no] is already held by { $names }
}. A follower can only get in by joining it from elsewhere.
holder-you = you

your-figures = Your figures
figure-help-follower = Follower: once your tile is laid, it may take a free city, road, monastery or field.
figure-help-big = Big follower: it goes where a follower does, and counts as two for the majority.
figure-help-builder = Builder: it joins your follower in a city or on a road. Extend that later, and you play again.
figure-help-pig = Pig: it joins your farmer. If you hold the field at the end, each city pays 4 instead of 3.
figure-help-abbot = Abbot: he takes a monastery or a garden, and you may recall him early for his points.
no-room-for = This tile has no free place for { WORD("figure", $figure, form: "a") }.
recall-after-tile = Your abbot is on the board. You may recall him on your turn, once your tile is laid.
recall-title = Recall the abbot
recall-detail = From the { WORD("feature", $feature) }, instead of placing a figure
earns-extra-turn = Your builder earns you an extra turn
earns-goods = You take { $goods }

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
follower-at = { $name }’s { WORD("figure", $figure) } { $figure ->
    [builder] works on
    [pig] is in
   *[other] holds
} { WORD("feature", $feature, form: "a") } at { $square }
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
river-left = River: { $count } left
projected = { $points } projected
projected-help = The score if the game ended now, with what each follower would earn.
seat-scored = Score: { $points }
seat-projected = Projected score: { $points }
once-complete = Once complete{ $feature ->
    [monastery] { "" }
    [garden] { "" }
   *[other] , at least
}: { arithmetic }
marked-arithmetic = { $mark ->
    [inn] With inn
   *[cathedral] With cathedral
}{ unfinished }: { arithmetic }
with-pig = With a pig: { points-count }
city-goods = For whoever completes it: { $goods }
never-complete = Can no longer be completed
worth-if-free = Free { WORD("feature", $feature) }, worth { points-count } so far
outnumbered = No points: a rival has more followers there
features = { $feature ->
    [city] Cities
    [road] Roads
    [monastery] Monasteries
    [garden] Gardens
   *[field] Fields
}
supply = { $count ->
    [one] 1 follower in supply
   *[other] { $count } followers in supply
}
figure-supply = { $figure ->
    [follower] { supply }
   *[other] { WORD("figure", $figure, form: "name") }: { $count ->
        [0] on the board
       *[other] in supply
    }
}
goods-held = { $goods ->
    [wine] Wine
    [grain] Grain
   *[cloth] Cloth
}: { $tokens }{ $leads ->
    [yes] , { $shared ->
        [yes] tied for the most
       *[no] the most
    }
   *[no] { "" }
}

## The log and the scores

log-placed = { $you ->
    [yes] <b>You</b> place a tile
   *[no] <b>{ $who }</b> places a tile
}
follower-on = { $figure ->
    [follower] { plain-follower-on }
   *[other] { WORD("figure", $figure, form: "name") } { $feature ->
        [road] on
       *[other] in
    } the { WORD("feature", $feature) }
}
plain-follower-on = { $feature ->
    [city] Knight in the city
    [road] Thief on the road
    [monastery] Monk in the monastery
   *[field] Farmer in the field
}
log-no-follower = { $reason ->
    [no_supply] No follower left to place
   *[no_room] No room for a follower
}
log-recalled = Abbot recalled from the { WORD("feature", $feature) }
extra-turn = Extra turn
goods-won = Goods won
goods-count = { WORD("goods", $goods) }{ $count ->
    [one] { "" }
   *[other] { " " }×{ $count }
}
most-goods = Most { WORD("goods", $goods) }
goods-detail = { $tokens ->
    [one] 1 token
   *[other] { $tokens } tokens
}{ tied }
show-tile = Show the tile at { $square }
discard-title = Tile discarded
discard-detail = { $you ->
    [yes] You drew it
   *[no] { $who } drew it
}, and it fits nowhere.
final-scoring = Final scoring
award-title = { $mark ->
    [inn] Road with inn{ unfinished }
    [cathedral] City with cathedral{ unfinished }
    [pig] Field with pig
   *[none] { plain-award-title }
}
plain-award-title = { $feature ->
    [field] Field
   *[other] { $complete ->
        [yes] Completed { WORD("feature", $feature) }
       *[no] Unfinished { WORD("feature", $feature) }
    }
}
award-detail = { arithmetic }{ tied }
marked-award = { award-title }: { $points ->
    [0] 0
   *[other] { award-detail }
}
breakdown-recalls = Abbot recalled
tied = { $shared ->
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
        [garden] gardens
       *[monastery] monasteries
    }
}

## Options

option-farmers = Farmers
    .help = Followers may lie in fields, for 3 points per completed city at the end. A first game is easier without them.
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
explain-river = The river is laid first: each tile carries it on, with no U-turn. Tap the gold square, then the tile to rotate it. To score, put a follower on it.
explain-abbot = Your abbot takes a monastery or a garden. On a later turn, tap him below to recall him, and score 1 for his tile and each one around it.
explain-big = Your big follower counts as two for the majority, but earns no more points. Lay your tile, then tap it below.
explain-inns = A road with an inn pays 2 a tile, and a city with a cathedral 3 a tile or pennant. Unfinished at the end, they pay nothing.
explain-builder = Your builder joins one of your followers in a city or on a road. Each time you extend it, you play an extra turn.
explain-goods = Complete a city, even a rival’s, to take its wine, grain and cloth. At the end, the most of each kind scores 10.
explain-pig = Your pig joins one of your farmers. If you hold that field at the end, each completed city pays 4 instead of 3.
explain-extra-turn = Your builder has earned you this whole turn. It cannot earn another.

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
tile-IC1 = Cathedral
tile-IC2 = Monastery between two roads
tile-IC3 = Four city edges
tile-IC4 = Three city edges
tile-IC5 = Two facing city edges and two roads
tile-IC6 = City corner with pennant, and a city edge
tile-IC7 = City edge that parts two fields
tile-IC8 = City edge with a road to the far side
tile-IC9 = City corner with a road
tile-IC10 = City passage with two roads, with pennant
tile-IC11 = City corner and a road, with inn
tile-IC12 = City edge and bend, with inn
tile-IC13 = City corner and bend, with pennant and inn
tile-IC14 = Three-way junction, with inn
tile-IC15 = Straight road, with inn
tile-IC16 = Bend, with inn
tile-IC17 = Two bends
tile-TB1 = City corner, with grain
tile-TB2 = City corner, with wine
tile-TB3 = City passage with cloth, and a city edge
tile-TB4 = City passage with wine, and a city edge
tile-TB5 = Three-sided city, with grain
tile-TB6 = City corner with cloth, and two city edges
tile-TB7 = City corner with two roads and four fields, with cloth
tile-TB8 = City corner with two roads, with wine
tile-TB9 = City corner with cloth, a road and a city edge
tile-TB10 = City corner with grain, a road and a city edge
tile-TB11 = City corner with a road, with cloth
tile-TB12 = City corner with a road and three fields, with wine
tile-TB13 = City gate, with wine
tile-TB14 = Two city corners, one with wine
tile-TB15 = City passage, with wine
tile-TB16 = City edge with a road to one side
tile-TB17 = City passage with a road, with grain
tile-TB18 = City passage with a road, with wine
tile-TB19 = City passage with two roads, with wine
tile-TB20 = Monastery with three roads
tile-TB21 = City corner with a road, with grain
tile-TB22 = City corner with a road and three fields, with grain
tile-TB23 = City edge and two roads
tile-TB24 = Two roads crossing by a bridge
tile-RV1 = Spring
tile-RV2 = River between two city edges
tile-RV3 = River, city edge and bridge
tile-RV4 = River, monastery and bridge
tile-RV5 = River under a road
tile-RV6 = Straight river
tile-RV7 = River bend and city corner
tile-RV8 = River bend and road bend
tile-RV9 = River bend
tile-RV10 = Lake
tile-EG = { tile-E }, and a garden
tile-HG = { tile-H }, and a garden
tile-IG = { tile-I }, and a garden
tile-MG = { tile-M }, and a garden
tile-NG = { tile-N }, and a garden
tile-RG = { tile-R }, and a garden
tile-UG = { tile-U }, and a garden
tile-VG = { tile-V }, and a garden
tile-IC3G = { tile-IC3 }, and a garden
tile-IC15G = { tile-IC15 }, and a garden
tile-TB8G = { tile-TB8 }, and a garden
tile-TB11G = { tile-TB11 }, and a garden
tile-RV9G = { tile-RV9 }, and a garden
