rules-goal = The aim
    .text = Tile by tile, you build the countryside around Carcassonne together, and send your seven followers to claim its roads, cities, monasteries and fields. When the last tile is down, the highest score wins.
    .added = Additions at this table, explained after the base game: { $names }.

rules-turn = Your turn
rules-place = 1. Place a tile
    .text = You draw a tile and lay it beside at least one other, turned as you like. Wherever two tiles touch, they must agree: road to road, city to city, field to field. A tile that fits somewhere has to be placed.
rules-follower = 2. Add a follower, if you wish
    .text = You may put one follower on the tile you have just placed: a thief on a road, a knight in a city, a monk in a monastery, or a farmer lying in a field. That road, city or field must be free along its whole extent.
rules-score = 3. Score what is complete
    .text = Every road, city and monastery that your tile completes pays at once, whoever holds it, and its followers go home. You can claim something with the very tile that completes it.

rules-points = Points
rules-road = Roads
    .text = A road is complete when both its ends reach a junction, a city gate or a monastery, or when it forms a loop. It earns 1 point per tile.
rules-city = Cities
    .text = A city is complete when its walls close and it has no gap. It earns 2 points per tile and 2 per pennant.
rules-monastery = Monasteries
    .text = A monastery is complete when eight tiles surround it. It earns 9 points.
rules-field = Fields
    .text = Roads and cities divide the fields. A field pays only at the end of the game: 3 points for each completed city that it touches.
rules-majority = Sharing and stealing
    .text = You cannot enter an occupied feature, but a tile can join two that were claimed apart. Whoever then has the most followers in it takes all the points. Tied players each score in full.
rules-end = The end of the game
    .text = After the last tile, whatever is still occupied scores too. A road earns 1 point per tile; a city 1 per tile and 1 per pennant; a monastery 1, plus 1 for each tile around it. Then the fields pay. Players tied for the lead share the victory.

rules-mistakes = Common mistakes
rules-occupied = Entering an occupied feature
    .text = One follower anywhere on a road, city or field closes all of it, even if it is your own, and however far away it stands.
rules-farmers = Taking farmers back
    .text = A farmer stays until the end of the game, even when the field is fenced in on every side. That is why farmers lie down.
rules-pennants = Forgetting pennants
    .text = A pennant is worth as much as an extra tile: 2 points in a completed city, 1 in an unfinished one.
rules-corners = Completing a monastery too soon
    .text = The four corners count too. A monastery needs all eight of its neighbours.

rules-tips = Tips
rules-reserve = Keep a follower or two
    .text = With an empty supply you can claim nothing until you complete something.
rules-sneak = Move in next door
    .text = Start a small city near a rival’s large one, then join the two to share its points, or to take them all.
rules-beginners = Start without farmers
    .text = Fields are the hardest part to read. For a first game, turn farmers off in the table’s options.

rules-rulings = How we settle the fine points
    .field = A field pays whoever holds its majority, once: not each farmer.
    .cities = A city counts once for a field, however many tiles they share. It can pay in several fields, and need never have been claimed.
    .once = A tile counts once in a road or a city, even if that road or city crosses it twice.
    .small = A completed city of two tiles is worth 4 points. An option restores the old rule, under which it is worth 2.
    .joined = Whether a feature is free is judged with the new tile in place, counting the links made by its other parts.
    .return = Followers that come home on your turn arrive too late to be played on that turn.
    .discard = A tile that fits nowhere is discarded for good, and the same player draws again.
    .hand = With a hand of 2 or 3 tiles, you refill it at the start of your turn and place the tile of your choice. Hands are secret. If none of your tiles fits, you show them, discard them and draw again. Once the bag is empty, a player with no tile left is skipped.

rules-controls = At this table
    .place = Tap a gold square to try your tile there; a figure on the square says how many ways it fits. Tap the tile to rotate it, and a gold marker to add a follower. Nothing is played until you confirm.
    .figures = To add one of your other figures, tap it under the board once your tile is laid, or press G.
    .recall = To recall your abbot, tap him under the board once your tile is laid, or press A. His points are shown before you confirm.
    .look = Drag to move the board; pinch or scroll to zoom. A gold arrow on an edge counts the squares beyond it, and takes you there.
    .scores = Tap a score in the log to see what earned it, or a player to see their points in detail.
    .keys = With a keyboard: the arrows choose a square, Enter tries it, R rotates the tile, F moves the follower, C confirms and Escape starts over. + and − zoom, 0 shows the whole board, and Shift with an arrow moves it.

figure-fits = The road goes on, and so does the city.
figure-clash = A city cannot cut off a road.
figure-followers = A knight, a thief, a monk and a farmer.
figure-road = 3 tiles: 3 points.
figure-city = (3 tiles + 1 pennant) × 2 = 8 points.
figure-monastery = The monastery and its 8 neighbours: 9 points.
figure-field = 2 completed cities × 3 = 6 points. The open city earns nothing.
figure-majority = Two knights against one: all 8 points go to the pair.
figure-occupied = This road already has a thief.
figure-farmers = The road is a closed loop, but the farmer stays.
figure-pennants = 8 points, not 6.
figure-corners = One corner is missing: the monk must wait.

## The additions, in the set-up

option-preset = Version
    .help = A ready-made set of the four additions, which can also be mixed freely.
    .classic = Classic
    .today = Today’s box
    .everything = Everything
option-river = The River
    .help = The game opens with 12 river tiles, from spring to lake.
option-abbot = The Abbot
    .help = A follower for monasteries and gardens, whom you may recall early for his points.
option-inns = Inns and Cathedrals
    .help = 18 tiles, a big follower, and roads and cities that pay more, or nothing.
option-traders = Traders and Builders
    .help = 24 tiles, goods to collect, a builder for extra turns, and a pig for the fields.
option-needed = Always on with { $players } players.

## The additions, in the rules

rules-additions = The additions
    .text = The host may add any of these four in the waiting room. At a table, this book explains only those in play.

rules-spring = From the spring to the lake
    .text = The spring replaces the start tile. The ten middle tiles of the river are drawn first, then the lake, then all the others. Each is an ordinary turn, in which you may add a follower. Nobody stands on the river itself, and it never scores.
rules-u-turn = No U-turn
    .text = A river tile must carry the river on from its open end, and may not steer it back against itself. So two bends in a row never turn the same way.
rules-banks = The banks
    .text = The river divides fields, as a road does. But one field wraps round the spring, and one round the lake.
rules-ruling-river = The square into which the river will flow needs five empty neighbours: to its left, to its right, and the three ahead. A river tile that cannot leave it so is discarded.
    .hand = With hands of 2 or 3, river tiles are still drawn face up, one at a time. Hands fill after the lake.

rules-garden = The abbot and the gardens
    .text = Instead of a follower, you may put your abbot in a monastery or a garden of the tile you have just placed. Only an abbot may take a garden. It scores like a monastery: 9 points once eight tiles surround it, or else 1, plus 1 for each tile around it, at the end.
rules-recall = Recalling the abbot
    .text = After placing your tile, instead of adding a figure, you may take your abbot back from wherever he stands. He scores at once: 1 point, plus 1 for each tile around him, your new tile included. The place he leaves never scores again.
rules-ruling-abbot = If your tile is the eighth around your abbot, there is no recall: he scores his 9 points as usual, and you may still place another figure.

rules-inn = Inns
    .text = A road with an inn earns 2 points per tile once it is complete, but nothing if it is unfinished at the end. An inn counts only for the stretch of road that it stands beside.
rules-cathedral = Cathedrals
    .text = A city with a cathedral earns 3 points per tile and 3 per pennant once it is complete, but nothing if it is unfinished at the end. A second cathedral, like a second inn, adds nothing.
rules-big = The big follower
    .text = It is placed and comes home like any follower, but counts as two for a majority. It never doubles the points.
rules-ruling-inns = The sixth colour comes with this addition, so a game of six always has it.

rules-goods = Wine, grain and cloth
    .text = Whoever places the tile that completes a city takes a token for each goods symbol in it, even without a knight there. At the end, the most wine earns 10 points, and so do the most grain and the most cloth. Tied players each score 10, if they have a token at all.
rules-builder = The builder
    .text = Instead of a follower, you may put your builder on the tile you have just placed, on a road or in a city where you already have a follower. Whenever you later extend or complete it, you play one extra turn, but never two in a row. The builder counts for no majority, and comes home only when its road or city is complete.
rules-pig = The pig
    .text = Instead of a follower, you may put your pig on the tile you have just placed, in a field where you already have a farmer. It stays to the end, and counts for no majority. If you score that field, you earn 4 points per completed city instead of 3.
rules-bridge = The bridge
    .text = On one tile, a road passes over another. They neither join nor end there.
rules-ruling-traders = The builder cannot go on a road or in a city that your tile completes. An extra turn cannot be declined; it comes after the scoring, so a builder that has just come home may be placed again in it.

figure-river = One bend to the right, then one to the left.
figure-u-turn = Two to the right: the river would turn back.
figure-garden = The abbot in a monastery. On the right, a garden.
figure-recall = Recalled now: the garden and its 5 neighbours, 6 points.
figure-inn = Complete: 3 tiles × 2 = 6 points.
figure-open-inn = Unfinished at the end: 0 points.
figure-cathedral = Complete: 5 tiles × 3 = 15 points.
figure-open-cathedral = Unfinished at the end: 0 points.
figure-two-to-one = The big follower beats the knight, and takes the 6 points.
figure-goods = The knight scores 8 points. The wine and the grain go to whoever closed the city.
figure-extra-turn = Red adds the bend to the builder’s road, and plays again.
figure-pig-field = 2 completed cities × 4 = 8 points.
figure-bridge = Two separate roads, each with its thief.
