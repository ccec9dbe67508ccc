## The rules page

rules-goal = The goal
    .text = You are one of the master builders of Kingsbridge. Over { $rounds } rounds you gather sand, wood, stone and metal, and your craftsmen turn them into victory points (VP) as the cathedral rises. Whoever has the most VP when it is finished wins; between tied players, the richer one.
    .more = Every round has three phases: you take cards, you place builders around the town, and then each place pays in turn.

rules-start = What you start with
    .text = You have { $builders } builders, { $workers } workers, { $starting_points } VP and the three craftsmen below. The first player has { $starting_gold } gold, and each player after that has 1 more than the one before.
    .caption = Each card shows what one use takes and gives, and how often the craftsman can work in a round.

rules-cards = Phase I: take cards
    .text = Seven resource cards and two craftsmen are on offer. Starting with the first player, take one card or pass, and go round until the offer is empty or everyone has passed. Once you pass, you are out of this phase.
    .workers = A resource card keeps the number of workers shown in its corner busy for the round. Its cubes arrive in phase III. The workers you have left go to the wool mill, where each earns 1 gold.
    .hire = A craftsman costs the gold shown in his corner, and works for you from this round on. You may employ { $most_craftsmen }. If you hire one more, you discard one at once, and it may be the newcomer.
    .caption = The resource cards. Two of them are left out each round, at random.

rules-builders = Phase II: place builders
    .text = All the builders go into a bag and come out one at a time. The first one out costs { $first_price } gold to place, and each one after it 1 less, down to 0. When one of yours comes out, either pay and put it on any free space, even beside another of yours, or let it wait on the price dial.
    .wait = Once the bag is empty, the waiting builders are placed for free, in the order in which they came out. By then the best spaces may be gone. A builder that comes out at a price of 0 cannot wait, and every builder must be placed.
    .reject = Once a round, the first player may put a builder back in the bag as it comes out, whoever owns it. The price stays the same.
    .caption = The price falls with each builder drawn. Blue’s builder came out second, and waits to save the price: it will be placed for free once the bag is empty.

rules-places = Phase III: the town pays
    .text = The places act one after another, in the order of their numbers on the board.
    .event = A card is turned up, and it affects everyone. Half of the events are good, and half are bad.
    .bishop = Your builder here either shields you from a bad event or takes one cube from the market’s stock. You choose after seeing the event.
    .mill = You earn 1 gold for each worker you did not send to a resource card.
    .kingsbridge = Each of the two advantage cards goes to the builder beside it.
    .priory = The first builder to arrive earns { $first } VP, and the second { $second } VP.
    .production = Your resource cards deliver their cubes. So do Richard, Aliena and Tom Builder, whatever the event.
    .court = A die sets the king’s tax: { $faces } gold. Everyone pays it, except those with a builder at court. The builder on the king’s own space also gets 1 metal.
    .shiring = Each of the two craftsmen joins the builder beside him, for free.
    .castle = Your builder here gets you { $castle_workers } extra workers for the next round.
    .market = Only builders at the market may trade.
    .cathedral = Everyone builds. The builder here makes you first player for the next round; if there is none, the next player in turn becomes first.

rules-market = The market
    .text = In order of arrival, each builder makes one trade or leaves for good, round and round. A trade buys or sells any number of cubes of one kind, at the same price either way.
    .limits = The stock goes back to { $market_stock } each of sand, wood and stone every round, and what you sell does not join it. Metal can be sold but never bought. Once you have bought a resource, you cannot sell that resource until the next round. You may sell and then buy, and the bishop’s cube is not a purchase.
    .caption = The price of one cube.

rules-building = Building
    .text = Everyone builds at the same time. Each craftsman’s card shows what he takes, what he gives for it, and how many times a round he can do so. Nobody has to work, and you may keep cubes for a better craftsman later.
    .order = Craftsmen work in the order you like. So the toolmaker can be paid for a metal that the glassblower then uses, and a goldsmith can spend gold earned a moment before.
    .store = Afterwards you may keep { $most_stored } cubes in all; any others are lost. The screen suggests the plan that scores most this round, leaving goldsmiths idle until the last one, and you can change it as you please.
    .caption = The same stone is worth far more in a sculptor’s hands. Serve him first, and give the stonecutter what is left.
    .tip = Better craftsmen come every round, and the last ones want metal. Saving a metal or two for rounds 5 and 6 pays well.

rules-special = Three craftsmen to discard with care
    .text = Their cards carry a star. Without a mortar mixer, your masons cannot work. Without a stonecutter, you cannot sell stone. Without a woodworker, you cannot buy wood.

rules-gold = Gold
    .text = You never hold more than { $most_gold } gold: anything above that is lost.
    .debt = If you cannot pay the tax or an event’s levy, you hand over all your gold, and lose 1 VP for every { $gold_per_point_of_debt } gold still owed, rounded down. You are then clear of the debt. Your VP never fall below 0.
    .mistake = Passing early with a full purse. The mill’s pay is lost above { $most_gold }, so spend on a craftsman or a builder before it comes.

rules-end = The end
    .text = The game ends after the building of round { $rounds }. Leftover cubes and gold score nothing, but gold breaks ties. Players who are level on both share their place.

rules-dm = Option: the last builder is free (dm)
    .text = Only two builders each go into the bag. Once those are all on the board, everyone places the third for free, in the reverse of the order in which they placed their first (waiting is not placing). If the town wall takes a builder from you, it is your second, and you still place the third.

rules-craftsmen = The craftsmen
    .text = Four new craftsmen appear each round: two at random in the offer, and the other two at Shiring. Those that nobody takes leave the game.

rules-advantages = The advantage cards
    .text = Two appear at Kingsbridge each round; the last round always has Festivities and Completion. A lasting card works until the end, a single-use card when you choose, and an immediate card as soon as you take it.

rules-events = The events
    .text = Each event happens at most once in a game. The bishop and Archbishop Thomas protect only against bad ones.

rules-questions = Why can’t I…?
    .text = At the table, select anything that is greyed out and it tells you why, with the figures.
    .card = <b>Take this resource card?</b> It needs more workers than you have left.
    .craftsman = <b>Hire this craftsman?</b> He costs more gold than you have.
    .builder = <b>Place my builder?</b> You cannot pay the price on the dial, so it waits and is placed for free later.
    .sell = <b>Sell this resource?</b> You bought some this round, or it is stone and you have no stonecutter.
    .gold = <b>Get all the gold I earned?</b> Gold stops at { $most_gold }.
    .six = <b>Have more than { $most_craftsmen } craftsmen, like my rival?</b> That takes the advantage card Jack.

unchecked =
    .workers = Cost unchecked
    .price = Price unchecked
    .effect = Effect unchecked
    .spaces = Number of spaces unchecked.

rules-unchecked = Figures we could not check against a box
    .text = Some figures come from second-hand accounts of the game, not from the printed cards. On this page, each card or place in doubt is marked “unchecked”.
    .mark = The titles of advantage cards and events are our own. If your box says otherwise, trust your box, and do tell us.
    .rulings = Where the accounts are silent, we decided: a card works from the moment you take it; the bishop’s protection also covers the winter and the town wall; and the first player is not asked to reject a builder when the bag holds no other colour.
