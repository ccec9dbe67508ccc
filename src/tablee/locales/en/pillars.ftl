## Resources and places

resource-sand = Sand
    .some = sand
    .bare = sand
resource-wood = Wood
    .some = wood
    .bare = wood
resource-stone = Stone
    .some = stone
    .bare = stone
resource-metal = Metal
    .some = metal
    .bare = metal
cubes-sand = { $count } sand
cubes-wood = { $count } wood
cubes-stone = { $count } stone
cubes-metal = { $count } metal

site-sand = Gravel pit
site-wood = Forest
site-stone = Quarry

kind-lasting = Lasting
kind-once = Single use
kind-now = Immediate

phase-1 = Cards
phase-2 = Builders
phase-3 = The town

place-event = Event
place-bishop = Bishop’s seat
place-mill = Wool mill
place-kingsbridge = Kingsbridge
place-priory = Priory
place-production = Production
place-court = King’s court
place-shiring = Shiring
place-castle = Shiring Castle
place-market = Market
place-building = Building
place-cathedral = Cathedral

origin-start = Start
origin-craftsmen = Craftsmen
origin-priory = Priory
origin-advantages = Advantage cards
origin-events = Events
origin-debts = Debts

space-bishop = Bishop’s seat
    .at = at the bishop’s seat
    .text = Protection from the event, or a cube from the market.
space-adv1 = Kingsbridge, first card
    .at = at Kingsbridge (first card)
    .text = Take this advantage card.
space-adv2 = Kingsbridge, second card
    .at = at Kingsbridge (second card)
    .text = Take this advantage card.
space-priory = Priory
    .at = in the priory
    .text = { $first } VP for the first to come, { $second } for the second.
space-king = Beside the king
    .at = beside the king
    .text = No tax, and 1 metal.
space-court = King’s court
    .at = at the king’s court
    .text = No tax.
space-shiring1 = Shiring, first craftsman
    .at = at Shiring (first craftsman)
    .text = Hire this craftsman for free.
space-shiring2 = Shiring, second craftsman
    .at = at Shiring (second craftsman)
    .text = Hire this craftsman for free.
space-castle = Shiring Castle
    .at = at Shiring Castle
    .text = { $castle_workers } more workers next round.
space-market = Market
    .at = at the market
    .text = Buy and sell resources.
space-cathedral = Cathedral
    .at = at the cathedral
    .text = Be the first player next round.

## Craftsmen

trade-mixer = Mortar mixer
    .the = the mortar mixer
    .a = a mortar mixer
    .text = Without a mortar mixer, your masons cannot work.
trade-woodworker = Woodworker
    .the = the woodworker
    .a = a woodworker
    .text = Without a woodworker, you cannot buy wood.
trade-stonecutter = Stonecutter
    .the = the stonecutter
    .a = a stonecutter
    .text = Without the stonecutter, you cannot sell stone.
trade-toolmaker = Toolmaker
    .the = the toolmaker
    .a = a toolmaker
    .text = You only show the toolmaker a metal, and keep it.
trade-mason = Mason
    .the = the mason
    .a = a mason
    .text = A mason works only beside a mortar mixer.
trade-architect = Architect
    .the = the architect
    .a = an architect
    .text = The architect scores every round, and uses nothing up.
trade-potter = Potter
    .the = the potter
    .a = a potter
trade-carpenter = Carpenter
    .the = the carpenter
    .a = a carpenter
trade-sculptor = Sculptor
    .the = the sculptor
    .a = a sculptor
trade-glassblower = Glassblower
    .the = the glassblower
    .a = a glassblower
trade-goldsmith = Goldsmith
    .the = the goldsmith
    .a = a goldsmith
trade-bellmaker = Bell maker
    .the = the bell maker
    .a = a bell maker
trade-organbuilder = Organ builder
    .the = the organ builder
    .a = an organ builder

## Advantage cards

advantage-richard = Richard
    .text = +{ $amount } sand at each production.
advantage-aliena = Aliena
    .text = +{ $amount } wood at each production.
advantage-tom = Tom Builder
    .text = +{ $amount } stone at each production.
advantage-jack = Jack
    .text = You may employ { $amount } craftsmen.
advantage-otto = Otto
    .text = +{ $amount } worker from the next round on.
advantage-francis = Francis
    .text = Your tax is always { $amount } gold.
advantage-philip = Prior Philip
    .text = +{ $amount } VP for each of your builders in the priory.
advantage-ellen = Ellen
    .text = You see each round’s event as the round starts.
advantage-thomas = Archbishop Thomas
    .text = Ignore one bad event, once it is shown.
advantage-remigius = Remigius
    .text = Place one of your drawn builders without paying.
advantage-exemption = Tax exemption
    .text = Pay no tax. Played after the die is rolled.
advantage-madonna = Madonna
    .text = Gain { $amount } VP.
advantage-woolfair = Wool fair
    .text = Gain { $amount } gold.
advantage-toledo = Toledo
    .text = Gain { $amount } metal.
advantage-festivities = Festivities
    .text = Gain { $amount } metal.
advantage-completion = Completion
    .text = Gain { $amount } stone and { $amount } wood.

## Event cards

happening-gift = King’s gift
    .text = Everyone gains { $amount } gold.
happening-ore = Richard’s metal
    .text = Everyone gains { $amount } metal.
happening-wool = Philip’s wool
    .text = 1 more gold per worker at the wool mill, up to { $amount }.
happening-volunteers = Volunteers
    .text = Each resource card yields { $amount } more this round.
happening-hammer = Capacity
    .text = One of your craftsmen may work once more this round, but not the bell maker, organ builder, toolmaker or architect.
happening-william = William’s levy
    .text = Everyone pays { $amount } gold.
happening-conflict = Conflict
    .text = Everyone loses { $amount } VP.
happening-winter = Cold winter
    .text = Each resource card yields { $amount } less this round.
happening-collapse = Collapse
    .text = Everyone discards a craftsman of their choice.
happening-wall = Town wall
    .text = Everyone has only { $amount } builders next round.

## Refusals

counted-cubes = { $resource ->
        [sand] { cubes-sand }
        [wood] { cubes-wood }
        [stone] { cubes-stone }
       *[metal] { cubes-metal }
    }

refusal-not_enough_workers = This card needs { $needed } workers, and you have { $held } left.
refusal-cannot_afford_craftsman = This craftsman costs { $price } gold, and you have { $gold }.
refusal-cannot_afford_placement = Placing this builder costs { $price } gold, and you have { $gold }. Let it wait instead.
refusal-bought_this_round = You bought { WORD("resource", $resource, form: "bare") } this round, so you cannot sell any.
refusal-storage_over_limit = You would keep { $held } cubes, but your store holds only { $most }.
refusal-wrong_material = { WORD("trade", $trade) }: this craftsman does not work { WORD("resource", $resource, form: "bare") }.
refusal-over_capacity = { WORD("trade", $trade) }: this craftsman works at most { $capacity ->
        [one] once
       *[other] { $capacity } times
    } this round, and has { $left ->
        [0] no use
        [one] 1 use
       *[other] { $left } uses
    } left.
refusal-needs_mixer = Without a mortar mixer, your masons cannot work.
refusal-needs_stonecutter = Without the stonecutter, you cannot sell stone.
refusal-needs_woodworker = Without a woodworker, you cannot buy wood.
refusal-metal_not_for_sale = The market has no metal: you can only sell it there.
refusal-market_short = { $count ->
        [0] The market has no { WORD("resource", $resource, form: "bare") } left.
       *[other] The market has only { counted-cubes } left.
    }
refusal-cannot_afford_goods = This purchase costs { $price } gold, and you have { $gold }.
refusal-hammer_not_allowed = The hammer cannot help { WORD("trade", $trade, form: "the") }.
refusal-wrong_step = That move is not for now. { $step ->
        [draft] Take a card or pass.
        [fire] Discard a craftsman.
        [review] Accept or reject the drawn builder.
        [place] Place your builder or let it wait.
        [place_free] Place your builder: it is free.
        [bishop] Choose the bishop’s favour.
        [thomas] Play or keep Archbishop Thomas.
        [exemption] Play or keep the tax exemption.
        [market] Buy, sell or leave the market.
        [store] Give up a cube.
       *[build] Put your craftsmen to work, or finish.
    }
refusal-card_not_available = The card “{ $card }” is not on offer.
refusal-not_owned = You do not have the card “{ $card }”.
refusal-space_taken = There is no room left { WORD("space", $space, form: "at") }.
refusal-reject_used = You have already rejected a builder this round.
refusal-cannot_park_free = Placing is free, so this builder cannot wait.
refusal-nothing_to_protect = This event is a good one: there is nothing to be protected from.
refusal-not_enough_resources = Not enough { $resource ->
        [gold] gold
       *[other] { WORD("resource", $resource, form: "bare") }
    }: this needs { $needed }, and you have { $held }.
refusal-bad_quantity = A quantity is a whole number from 1 up, not “{ $quantity }”.
notice-six_craftsmen = The Jack card allows { $limit } craftsmen instead of { $usual }.

## Log

event-round_started = Round { $round }: { $you ->
        [yes] you start
       *[no] { $who } starts
    }.
event-phase_started = { $phase ->
        [2] Phase II: the builders come out of the bag.
       *[3] Phase III: the town pays.
    }
event-advantage_dealt = New at Kingsbridge: { WORD("advantage", $advantage) }.
event-cards_offered = Phase I: resource cards and craftsmen are on offer.
event-event_foreseen = { $event ->
        [none] Thanks to Ellen, { $who } already knows the event.
       *[other] Ellen shows you the event: { WORD("happening", $event) }.
    }
event-resource_card_taken = { $you ->
        [yes] You send
       *[no] { $who } sends
    } { $workers } workers for { counted-cubes }.
event-craftsman_bought = { $you ->
        [yes] You hire
       *[no] { $who } hires
    } { WORD("trade", $trade, form: "a") } for { $gold } gold.
event-craftsman_fired = { $you ->
        [yes] You discard
       *[no] { $who } discards
    } { WORD("trade", $trade, form: "a") }.
event-passed = { $you ->
        [yes] You pass
       *[no] { $who } passes
    }{ $workers ->
        [0] .
        [one] , with 1 worker at the wool mill.
       *[other] , with { $workers } workers at the wool mill.
    }
event-builder_drawn = { $you ->
        [yes] Your
       *[no] { $who }’s
    } builder is drawn{ $price ->
        [0] , and placing is free.
       *[other] , at { $price } gold.
    }
event-draw_rejected = { $you ->
        [yes] You put
       *[no] { $who } puts
    } { $atYou ->
        [yes] your
       *[no] { $whom }’s
    } builder back in the bag.
event-builder_parked = { $you ->
        [yes] You leave
       *[no] { $who } leaves
    } a builder waiting at { $price } on the dial.
event-builder_placed = { $you ->
        [yes] You place
       *[no] { $who } places
    } a builder { WORD("space", $space, form: "at") }{ $remigius ->
        [yes] , thanks to Remigius.
       *[no] { $gold ->
            [0] .
           *[other] , for { $gold } gold.
        }
    }
event-builder_voided = Town wall: { $you ->
        [yes] your
       *[no] { $who }’s
    } second builder is set aside this round.
event-event_shown = Event: { WORD("happening", $event) }.
event-protected = { $you ->
        [yes] You are
       *[no] { $who } is
    } protected from the event by { $by ->
        [thomas] Archbishop Thomas
       *[bishop] the bishop
    }.
event-cube_taken = { $you ->
        [yes] You get
       *[no] { $who } gets
    } 1 { WORD("resource", $resource, form: "bare") } from the bishop.
event-event_applied = { WORD("happening", $event) }: { $event ->
        [ore] { $you ->
            [yes] you gain
           *[no] { $who } gains
        } { cubes-metal }.
        [william] { $you ->
            [yes] you owe
           *[no] { $who } owes
        } { $count } gold.
        [conflict] { $you ->
            [yes] you lose
           *[no] { $who } loses
        } { $count } VP.
        [wall] { $you ->
            [yes] you will have only { $count } builders next round.
           *[no] { $who } will have only { $count } builders next round.
        }
       *[other] { $you ->
            [yes] you gain
           *[no] { $who } gains
        } { $count } gold.
    }
event-wool_paid = { $you ->
        [yes] You earn
       *[no] { $who } earns
    } { $gold } gold at the wool mill.
event-advantage_taken = { $you ->
        [yes] You take
       *[no] { $who } takes
    } the { WORD("advantage", $advantage) } card.
event-priory_scored = { $you ->
        [yes] You score
       *[no] { $who } scores
    } { $points } VP in the priory.
event-produced = { $you ->
        [yes] You produce
       *[no] { $who } produces
    } { counted-cubes }{ $card ->
        [richard] , thanks to Richard.
        [aliena] , thanks to Aliena.
        [tom] , thanks to Tom.
       *[other] .
    }
event-tax_rolled = The king raises a tax of { $tax } gold.
event-tax_waived = { $you ->
        [yes] You pay
       *[no] { $who } pays
    } no tax, thanks to { $by ->
        [exemption] the tax exemption
       *[court] a builder at court
    }.
event-tax_paid = { $you ->
        [yes] You are
       *[no] { $who } is
    } taxed { $gold } gold.
event-metal_granted = { $you ->
        [yes] You get
       *[no] { $who } gets
    } 1 metal from the king.
event-craftsman_hired = { $you ->
        [yes] You hire
       *[no] { $who } hires
    } { WORD("trade", $trade, form: "a") } at Shiring.
event-workers_lent = { $you ->
        [yes] You get
       *[no] { $who } gets
    } { $workers } more workers for next round.
event-bought = { $you ->
        [yes] You buy
       *[no] { $who } buys
    } { counted-cubes } for { $gold } gold.
event-sold = { $you ->
        [yes] You sell
       *[no] { $who } sells
    } { counted-cubes } for { $gold } gold.
event-market_left = { $you ->
        [yes] You leave
       *[no] { $who } leaves
    } the market.
event-craftsman_worked = { $you ->
        [yes] You gain
       *[no] { $who } gains
    } { $points ->
        [0] { $gold } gold
       *[other] { $points } VP
    } with { WORD("trade", $trade, form: "the") }.
event-cube_dropped = { $you ->
        [yes] You give
       *[no] { $who } gives
    } up 1 { WORD("resource", $resource, form: "bare") }, for lack of room.
event-building_done = { $you ->
        [yes] You have
       *[no] { $who } has
    } finished building.
event-round_ended = { $seat ->
        [none] The cathedral is finished!
       *[other] End of round { $round }. { $you ->
            [yes] You take
           *[no] { $who } takes
        } the first player’s bag.
    }
event-gold_capped = { $you ->
        [yes] Your
       *[no] { $who }’s
    } purse is full, so { $gold } gold of that gain is not paid.
event-insolvent = { $you ->
        [yes] You are
       *[no] { $who } is
    } { $gold } gold short, which costs { $points ->
        [0] no
       *[other] { $points }
    } VP.

## Terminal

text-heading = Round { $round } of { $rounds } · { WORD("phase", $phase) }
text-event =
    { $shown ->
        [yes] Event · { $card }
       *[no] Ellen shows you the event · { $card }
    }
text-card = { $name }: { $text }
text-gold = { $count } gold
text-points = { $count } VP
text-workers = { $count } workers
text-metal_shown = a metal shown
text-price =
    { $price ->
        [0] Placing is free.
       *[other] Placing costs { $price } gold.
    }
text-bag = In the bag:
text-parked = Waiting:
text-stock = At the market, with the price of one: { $cubes }
text-coming = To be produced: { $cubes }
text-first = (1st)
text-total = Total
text-column =
    .card = Card
    .cost = Cost
    .space = Space
    .builders = Builders
    .reward = Effect
    .player = Player
    .points = VP
    .gold = Gold
    .workers = Workers
text-move =
    .take = { $card } · { $cost }
    .pass = Pass: your free workers go to the wool mill
    .fire = Discard · { $card }
    .accept =
        Keep this draw ({ $you ->
            [yes] your builder
           *[no] { $who }
        })
    .reject = Put this builder back in the bag, once a round
    .place =
        { WORD("space", $space) } · { $remigius ->
            [yes] free, with Remigius
           *[no]
                { $price ->
                    [0] free
                   *[other] { $price } gold
                }
        }
    .park = Wait, and be placed for free after the others
    .protect = Take protection from the event
    .cube = Take { $cubes }
    .keep = Keep the card for later
    .buy = Buy { $cubes } for { $gold } gold
    .sell = Sell { $cubes } for { $gold } gold
    .leave = Leave the market
    .done = Finish building
    .drop = Give up { $cubes }
