## Amounts

gold = { $gold } gold
points = { $points } VP
workers = { $count ->
        [one] 1 worker
       *[other] { $count } workers
    }
advantages = { $count ->
        [one] 1 advantage card
       *[other] { $count } advantage cards
    }
team = { $count ->
        [one] 1 craftsman
       *[other] { $count } craftsmen
    }
at-present = (was { $count })
titled = { $title }: { $text }
round = Round { $round }
in-round = in round { $round }
progress = Round { $round } of { $rounds }
status = Round { $round }/{ $rounds } · { log-phase }
    .short = Round { $round }/{ $rounds } · { WORD("phase", $phase) }
option-dm = Last builder for free
    .help = Only two builders each go in the bag, and the third is placed for free. Luck counts for less.

## Cards

capacity = { $count ->
        [one] once a round
        [2] twice a round
       *[other] { $count } times a round
    }
capacity-hammer = { $count ->
        [one] once + hammer
        [2] twice + hammer
       *[other] { $count } times + hammer
    }
recipe = { $output } for { $input }, { capacity }.
recipe-shown = { $output } if you hold { $input }, { capacity }.
recipe-free = { $output }, { capacity }.
costs = He costs { $price } gold.
card-yield = { $cubes } for { $workers } workers.
special-craftsman = Has a special role
happening-kind = { $bad ->
        [yes] Bad event
       *[no] Good event
    }

## Cards in a few letters, for the board

brief-mixer = Mixer
brief-woodworker = Woodworker
brief-stonecutter = Stonecutter
brief-toolmaker = Toolmaker
brief-mason = Mason
brief-architect = Architect
brief-potter = Potter
brief-carpenter = Carpenter
brief-sculptor = Sculptor
brief-glassblower = Glassblower
brief-goldsmith = Goldsmith
brief-bellmaker = Bell maker
brief-organbuilder = Organ builder
brief-richard = +{ $amount } sand
    .name = Richard
brief-aliena = +{ $amount } wood
    .name = Aliena
brief-tom = +{ $amount } stone
    .name = Tom
brief-jack = { $amount } craftsmen
    .name = Jack
brief-otto = +{ $amount } worker
    .name = Otto
brief-francis = Tax of { $amount }
    .name = Francis
brief-philip = Priory +{ $amount }
    .name = Philip
brief-ellen = Foresight
    .name = Ellen
brief-thomas = Protection
    .name = Thomas
brief-remigius = Free builder
    .name = Remigius
brief-exemption = No tax
    .name = Exemption
brief-madonna = +{ $amount } VP
    .name = Madonna
brief-woolfair = +{ $amount } gold
    .name = Wool fair
brief-toledo = +{ $amount } metal
    .name = Toledo
brief-festivities = +{ $amount } metal
    .name = Festivities
brief-completion = Stone, wood
    .name = Completion

## The board

board = Kingsbridge and its places
ribbon-event = Event
ribbon-bishop = Bishop’s seat
ribbon-mill = Wool mill
ribbon-kingsbridge = Kingsbridge
ribbon-priory = Priory
ribbon-court = King’s court
ribbon-shiring = Shiring
ribbon-castle = Castle
ribbon-market = Market
ribbon-cathedral = Cathedral { $round }/{ $rounds }
occupied = { $count ->
        [one] Builder here: { $names }.
       *[other] Builders here: { $names }.
    }
tax-die = { $tax ->
        [0] The tax has yet to be rolled
       *[other] Tax: { $tax } gold
    }
deck-face-down = The event, face down
seen-by-ellen = Seen only by you, through Ellen
stock = The market’s stock and prices
dial = Builders’ prices
price = Price
price-of = { $price ->
        [0] Placing a builder is now free.
       *[other] Placing a builder now costs { $price } gold. The price falls with each one drawn.
    }
prices-over = Every builder of this round has been placed.
price-waiting = { $name } has a builder waiting at { $price }.
in-bag = { $count } in the bag
third-builder = Last builder, still to be placed for free
third-builders-note = Everyone keeps one builder out of the bag, to place for free after all the others. Whoever placed their first builder last goes first.
see-board = See the board
your-craftsmen = Your craftsmen

## The players

first-player = First player
    .short = 1st
has-passed = passed
team-of = Craftsmen: { $count } of { $limit }
cards-held = This round’s resource cards: { $cubes }.
is-protected = Protected from this round’s event.
is-walled = One builder fewer, because of the town wall.

## The almanac

almanac = Almanac
almanac-page = Look up
almanac-events = Events
almanac-bag = Bag
almanac-craftsmen = Craftsmen
almanac-market = Market
events-current = This round
events-past = Earlier rounds
events-possible = Still possible
coming-craftsmen = Craftsmen to come
no-more-craftsmen = This is the last round: no more craftsmen will come.
rejection = { $used ->
        [yes] This round’s one rejection has been used.
       *[no] The first player ({ $name }) may still put one drawn builder back in the bag this round.
    }

## Others’ turns

doing-draft = { $who } is choosing a card…
doing-fire = { $who } is choosing a craftsman to discard…
doing-review = { $who } may put this builder back in the bag…
doing-place = { $who } may place a builder for { $price } gold…
doing-place_free = { $who } is placing a builder for free…
doing-bishop = { $who } is calling on the bishop…
doing-thomas = { $who } may play Archbishop Thomas…
doing-exemption = { $who } may play the tax exemption…
doing-market = { $who } is trading at the market…
doing-build = { $who } is building…
remark-tax_waived = no tax
remark-gold_capped = purse full at { $most }
remark-wall = { $count } builders next round
remark-insolvent = { $gold } gold short
say-tour = Stop { $rank } of { $places }.
next-place = Next place
skip-tour = Skip
to-my-turn = Skip and play

## Phase I

offer = The offer
say-draft = <b>Take a card</b>, or pass.
say-take = <b>{ $cubes }</b> for { $workers } workers.
say-hire = <b>{ WORD("trade", $trade) }</b> for { $price } gold, leaving you { $left }.
choose-first = First choose one of the things that glow.
take = Take
pass = Pass
your-workers = Your { $count } workers
at-the-mill = { $count ->
        [0] No worker left
       *[other] { $count } free (wool mill): <gain>+{ $count } gold</gain>
    }
cubes-to-build = To build with:
plan-worth = You’d build <b>{ $points } VP</b>
dismissal = One craftsman too many
say-fire = You may employ only { $limit }: <b>discard one craftsman.</b>
say-collapse = Collapse! <b>Discard one craftsman.</b>
say-fired = You discard <b>{ WORD("trade", $trade, form: "the") }</b>.
dismissal-note = Under each card: the most that you could build this round without him.
plan-after = Without him: { $points } VP
newcomer = New
dismiss = Discard

## Phase II

say-review = { $you ->
        [yes] <b>Your builder</b> comes out of the bag, at { $price } gold. You may put one back each round.
       *[no] { $who }’s builder comes out of the bag, at { $price } gold. You may put one back each round.
    }
    .short = { $you ->
            [yes] <b>Your builder</b> is drawn, at { $price } gold.
           *[no] { $who }’s builder is drawn, at { $price } gold.
        }
accept = Accept
reject = Reject
accept-all = Accept all this round
standing-accept = Accept all draws this round
say-place = <b>Choose a space</b> for { $price } gold, or wait.
say-place-free = { $kind ->
        [third] <b>Place your last builder</b>, for free.
        [parked] Your builder’s wait is over: <b>place it for free.</b>
       *[drawn] <b>Your builder is drawn</b>: place it for free.
    }
say-wait = <b>Wait at { $price }</b>, and place for free once the bag is empty.
say-gold-left = { $event_gold ->
        [0] You will have { $gold } gold, then { $gold_after_tax } with the mill’s pay, { tax-to-come }.
       *[other] You will have { $gold } gold, then { $gold_after_tax } with the event ({ $event }) and the mill’s pay, { tax-to-come }.
    }
    .short = { $tax ->
            [0] <b>{ $gold } gold</b> left{ gold-from-event }. No tax to pay.
           *[other] <b>{ $gold } gold</b> left{ gold-from-event }. Tax to come: { $tax } at most.
        }
tax-to-come = { $tax ->
        [0] and no tax
       *[other] less the worst tax
    }
gold-from-event = { $event_gold ->
        [0] { "" }
       *[other] { " " }(event: { $event })
    }
prize-bishop = protection or a cube.
prize-king = no tax, and 1 metal.
prize-court = no tax.
prize-castle = { $castle_workers } more workers next round.
prize-market = buy and sell.
prize-cathedral = first player next round.
place-for = { $price ->
        [0] Place
       *[other] Place · { $price } gold
    }
place-by-remigius = Free with Remigius
wait = Wait
wait-on = Wait at { $price }

## Phase III

say-bishop = <b>Choose</b> protection from the event, or a cube.
say-bishop-cube = The event is a good one: <b>choose a cube.</b>
say-bishop-harmless = The event cannot hurt you: <b>choose a cube.</b>
say-protect = The bishop <b>protects you</b> from the event.
say-cube = You take <b>{ $cubes }</b> from the market’s stock.
protection = Protection
no-effect = No effect
confirm = Confirm
one-use-card = Play your card?
say-thomas = <b>Thomas</b> can spare you this event, once.
say-thomas-harmless = The event cannot hurt you: <b>Thomas would change nothing.</b>
say-exemption = The exemption saves you <b>{ $tax } gold</b>.
keep-card = Keep
play-card = Play

## The market

say-market = <b>Make one trade</b>, or leave.
say-buy = Buy <b>{ $cubes }</b> for <b>{ $total } gold</b>, leaving you { $left }.
say-sell = Sell <b>{ $cubes }</b> for <b>{ $total } gold</b>, bringing you to { $left }.
traders = Trading order:
trade = Trade
buy = Buy
sell = Sell
buy-one = Buy { WORD("resource", $resource, form: "some") }
sell-one = Sell { WORD("resource", $resource, form: "some") }
leave-market = Leave
in-stock = { $count } in stock
only-sold = Not for sale
you-hold = You hold
your-gold = Your gold

## Building

workshop = The workshop
say-build = <b>Give your cubes</b> to your craftsmen.
say-store = You may keep only { $most } cubes: <b>give up the rest.</b>
say-plan = <b>This plan scores { $points } VP</b>{ plan-gold }. { plan-cubes }
plan-gold = { $changes ->
        [yes] , and takes your gold from { $present } to { $gold }
       *[no] { "" }
    }
plan-cubes = { $cubes ->
        [none] No cube is left.
       *[other] You keep { $cubes }.
    }
suggested-plan = Suggested plan
suggest = Suggest
clear-plan = Clear
build = Build
build-nothing = Keep all
hinted-uses = Hint: ×{ $count }
automatic = Automatic
hammer = The hammer: one more use for one craftsman. Pick it up, then choose him.
store = Your store
store-room = { $count } left; you may keep { $most }
store-last = Last round: leftovers score nothing
waste = { $count ->
        [0] Give up
       *[other] Give up { $count }
    }
waste-needless = Your store has room: there is no need to give up a cube.
take-back = Take back { WORD("resource", $resource, form: "some") }
your-plan = Your plan
plan-best = No other plan scores more this round.
plan-keeps-gold = Your goldsmith could add { $points } VP, but gold is still useful.
plan-wastes = { $gold } gold is lost above { $most }.
plan-possible = Your craftsmen can build { $points } VP.
plan-unbuilt = You could build { $points } VP more.

## Warnings

warning-gold_capped = As it stands, { $gold } gold will be lost above { $most }.
warning-insolvent = You are short of gold: a tax of { $tax } would cost { $points } VP.
warning-levy_unpaid = You cannot pay William’s levy: it will cost you { $points } VP.
warning-last_special = { WORD("trade", $trade, form: "text") }
warning-team_full = You have { $limit } craftsmen already: one must go.
warning-team_filling = With the one who awaits you at Shiring, you will have over { $limit } craftsmen: one must go.
warning-harmless_event = { harmless-event }
warning-no_mixer = Without a mortar mixer, this mason cannot work.
warning-king_free = The space beside the king is free, with 1 metal.
warning-last_round = This space is of no use in the last round.

harmless-event = { $event ->
        [wall] This is the last round, so the town wall will have no effect.
       *[other] Protected or not, this event changes nothing for you.
    }

## Before giving something up

caution-no_resources = You have taken no resource card: all { $workers } of your workers will go to the wool mill, and bring no cubes. A pass holds for the whole round.
    .title = Pass with no resources?
    .go = Pass anyway
caution-unpaid_workers = Your purse holds only { $most } gold: as it stands, { $workers } of your workers will go to the wool mill for nothing. They could still fetch cubes.
    .title = Pass already?
    .go = Pass anyway
caution-unbuilt = Your craftsmen can still build { $points } VP. { $last ->
        [yes] This is the last round, so those points would be lost.
       *[no] Work that they skip this round cannot be made up later.
    }
    .title = Leave { $points } VP unbuilt?
    .go = Finish anyway
caution-last_market = This is the last market, and one trade would let you build { $points } VP more.
    .title = Leave the market?
    .go = Leave anyway
caution-needless_protection = { harmless-event } { $by ->
        [thomas] You would spend Thomas for nothing.
       *[bishop] You would give up a free cube.
    }
    .title = Take needless protection?
    .go = Take it anyway
caution-thomas_unused = This is the last round: Thomas will be of no further use, and he can spare you this event ({ WORD("happening", $event) }).
    .title = Leave Thomas unplayed?
    .go = Suffer the event
caution-exemption_unused = This is the last tax: the exemption will be of no further use, and it can save you { $tax } gold.
    .title = Leave the exemption unplayed?
    .go = Pay the tax
caution-remigius_unused = This is your last chance to play Remigius, who places this builder at once, without paying { $price } gold.
    .title = Leave Remigius unplayed?
    .go = { $waits ->
            [yes] Wait anyway
           *[no] Pay { $price } gold
        }

## When there is no choice

forced-cannot_pay = Your builder waits: placing it cost { $price } gold, and you had { $gold ->
        [0] none
       *[other] only { $gold }
    }.
forced-no_card = You pass: a card needed { $needed ->
        [0] { gold-wanted }
       *[other] { $price ->
            [0] { workers-wanted }
           *[other] { workers-wanted } or { gold-wanted }
        }
    }.
workers-wanted = { $needed } workers (you had { $workers } left)
gold-wanted = { $price } gold (you had { $gold })
forced-no_trade = You leave the market: { $poor ->
        [yes] you have too little gold to buy
       *[no] nothing is left that you can buy with { $gold } gold
    }, and { $unsold ->
        [bought] a resource bought this round cannot be sold
        [stonecutter] selling stone takes a stonecutter
       *[nothing] you have no cube to sell
    }.
forced-no_work = Your building is over: { $cubes ->
        [0] you had no cubes
       *[other] no craftsman had the cubes that he needs
    }.
forced-no_mixer = Your building is over: masons cannot work without a mortar mixer.
forced-store_full = You give up 1 { WORD("resource", $resource, form: "bare") }: none of your craftsmen can use it, and your store holds only { $most } cubes.

## The first time

explain-draft = Your craftsmen turn cubes into points (VP). Send workers to fetch cubes, or hire a craftsman with gold. When you pass, the workers left earn gold at the wool mill.
explain-fire = One craftsman has to go. Think twice about those with a star: masons need a mortar mixer, selling stone needs the stonecutter, and buying wood needs a woodworker.
explain-review = As first player, you may put one drawn builder back in the bag each round: a rival’s before it takes the best space, or yours when the price is too high.
explain-place = Pay to take a gold-ringed space, or wait: it is then free, but you choose after the others. Select a space to read it, or a player to see their cubes and craftsmen.
explain-place_free = This builder costs nothing, and must be placed. Select a gold-ringed space to see what it brings. The places pay in the order of their numbers.
explain-bishop = The bishop grants one favour: protection from a bad event, or a free cube. You can change your mind until you confirm.
explain-thomas = Archbishop Thomas spares you one bad event, and then leaves the game. You may keep him for a worse one.
explain-exemption = The exemption cancels your tax once. A die sets the tax each round, so you may keep the card for a heavier one.
explain-market = Each turn, buy or sell any number of cubes of one kind, until you leave. Under the stalls, see what you would then build.
explain-build = Your craftsmen now turn cubes into points. Take the suggested plan, or make your own with + and −. A few cubes can be kept for later rounds.

## Moves, the log and the end

move-take = Take the card for { $cubes }
move-hire = Hire { WORD("trade", $trade, form: "the") }
move-fire = Discard { WORD("trade", $trade, form: "the") }
move-use = { WORD("trade", $trade) } ×{ $count }
move-pass = Pass
move-accept = Accept the draw
move-reject = Put the builder back in the bag
move-place = { $remigius ->
        [yes] Place a builder with Remigius ({ $space })
       *[no] Place a builder ({ $space })
    }
move-park = Let the builder wait
move-protect = Take the bishop’s protection
move-cube = Take { $cubes }
move-play = Play the { WORD("advantage", $card) } card
move-keep = Keep the card
move-buy = Buy { $cubes }
move-sell = Sell { $cubes }
move-leave = Leave the market
move-done = Stop building
move-drop = Give up { $cubes }
log-round = Round { $round } · Phase I: cards
log-placed = { $you ->
        [yes] You place
       *[no] { $who } places
    } a builder at { $town } ({ $card }){ $remigius ->
        [yes] , thanks to Remigius.
       *[no] { $gold ->
            [0] .
           *[other] , for { $gold } gold.
        }
    }
log-gold_capped = { event-gold_capped } The limit is { $most }.
log-phase = { $phase ->
        [1] Phase I: cards
        [2] Phase II: builders
       *[3] Phase III: the town pays
    }
purse-of = { $gold } for { $name }
tie-break = Level on points, so gold decides: { $purses }.
