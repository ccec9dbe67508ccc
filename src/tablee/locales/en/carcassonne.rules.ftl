rules-goal = The aim
    .text = Tile by tile, you build the countryside around Carcassonne together, and send your seven followers to claim its roads, cities, monasteries and fields. When the last tile is down, the highest score wins.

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
