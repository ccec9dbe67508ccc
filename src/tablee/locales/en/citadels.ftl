## Colours

colour-yellow = Noble
    .text = A noble district: earns the King or the Emperor 1 gold.
colour-blue = Religious
    .text = A religious district: earns the Bishop or the Abbot 1 gold.
colour-green = Trade
    .text = A trade district: earns the Merchant 1 gold.
colour-red = Military
    .text = A military district: earns the Warlord or the Diplomat 1 gold.
colour-purple = Special

## Characters

character-assassin = Assassin
    .the = the Assassin
    .of = of the Assassin
    .text = Name a character: it stays hidden and loses its turn.
character-witch = Witch
    .the = the Witch
    .of = of the Witch
    .text = After your action, bewitch a character and stop. Its holder takes only the action, then you finish the turn with its power. If nobody holds it, you play no more.
character-thief = Thief
    .the = the Thief
    .of = of the Thief
    .text = Name a character, other than rank 1 or its victim: when it is revealed, you take all its holder’s gold.
character-tax_collector = Tax Collector
    .the = the Tax Collector
    .of = of the Tax Collector
    .text = Any other player who builds pays you 1 gold at the end of that turn, if any is left. The Assassin pays when you are revealed.
character-magician = Magician
    .the = the Magician
    .of = of the Magician
    .text = Swap hands with another player, or put any number of cards under the deck and draw as many.
character-wizard = Wizard
    .the = the Wizard
    .of = of the Wizard
    .text = Look at another hand and take a card, to hold or to build at once on top of your usual build. You may build duplicates.
character-king = King
    .the = the King
    .of = of the King
    .text = Take the crown: you will pick first. Each noble district earns you 1 gold.
character-emperor = Emperor
    .the = the Emperor
    .of = of the Emperor
    .text = Give the crown to another player who does not hold it: they choose to pay you 1 gold or a card. Each noble district earns you 1 gold.
character-bishop = Bishop
    .the = the Bishop
    .of = of the Bishop
    .text = Your city is safe from the Warlord and the Diplomat. Each religious district earns you 1 gold.
character-abbot = Abbot
    .the = the Abbot
    .of = of the Abbot
    .text = The richest player gives you 1 gold, unless there is a tie or it is you. Each religious district earns you 1 gold.
character-merchant = Merchant
    .the = the Merchant
    .of = of the Merchant
    .text = Gain 1 extra gold. Each trade district earns you 1 gold.
character-alchemist = Alchemist
    .the = the Alchemist
    .of = of the Alchemist
    .text = At the end of your turn, get back the gold you paid to build. You must still have the full price.
character-architect = Architect
    .the = the Architect
    .of = of the Architect
    .text = Draw 2 extra cards. You may build up to 3 districts.
character-navigator = Navigator
    .the = the Navigator
    .of = of the Navigator
    .text = After your action, take 4 gold or 4 cards, which ends your turn. You cannot build.
character-warlord = Warlord
    .the = the Warlord
    .of = of the Warlord
    .text = At the end of your turn, you may destroy a district for its value less 1, except in a complete city. Each military district earns you 1 gold.
character-diplomat = Diplomat
    .the = the Diplomat
    .of = of the Diplomat
    .text = At the end of your turn, you may exchange one of your districts for another player’s, paying them the difference if you gain value. Each military district earns you 1 gold.
character-artist = Artist
    .the = the Artist
    .of = of the Artist
    .text = Decorate up to 2 of your districts with 1 gold each: it is worth 1 more. A district is decorated only once.
character-queen = Queen
    .the = the Queen
    .of = of the Queen
    .text = Gain 3 gold if you sit next to the King or the Emperor; at the end of the round if he was killed.

## Districts

district-manor = Manor
    .the = the Manor
    .a = a Manor
district-castle = Castle
    .the = the Castle
    .a = a Castle
district-palace = Palace
    .the = the Palace
    .a = a Palace
district-temple = Temple
    .the = the Temple
    .a = a Temple
district-church = Church
    .the = the Church
    .a = a Church
district-monastery = Monastery
    .the = the Monastery
    .a = a Monastery
district-cathedral = Cathedral
    .the = the Cathedral
    .a = a Cathedral
district-tavern = Tavern
    .the = the Tavern
    .a = a Tavern
district-trading_post = Trading Post
    .the = the Trading Post
    .a = a Trading Post
district-market = Market
    .the = the Market
    .a = a Market
district-docks = Docks
    .the = the Docks
    .a = the Docks
district-harbor = Harbor
    .the = the Harbor
    .a = a Harbor
district-town_hall = Town Hall
    .the = the Town Hall
    .a = a Town Hall
district-watchtower = Watchtower
    .the = the Watchtower
    .a = a Watchtower
district-prison = Prison
    .the = the Prison
    .a = a Prison
district-barracks = Barracks
    .the = the Barracks
    .a = a Barracks
district-fortress = Fortress
    .the = the Fortress
    .a = a Fortress
district-haunted_city = Haunted City
    .the = the Haunted City
    .a = the Haunted City
    .text = Scores as whichever colour suits you best, unless built in the last round.
district-keep = Keep
    .the = the Keep
    .a = a Keep
    .text = Neither the Warlord nor the Diplomat can take the Keep from you.
district-imperial_treasury = Imperial Treasury
    .the = the Imperial Treasury
    .a = the Imperial Treasury
    .text = Scores 1 point for each gold you hold.
district-map_room = Map Room
    .the = the Map Room
    .a = the Map Room
    .text = Scores 1 point for each card in your hand.
district-wishing_well = Wishing Well
    .the = the Wishing Well
    .a = the Wishing Well
    .text = Scores 1 point for each other purple district in your city.
district-laboratory = Laboratory
    .the = the Laboratory
    .a = the Laboratory
    .text = Once a turn, discard a card to gain 1 gold.
district-smithy = Smithy
    .the = the Smithy
    .a = the Smithy
    .text = Once a turn, pay 2 gold to draw 3 cards.
district-observatory = Observatory
    .the = the Observatory
    .a = the Observatory
    .text = When your action is to take cards, draw 3 instead of 2.
district-graveyard = Graveyard
    .the = the Graveyard
    .a = the Graveyard
    .text = When the Warlord destroys another district, you may pay 1 gold to take it into your hand, unless you are the Warlord.
district-library = Library
    .the = the Library
    .a = the Library
    .text = When your action is to take cards, keep 2 instead of 1.
district-school_of_magic = School of Magic
    .the = the School of Magic
    .a = the School of Magic
    .text = Counts as your character’s colour for income.
district-great_wall = Great Wall
    .the = the Great Wall
    .a = the Great Wall
    .text = Your other districts cost the Warlord and the Diplomat 1 more gold.
district-university = University
    .the = the University
    .a = the University
    .text = Scores 2 points more than its cost.
district-dragon_gate = Dragon Gate
    .the = the Dragon Gate
    .a = the Dragon Gate
    .text = Scores 2 points more than its cost.
district-lighthouse = Lighthouse
    .the = the Lighthouse
    .a = the Lighthouse
    .text = When you build it, take any one card from the deck, then shuffle the deck.
district-armory = Armory
    .the = the Armory
    .a = the Armory
    .text = In your turn, destroy it to destroy one district of another city, free. Neither city may be complete.
district-museum = Museum
    .the = the Museum
    .a = the Museum
    .text = Once a turn, put a card from your hand face down under it. Each scores 1 point.
district-poor_house = Poor House
    .the = the Poor House
    .a = the Poor House
    .text = If you end your turn with no gold, gain 1.
district-bell_tower = Bell Tower
    .the = the Bell Tower
    .a = the Bell Tower
    .text = When you build it, you may ring it: while it stands, every city is complete with one district fewer.
district-quarry = Quarry
    .the = the Quarry
    .a = the Quarry
    .text = You may build duplicates, up to two districts of each name.
district-factory = Factory
    .the = the Factory
    .a = the Factory
    .text = Other purple districts cost you 1 less gold to build.
district-park = Park
    .the = the Park
    .a = the Park
    .text = If you end your turn with no cards in hand, draw 2.
district-hospital = Hospital
    .the = the Hospital
    .a = the Hospital
    .text = If your character is killed, you still take your action, and nothing else.
district-throne_room = Throne Room
    .the = the Throne Room
    .a = the Throne Room
    .text = Gain 1 gold whenever the crown changes hands.
district-ball_room = Ball Room
    .the = the Ball Room
    .a = the Ball Room
    .text = While you hold the crown, the others thank you when called. Here it is said for them, so nobody loses a turn.

## Decisions

step-pick = pick a character
step-drop = drop a character, face down
step-turn = play your turn
step-keep = choose a card to keep
step-bewitch = bewitch a character
step-redraw = discard another card, or redraw
step-steal = take a card from that hand
step-stolen = build the card that you took, or hold it
step-crown = give the crown
step-give = pay the Emperor, in gold or with a card
step-destroy = destroy a district, or pass
step-claim = choose a district to take, or pass
step-offer = choose the district to give for it, or pass
step-graveyard = recover the destroyed district, or pass
step-lighthouse = take a card from the deck
step-bell_tower = ring the Bell Tower, or pass
step-laboratory = discard a card, or pass
step-museum = put a card under the Museum, or pass
step-armory = choose the district to blow up, or pass

## Refused set-ups

refusal-too_few_players = { WORD("character", $character, form: "The") } needs at least { $least } players, and this table has { $players }.
refusal-needs_rank_9 = { $players } players need a ninth character: the Artist or the Queen.
refusal-not_a_list = The option { $option } takes a list of districts, not { $value }.
refusal-too_many_copies =
    The list names { WORD("district", $district, form: "the") } too often: the game has { $copies ->
        [one] one copy
       *[other] { $copies } copies
    }.
refusal-unequal_lists = As many purple districts must leave as are added: { $added } to add, { $removed } to remove.
refusal-graveyard_must_leave = With the Diplomat, the Graveyard must be among the districts removed.

## Refused moves

refusal-wrong_step = For now, you must { WORD("step", $step) }.
refusal-not_in_packet = { WORD("character", $character, form: "The") } is not among the characters in your hand.
refusal-action_first = Take your action first: gold or cards.
refusal-action_taken = You have already taken your action this turn.
refusal-action_only = This turn has only your action: take gold or cards.
refusal-deck_empty = The deck is empty.
refusal-must_sail = The Navigator ends his turn by taking 4 gold or 4 cards.
refusal-not_in_hand = You have no { WORD("district", $district) } in your hand.
refusal-not_drawn = There is no { WORD("district", $district) } among the cards that you drew.
refusal-not_in_deck = There is no { WORD("district", $district) } in the deck.
refusal-not_in_that_hand = There is no { WORD("district", $district) } in that hand.
refusal-hand_empty = You have no cards in hand.
refusal-no_builds_left =
    { WORD("character", $character, form: "The") } { $limit ->
        [0] cannot build
        [one] may build only one district a turn
       *[other] may build only { $limit } districts a turn
    }.
refusal-duplicate = Your city already has { WORD("district", $district, form: "a") }, and duplicates are not allowed.
refusal-quarry_limit = Even with the Quarry, your city may have { WORD("district", $district, form: "the") } no more than twice.
refusal-too_dear = Building { WORD("district", $district, form: "the") } costs { $price } gold, and you have { $gold }.
refusal-income_taken = You have already taken your income this turn.
refusal-no_income = No district of your city earns { WORD("character", $character, form: "the") } any income.
refusal-power_used = You have already used the power { WORD("character", $character, form: "of") } this turn.
refusal-not_your_power = { WORD("character", $character, form: "The") } does not have that power.
refusal-not_in_your_city = Your city has no { WORD("district", $district) }.
refusal-not_in_city =
    That city has no { $decorated ->
        [yes] decorated
       *[other] undecorated
    } { WORD("district", $district) }.
refusal-district_used = { WORD("district", $district, form: "The") } may be used only once a turn.
refusal-smithy_too_dear = Using the Smithy costs { $price } gold, and you have { $gold }.
refusal-no_target = No other city has a district that could be destroyed.
refusal-not_yourself = You must choose another player.
refusal-not_in_cast = { WORD("character", $character, form: "The") } is not in this game.
refusal-rank_too_low = You must name a character above rank { $rank }, which { WORD("character", $character, form: "the") } is not.
refusal-face_up = { WORD("character", $character, form: "The") } lies face up: nobody holds that card.
refusal-victim_killed = { WORD("character", $character, form: "The") } was killed, and cannot be robbed.
refusal-victim_bewitched = { WORD("character", $character, form: "The") } is bewitched, and cannot be robbed.
refusal-nothing_to_see = That player has no cards in hand.
refusal-already_crowned = That player already holds the crown, which must change hands.
refusal-no_gold = That takes 1 gold, and you have none.
refusal-you_are_richest = No tithe: you have { $gold } gold, and nobody is richer.
refusal-tithe_tie = No tithe: the richest players are tied, at { $gold } gold.
refusal-city_complete = That city is complete, and cannot be touched.
refusal-own_city_complete = Your city is complete: no district may leave it.
refusal-bishop_protects = The Bishop protects that city until the end of the round.
refusal-own_city_protected = The Bishop protects your city, even from your own Diplomat.
refusal-keep_is_safe = The Keep is safe from this power.
refusal-destroy_too_dear = Destroying { WORD("district", $district, form: "the") } costs { $price } gold, and you have { $gold }.
refusal-exchange_too_dear = That exchange costs at least { $price } gold, and you have { $gold }.
refusal-nothing_to_offer = You have no district to give that this city lacks.
refusal-they_have_it = That city already has { WORD("district", $district, form: "a") }, and duplicates are not allowed.
refusal-already_decorated = { WORD("district", $district, form: "The") } is already decorated.

## Events

event-omitted = This game leaves out { WORD("district", $district, form: "a") }.
event-round_began =
    Round { $round }: { $you ->
        [yes] you hold
       *[other] { $who } holds
    } the crown.
event-face_up = { WORD("character", $character, form: "The") } is set aside, face up.
event-face_down = A character is set aside, face down.
event-picked =
    { $you ->
        [yes] You pick
       *[other] { $who } picks
    } { $character ->
        [none] a character
       *[other] { WORD("character", $character, form: "the") }
    }.
event-dropped =
    { $you ->
        [yes] You drop
       *[other] { $who } drops
    } { $character ->
        [none] a character
       *[other] { WORD("character", $character, form: "the") }
    }, face down.
event-silent = { WORD("character", $character, form: "The") } is called: nobody answers.
event-called =
    { $you ->
        [yes] You reveal
       *[other] { $who } reveals
    } { WORD("character", $character, form: "the") }{ $part ->
        [hospital] , whose action the Hospital saves.
        [bewitched] , under the Witch’s spell.
       *[other] .
    }
event-thanked =
    { $you ->
        [yes] You bow
       *[other] { $who } bows
    }: “Thank you, Your Excellency.”
event-killed =
    { $you ->
        [yes] You kill
       *[other] { $who } kills
    } { WORD("character", $character, form: "the") }.
event-marked =
    { $you ->
        [yes] You set
       *[other] { $who } sets
    } out to rob { WORD("character", $character, form: "the") }.
event-bewitched =
    { $you ->
        [yes] You bewitch
       *[other] { $who } bewitches
    } { WORD("character", $character, form: "the") }.
event-robbed =
    { $you ->
        [yes] You rob
       *[other] { $who } robs
    } { $atYou ->
        [yes] you
       *[other] { $whom }
    }{ $gold ->
        [0] , but the purse is empty.
       *[other] { " " }of { $gold } gold.
    }
event-resumed =
    As the Witch, { $you ->
        [yes] you take
       *[other] { $who } takes
    } over the turn { WORD("character", $character, form: "of") }.
event-crowned =
    { $you ->
        [yes] You receive
       *[other] { $who } receives
    } the crown.
event-protected =
    The Bishop protects { $you ->
        [yes] your
       *[other] { $who }’s
    } city.
event-gained =
    { $you ->
        [yes] You gain
       *[other] { $who } gains
    } { $gold } gold{ $source ->
        [action] .
        [income] { " " }in income.
        [merchant] { " " }as the Merchant.
        [navigator] { " " }as the Navigator.
        [alchemist] { " " }back as the Alchemist.
        [queen] { " " }as the Queen.
        [laboratory] { " " }from the Laboratory.
        [poor_house] { " " }from the Poor House.
       *[other] { " " }from the Throne Room.
    }
event-paid =
    { $you ->
        [yes] You pay
       *[other] { $who } pays
    } { $atYou ->
        [yes] you
       *[other] { $whom }
    } { $gold } gold { $reason ->
        [tax] in tax
        [tithe] as a tithe
       *[other] for the crown
    }.
event-drew =
    { $you ->
        [yes] You draw
       *[other] { $who } draws
    } { $count ->
        [one] 1 card
       *[other] { $count } cards
    }{ $source ->
        [architect] { " " }as the Architect.
        [navigator] { " " }as the Navigator.
        [smithy] { " " }at the Smithy, for 2 gold.
        [park] { " " }from the Park.
       *[other] .
    }
event-kept =
    { $you ->
        [yes] You keep
       *[other] { $who } keeps
    } { $district ->
        [none] a card
       *[other] { WORD("district", $district, form: "a") }
    }.
event-discarded =
    { $you ->
        [yes] You put
       *[other] { $who } puts
    } { $district ->
        [none] a card
       *[other] { WORD("district", $district, form: "a") }
    } under the deck.
event-exhibited =
    { $you ->
        [yes] You put
       *[other] { $who } puts
    } { $district ->
        [none] a card
       *[other] { WORD("district", $district, form: "a") }
    } under the Museum.
event-searched =
    With the Lighthouse, { $you ->
        [yes] you take
       *[other] { $who } takes
    } { $district ->
        [none] a card
       *[other] { WORD("district", $district, form: "a") }
    } from the deck.
event-built =
    { $you ->
        [yes] You build
       *[other] { $who } builds
    } { WORD("district", $district, form: "a") } for { $price } gold.
event-swapped =
    { $you ->
        [yes] You swap
       *[other] { $who } swaps
    } hands with { $atYou ->
        [yes] you
       *[other] { $whom }
    }: { $gave ->
        [one] 1 card
       *[other] { $gave } cards
    } for { $took }.
event-looked =
    { $you ->
        [yes] You look
       *[other] { $who } looks
    } at { $atYou ->
        [yes] your
       *[other] { $whom }’s
    } hand.
event-stole =
    { $you ->
        [yes] You take
       *[other] { $who } takes
    } { $district ->
        [none] a card
       *[other] { WORD("district", $district, form: "a") }
    } from { $atYou ->
        [yes] you
       *[other] { $whom }
    }.
event-gave =
    { $you ->
        [yes] You give
       *[other] { $who } gives
    } { $atYou ->
        [yes] you
       *[other] { $whom }
    } { $district ->
        [none] a card
       *[other] { WORD("district", $district, form: "a") }
    } for the crown.
event-destroyed =
    { $you ->
        [yes] You destroy
       *[other] { $who } destroys
    } { $atYou ->
        [yes] your
       *[other] { $whom }’s
    } { WORD("district", $district) }{ $by ->
        [armory] , by blowing up the Armory.
       *[other] { $price ->
            [0] , for free.
           *[other] { " " }for { $price } gold.
        }
    }
event-recovered =
    With the Graveyard, { $you ->
        [yes] you recover
       *[other] { $who } recovers
    } { WORD("district", $district, form: "the") } for 1 gold.
event-decorated =
    { $you ->
        [yes] You decorate
       *[other] { $who } decorates
    } { WORD("district", $district, form: "the") }.
event-exchanged =
    { $you ->
        [yes] You take
       *[other] { $who } takes
    } { WORD("district", $taken, form: "the") } from { $atYou ->
        [yes] you
       *[other] { $whom }
    }, for { WORD("district", $given, form: "the") }{ $price ->
        [0] .
       *[other] { " " }and { $price } gold.
    }
event-rang =
    { $you ->
        [yes] You ring
       *[other] { $who } rings
    } the Bell Tower: { $size } districts now complete a city.
event-bell_fell = The Bell Tower has fallen: a city needs { $size } districts again.
event-completed =
    { $you ->
        [yes] You complete your
       *[other] { $who } completes their
    } city{ $first ->
        [yes] { " " }first: this is the last round.
       *[other] .
    }
event-passed =
    { $step ->
        [stolen] { $you ->
            [yes] You hold
           *[other] { $who } holds
        } on to the card
        [destroy] { $you ->
            [yes] You destroy
           *[other] { $who } destroys
        } nothing
        [claim] { $you ->
            [yes] You exchange
           *[other] { $who } exchanges
        } nothing
        [offer] { $you ->
            [yes] You exchange
           *[other] { $who } exchanges
        } nothing
       *[other] { $you ->
            [yes] You leave
           *[other] { $who } leaves
        } { WORD("district", $step, form: "the") } unused
    }.
event-unmasked =
    { $you ->
        [yes] You
       *[other] { $who }
    } had picked { WORD("character", $character, form: "the") }, the Assassin’s victim.
event-ended = The game ends with round { $round }.

## Terminal

terminal-heading =
    Round { $round } · { $deck ->
        [one] 1 card
       *[other] { $deck } cards
    } in the deck{ $last ->
        [yes] { " " }· last round
       *[other] { "" }
    }
terminal-player = Player
terminal-gold = Gold
terminal-cards = Hand
terminal-score = Pts
terminal-city = City
terminal-crown = crown
terminal-protected = protected
terminal-face_up = face up
terminal-silent = no answer
terminal-playing = playing
terminal-killed = killed
terminal-robbed = robbed
terminal-bewitched = bewitched
terminal-hand = Your hand:
terminal-drawn = Drawn:
terminal-shown = You are looking at:
terminal-passed_on = You passed on: { $characters }
terminal-seen = Seen in hand:
terminal-museum =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    } under the Museum
terminal-prompt = Your move: { WORD("step", $step) }.
move-pick = Pick { WORD("character", $character, form: "the") }
move-drop = Drop { WORD("character", $character, form: "the") }
move-kill = Kill { WORD("character", $character, form: "the") }
move-rob = Rob { WORD("character", $character, form: "the") }
move-bewitch = Bewitch { WORD("character", $character, form: "the") }
move-take =
    { $what ->
        [gold] Take 2 gold
       *[other] Draw cards
    }
move-sail =
    { $what ->
        [gold] Take 4 gold
       *[other] Draw 4 cards
    } and end the turn
move-keep = Keep { WORD("district", $district, form: "the") } ({ $cost })
move-build = Build { WORD("district", $district, form: "the") } ({ $cost })
move-discard =
    { $step ->
        [museum] Put { WORD("district", $district, form: "the") } under the Museum
       *[other] Discard { WORD("district", $district, form: "the") }
    }
move-steal = Take { WORD("district", $district, form: "the") } ({ $cost })
move-give =
    Give { $what ->
        [gold] 1 gold
       *[other] { WORD("district", $district, form: "the") }
    }
move-decorate = Decorate { WORD("district", $district, form: "the") }
move-use = Use { WORD("district", $district, form: "the") }
move-swap = Swap hands with { $whom }
move-look = Look at { $whom }’s hand
move-crown = Give the crown to { $whom }
move-destroy = Destroy { $whom }’s { WORD("district", $district) } ({ $cost })
move-claim = Take { $whom }’s { WORD("district", $district) } ({ $cost })
move-offer = Give { WORD("district", $district, form: "the") } ({ $cost }) in exchange
move-income = Take your income
move-tithe = Take the tithe
move-redraw = Redraw
move-recover = Recover the district for 1 gold
move-ring = Ring the Bell Tower
move-pass =
    { $step ->
        [stolen] Hold the card
       *[other] Pass
    }
move-end = End the turn
