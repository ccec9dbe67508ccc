rules-goal = The aim
    .build = Build the finest city. Each district card costs gold to build, and is worth as many points.
    .bluff = Every round, you secretly take a character who lends you a power and sets when you play. Your rivals strike at characters, not at players: be where they do not expect you.
    .figure = The coin is the cost, and the symbol is the colour. These five are worth 15 points, and more for their five colours and the University.

rules-setup = Setting up
    .deal = Everyone starts with 4 district cards and 2 gold, and one player has the crown. Hands are secret; gold and cities are not.
    .round = A round has two parts: the players pick their characters, then the characters are called in rank order.

rules-draft = Picking characters
    .aside = Some characters are set aside face up, never the King or the Emperor, and then one face down. Nobody will play them.
    .pick = The crown’s holder takes one of the rest in secret and passes them on. Each player does the same in turn, and the card left over goes face down.
    .last = If the last player is handed a single card, they also take the face-down one, and choose between the two.
    .few = With 2 or 3 players, each has <b>two characters</b>, so two turns, but one purse, one hand and one city. With 3, the cards go round twice. With 2, the second and third picks are each followed by setting one more character aside, face down.
    .figure = The number is the rank, which sets the order of play. A symbol shows the districts that earn an income.
rules-face-up = Characters set aside face up
    .players = Players
    .cast = With { $count } characters
rules-draft-rulings =
    .nine = With 9 characters and 2 or 3 players, one is set aside face up.

rules-turn = Your turn
    .call = Ranks are called from the lowest. When yours comes, you reveal your character and play. A character that nobody took, or that was murdered, does not answer.
    .action = <b>First, your action:</b> take 2 gold, or draw 2 cards, keep one and put the other under the deck.
    .build = <b>Then you may build</b> one district from your hand, by paying its cost. Unless a power allows it, you may not build a district that your city already has.
    .power = <b>Your power</b> is used once, at any point in your turn, unless its card says otherwise. The King, Emperor, Merchant and Architect use theirs as soon as they are revealed.
    .income = <b>Income:</b> a character with a colour earns 1 gold for each district of that colour in your city. Take it all at once: before building to spend it, or afterwards to count the new district.
rules-turn-rulings =
    .closing = When you end your turn, a tithe that you forgot is paid, then any income that you forgot. Then come, in order: the Warlord’s or Diplomat’s power, the Alchemist’s refund, the tax, the Poor House and the Park.
    .purples = The Laboratory, Smithy, Museum and Armory work from the turn in which they are built.
    .deck = Gold never runs out. If the deck does, you draw what is left; once it is empty, your action must be to take gold.

rules-end = The end, and scoring
    .complete = A city is <b>complete</b> with 8 districts, or with 7 or 6 in a shorter game. The round in which that happens is the last. Each player then scores:
    .districts = the value of each district: its cost, and 1 more if it is decorated;
    .colours = <b>3 points</b> for having all five colours;
    .first = <b>4 points</b> for the first complete city, and <b>2</b> for each later one;
    .purples = whatever their purple districts add.
    .ties = A tie goes to the city whose districts are worth more, then to the richer player.
rules-end-rulings =
    .shared = Players who are still tied share the win. A coin on a decorated district counts in its value, not in your purse.
    .running = The score shown during play is what you would have if the game ended now.
    .stalled = A game that stalls stops after round 100.

rules-characters = The characters
    .mix = Each rank from 1 to 8 has two characters: one from the base game and one from La Cité sombre. Any mix will do. Rank 9 is optional, except with 8 players. The Queen needs 5 players.
rules-characters-rulings =
    .naming = The Assassin, Witch and Thief may name any later character that is not face up, even their own second one.
    .two = With two characters, a murder or a spell hits only one of them, but a theft empties your whole purse. Limits per turn apply to each turn.

rules-districts = The districts
    .count = The box lists 82 districts, and this table has 80: 54 coloured, 15 purple and 11 from La Cité sombre. We could not identify the other two, so they are left out.
    .colours = Four colours earn an income for the characters who wear them. Each also has its own symbol.
rules-purples = Purple districts
    .base = Each has a power. The deck holds one of each, and two Keeps.
rules-purples-rulings =
    .base = The Imperial Treasury, Map Room and Wishing Well belong to the base deck. Where printings disagree on a cost or a number of copies, we follow the English edition of 2010.
rules-dark-city = La Cité sombre
    .swap = The host may add any of these districts. As many purple cards then leave the base deck.
rules-dark-city-rulings =
    .leaving = Those that leave are chosen by the host or drawn in public. With the Diplomat, the Graveyard always leaves, and is the first to make room.

rules-copies = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
rules-expansion = La Cité sombre

## What a card's text leaves out (.detail), and what we had to decide (.ruling)

note-assassin =
    .detail = The victim’s holder is revealed only at the end of the round. A murdered King still takes the crown then.
note-witch =
    .detail = She takes no second action, and plays with her own gold, hand and city. A bewitched King still takes the crown; if the Bishop is bewitched, it is her city that is safe.
    .ruling = Before she takes over, she and her victim use no purple district but the Observatory and the Library.
note-thief =
    .ruling = The theft comes first, before the victim gains anything. Robbing your own second character does nothing.
note-tax_collector =
    .ruling = The tax is 1 gold a turn, however much was built, and only once he is revealed. Murdered, he collects nothing. An exchange is not taxed.
note-magician =
    .detail = He may swap an empty hand.
note-wizard =
    .ruling = He cannot look at an empty hand.
note-king =
    .detail = If nobody plays the King, the crown stays where it is.
note-emperor =
    .detail = A player with neither gold nor cards pays nothing. A murdered Emperor leaves the crown where it is.
    .ruling = He needs 3 players.
note-bishop =
    .detail = A murdered Bishop protects nothing.
    .ruling = The protection lasts the round, even against your own second character.
note-alchemist =
    .ruling = The refund comes before the tax and the Poor House.
note-navigator =
    .ruling = Your second character, if you have one, may still build.
note-warlord =
    .detail = He may strike his own city.
    .ruling = The ruin goes under the deck, and its decoration is lost.
note-diplomat =
    .detail = He cannot take a Keep, nor touch the Bishop’s city or a complete one, his own included.
    .ruling = He may give a Keep. Neither city may receive a name that it has. Decorations and the Museum’s cards move with their district; powers that work “when built” do not.
note-artist =
    .ruling = With 8 players, the Artist joins the cast unless you choose the Queen.
note-queen =
    .ruling = She is paid when revealed, and what counts is who holds rank 4, bewitched or not. Murdered, she gets nothing.
note-haunted_city =
    .ruling = The table picks the best colour for you, the same one for the five colours and for the Wishing Well.
note-library =
    .detail = With the Observatory, draw 3 and keep 2.
note-graveyard =
    .ruling = It works on any city’s loss, even if your character was murdered.
note-lighthouse =
    .ruling = With an empty deck, it does nothing.
note-armory =
    .ruling = The Keep, the Bishop and the Great Wall do not stop it. The Graveyard saves neither card.
note-museum =
    .ruling = If it is destroyed, its cards go under the deck.
note-bell_tower =
    .detail = If it is destroyed, cities need their full size again.
    .ruling = Cities that one ring completes share their place. Those left short by its fall lose theirs. An exchange leaves it rung.
note-quarry =
    .detail = Duplicates stay if the Quarry goes.
note-factory =
    .ruling = Their value does not change.
note-hospital =
    .ruling = You must reveal your character, who counts as murdered in every other way.
note-throne_room =
    .ruling = It pays before the Emperor’s gift is chosen.
note-ball_room =
    .ruling = In the printed game, whoever forgets to give thanks loses the turn.
