## The table

round = Round { $round }
in-round = in round { $round }
progress = Round { $round } · { $built }/{ $size } districts
last-round = Last round
cast = Characters
cast-and-deck = Characters and deck
cast-open = See the characters and the deck
cast-choose = Choose among the characters
cities = Cities
dock = Your side of the table
deck = The deck
deck-count = Deck: { $count }
deck-summary =
    { $count ->
        [0] The deck is empty.
        [one] The deck holds <b>1 card</b>.
       *[other] The deck holds <b>{ $count } cards</b>.
    } { $under ->
        [0] { "" }
        [one] One was put under it, and comes last.
       *[other] { $under } were put under it, and come last.
    }
deck-added = Added for this game
deck-omitted = Left out of this game
known-under-deck = Seen going under the deck, in order
known-in-hand = Known to be in hand
known-in-museum = Known to be under the Museum
hand-of =
    { $you ->
        [yes] Your hand
       *[other] { $who }’s hand
    }
hand-empty = No cards in hand
hands-are-secret = You are watching: hands stay secret.
gold-count = { $gold } gold
gold-left = { $gold } afterwards
has-picked = Has picked a character
city-summary =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }, { $gold } gold, { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    } in hand, { $built } of { $size } districts.{ $crowned ->
        [yes] { " " }Holds the crown.
       *[other] { "" }
    }{ $protected ->
        [yes] { " " }Protected by the Bishop.
       *[other] { "" }
    }{ $complete ->
        [none] { "" }
       *[other] { " " }The city is complete.
    }
city-label = { $name }: { $summary }
city-roles = This round: { $names }.
city-choose = Choose a glowing district.

## Cards

card-rank = rank { $rank }
card-figures =
    { WORD("colour", $colour) }, cost { $cost }{ $decorated ->
        [yes] , decorated (+1)
       *[other] { "" }
    }
museum-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    } under it
price =
    { $price ->
        [0] Free
       *[other] { $least ->
            [yes] { $price }+ gold
           *[other] { $price } gold
        }
    }
points-in-full =
    { $points } { $points ->
        [one] point
       *[other] points
    }
points-short = { $points } pts
points-count =
    { $points } { $points ->
        [one] pt
       *[other] pts
    }
claimed = Wanted
leaving = Leaves
would-earn = Income +{ $gold }
remark-built = Already built
remark-held = Already held
remark-new_colour = New colour
refused-duplicate = Built
refused-quarry_limit = Built twice
refused-too_dear = { $missing } gold short
    .short = Too dear

# On a small card, these names break between two syllables.
label-monastery = Monas{"\u00AD"}tery
label-cathedral = Cathe{"\u00AD"}dral
label-watchtower = Watch{"\u00AD"}tower
label-laboratory = Labora{"\u00AD"}tory
label-observatory = Observa{"\u00AD"}tory
label-library = { district-library }
label-lighthouse = Light{"\u00AD"}house
label-factory = { district-factory }

blurb-assassin = Kills a character, who loses the turn
blurb-witch = Takes over another character’s turn
blurb-thief = Takes all of a character’s gold
blurb-tax_collector = Takes 1 gold from whoever builds
blurb-magician = Swaps hands, or replaces cards
blurb-wizard = Takes a card from a rival’s hand
blurb-king = Takes the crown, and picks first
blurb-emperor = Gives the crown away, for a gift
blurb-bishop = Keeps your city safe from attack
blurb-abbot = Takes 1 gold from the richest
blurb-merchant = Gains 1 extra gold
blurb-alchemist = Gets back what building cost
blurb-architect = 2 more cards, and up to 3 builds
blurb-navigator = 4 gold or 4 cards, but cannot build
blurb-warlord = Destroys a district, for its value less 1
blurb-diplomat = Exchanges a district with a rival
blurb-artist = Decorates up to 2 districts
blurb-queen = Gains 3 gold if next to rank 4

# At a table, a card names only the characters of that game.
in-cast-colour-yellow = A noble district: earns { WORD("character", $rank4, form: "the") } 1 gold.
in-cast-colour-blue = A religious district: earns { WORD("character", $rank5, form: "the") } 1 gold.
in-cast-colour-red = A military district: earns { WORD("character", $rank8, form: "the") } 1 gold.
in-cast-district-keep = Safe from { WORD("character", $rank8, form: "the") }.
in-cast-district-great_wall = Your other districts cost { WORD("character", $rank8, form: "the") } 1 more gold.
in-cast-character-bishop = Your city is safe from { WORD("character", $rank8, form: "the") }. Each religious district earns you 1 gold.
in-cast-character-queen = Gain 3 gold if you sit next to { WORD("character", $rank4, form: "the") }; at the end of the round if he was killed.

## What is known of a character. A phone has room for six letters.

role-face_up = Set aside
    .short = Out
role-waiting = To come
    .short = { "" }
role-silent = No answer
    .short = { "" }
role-playing =
    { $you ->
        [yes] Your turn
       *[other] { $who } plays
    }
    .short = Plays
role-played = { $who }
    .short = { "" }
role-held =
    { $you ->
        [yes] Yours, in secret
       *[other] { $who }, in secret
    }
    .short =
        { $you ->
            [yes] You
           *[other] { "" }
        }
role-killed = Killed
    .short = Dead
role-robbed = Thief’s target
    .short = Target
role-bewitched = Bewitched
    .short = Spell
role-in_packet = On offer
    .short = { "" }
role-passed = Left to others
    .short = Left
role-for_last = Left to the last
    .short = Left
role-face_down = Face down
    .short = Hidden
role-taken = Gone since
    .short = Taken?
role-unseen = Taken or hidden
    .short = Taken?

herald-yours = That is your character.
herald-killed = Murder!
herald-marked = A thief is about
herald-bewitched = A spell is cast
herald-robbed = Stop, thief!
herald-destroyed = In ruins!
herald-exchanged = A forced exchange
herald-completed = A city is complete

## The draft, and cards to decide on

draft-pick =
    { $you ->
        [yes] Pick your character
       *[other] { $who } is picking
    }
draft-drop =
    { $you ->
        [yes] Set one aside, face down
       *[other] { $who } is setting one aside
    }
draft-yours =
    { $count ->
        [one] Your character
       *[other] Your characters
    }
in-play = The characters in play this round.
absent-face_up = Face up, so out of play: { $names }.
absent-face_down = Face down, so nobody’s: { $names }.
absent-for_last = Face down, for the last to pick: { $names }.
absent-unseen = Already taken, or face down: { $names }.
passed-on = You left to the next players: { $names }.
tray-keep =
    { $asked ->
        [yes]
            { $left ->
                [one] Keep one card
               *[other] Keep { $left } cards
            }
       *[other] The cards drawn
    }
tray-steal = { $who }’s hand
tray-stolen = The card you took
tray-lighthouse =
    The deck: { $choices } { $choices ->
        [one] district
       *[other] districts
    } to choose from
tray-graveyard =
    { $own ->
        [yes] Your district, in ruins
       *[other] { $who }’s district, in ruins
    }
tray-bell_tower =
    { $asked ->
        [yes] Ring the Bell Tower?
       *[other] The Bell Tower may ring
    }

## The turn

turn-title =
    { $part ->
        [resumed] The Witch as { WORD("character", $character, form: "the") }
        [bewitched] { WORD("character", $character) }, bewitched
        [hospital] { WORD("character", $character) }, in Hospital
       *[other] { $you ->
            [yes] Your turn
           *[other] { $who }’s turn
        }
    }
turn-power = { WORD("character", $character) } · { WORD("blurb", $character) }
turn-action =
    { $acted ->
        [yes] Action taken
       *[other] { $alone ->
            [yes] Action only
           *[other] Action
        }
    }
turn-builds =
    { $count ->
        [0] { $built ->
            [0] No build
           *[other] Built
        }
        [one] 1 build
       *[other] { $count } builds
    }
turn-taxed = +1 in tax

power-take-gold = Take gold
    .detail = +{ $gold } gold
power-take-cards = Draw cards
    .detail =
        { $cards ->
            [0] Empty deck
           *[other] Draw { $cards }, keep { $kept }
        }
power-income = Income
    .detail = +{ $gold } gold
    .raised = +{ $gold } now, +{ $raised } once built
power-tithe = Tithe
    .detail =
        { $refused ->
            [yes] Nobody pays
           *[other] 1 gold from { $who }
        }
power-sail-gold = Sail for gold
    .detail = +{ $gold } gold, and end
power-sail-cards = Sail for cards
    .detail = Draw { $cards }, and end
power-give-gold = Give 1 gold
    .detail = Keep your cards
power-kill = Kill
    .detail = Name a character
    .title = Who is your victim?
power-rob = Rob
    .detail = Name a character
    .title = Who will you rob?
power-bewitch = Bewitch
    .detail = Name a character
    .title = Who will you bewitch?
power-swap = Swap hands
    .detail = With a player
power-discard = Replace cards
    .detail = From the deck
power-look = Take a card
    .detail = From a rival’s hand
power-decorate = Decorate
    .detail = 1 gold each, { $left } left
power-end =
    { $leads_to ->
        [claim] Exchange
       *[other] Destroy
    }
    .detail = As your turn ends
power-use-laboratory = Laboratory
    .detail = A card for 1 gold
power-use-smithy = Smithy
    .detail = 2 gold for 3 cards
power-use-museum = Museum
    .detail = A card for 1 point
power-use-armory = Armory
    .detail = Blow up a district

## What to do now

ask-pick =
    { $round ->
        [1] <b>Select a character</b> to read about it. A city of { $size } districts brings the game to its end.
       *[other] <b>Your turn to pick</b> a character.
    }
ask-drop = <b>Set a character aside.</b> Nobody will play it this round.
ask-action =
    { $part ->
        [bewitched] <b>You are bewitched:</b> take gold or cards, and that is all.
        [hospital] <b>You were killed,</b> but the Hospital saves your action: gold or cards.
        [witch] <b>Your turn, Witch:</b> take gold or cards, then cast your spell.
       *[other] <b>Your turn, { WORD("character", $character) }:</b> take gold or draw cards.
    }
ask-build =
    { $part ->
        [resumed] <b>You play as { WORD("character", $character, form: "the") }:</b>
       *[other] <b>Your turn:</b>
    } choose a glowing card to build.
ask-end =
    { $unused ->
        [income] <b>Take your income,</b> and you can afford to build.
        [tithe] <b>Take the tithe</b> and all you are owed, and you can afford to build.
        [swap] <b>Nothing in hand to build:</b> swap hands with a rival.
        [discard] <b>Nothing in hand to build:</b> replace your cards.
        [decorate] <b>Your last turn:</b> decorate a district, for 1 point.
        [use] <b>Your last turn:</b> put a card under the Museum, for 1 point.
        [kill] <b>Name your victim,</b> or end your turn.
        [rob] <b>Name a character to rob,</b> or end your turn.
        [look] <b>Take a card</b> from a rival, or end your turn.
       *[other] { $part ->
            [resumed] <b>You play as { WORD("character", $character, form: "the") },</b> with nothing to build.
           *[other] <b>Nothing more to build:</b> you can end your turn.
        }
    }
ask-sail = <b>Set sail,</b> for gold or for cards. That ends your turn.
ask-keep = <b>Choose a card to keep.</b> What you leave goes under the deck.
ask-bewitch = <b>Bewitch a character:</b> you will finish its turn, if somebody holds it.
ask-swap = <b>Choose a city</b> to swap hands with its player.
ask-look = <b>Choose a city</b> to look at its player’s hand.
ask-discard =
    { $chosen ->
        [0] <b>Choose the cards</b> you want to replace.
        [one] <b>1 card</b> goes under the deck, and you draw another.
       *[other] <b>{ $chosen } cards</b> go under the deck, and you draw as many.
    }
ask-decorate = <b>Choose one of your districts</b> to decorate it.
ask-steal = <b>Choose a card</b> to take from { $who }.
ask-stolen = <b>Hold it,</b> or build it now as an extra.
ask-crown = <b>Choose a city</b> to give its player the crown.
ask-give = <b>The Emperor crowns you.</b> You owe him 1 gold or a card from your hand.
ask-destroy =
    { $rivals ->
        [yes] <b>Choose a district</b> to destroy, at the price shown.
       *[other] <b>No rival district</b> is within your reach.
    }
ask-claim = <b>Choose the district</b> you want from a rival.
ask-offer = <b>Choose one of your districts</b> to trade for { WORD("district", $other, form: "the") }.
ask-graveyard =
    { $own ->
        [yes] <loss>The Warlord destroyed your { WORD("district", $other) }.</loss> Buy the card back
       *[other] <b>Graveyard:</b> take it in hand
    } for { $price } gold?
ask-lighthouse = <b>Lighthouse:</b> choose the card you want.
ask-bell_tower = If it rings, every city needs <b>one district fewer</b>.
ask-laboratory = <b>Laboratory:</b> choose a card to trade for 1 gold.
ask-museum = <b>Museum:</b> choose a card to put under it.
ask-armory = <b>Armory:</b> choose the district that goes up with it.

yours-killed = <loss>The Assassin has cost you a turn.</loss>
yours-robbed = <loss>The Thief lies in wait for you.</loss>
yours-bewitched = <loss>You are bewitched.</loss>
waiting-pick = <b>{ $who }</b> is picking a character…
waiting-drop = <b>{ $who }</b> is setting a character aside…
waiting-give = <b>{ $who }</b> is choosing a gift for the Emperor…
waiting-graveyard = <b>{ $who }</b> may use the Graveyard…
waiting-turn =
    { $part ->
        [resumed] <b>{ $who }</b>, the Witch, is playing as { WORD("character", $character, form: "the") }…
       *[other] <b>{ $who }</b> is playing { WORD("character", $character, form: "the") }…
    }

## What has befallen you since your last decision

news-robbed =
    { $atYou ->
        [yes] <loss>{ $who } robbed you of { $gold } gold.</loss>
       *[other] { $gold ->
            [0] { $whom } had nothing to steal.
           *[other] <gain>You robbed { $whom } of { $gold } gold.</gain>
        }
    }
news-paid =
    <loss>{ $whom } took { $gold } gold from you { $reason ->
        [tax] in tax
       *[tithe] as a tithe
    }.</loss>
news-collected = <gain>You collected { $gold } gold in tax.</gain>
news-swapped = <loss>{ $who } swapped hands with you.</loss>
news-stole = <loss>{ $who } took your { WORD("district", $district) } card.</loss>
news-destroyed = <loss>{ $who } destroyed your { WORD("district", $district) }.</loss>
news-exchanged =
    <loss>{ $who } took your { WORD("district", $taken) }, for { WORD("district", $given, form: "the") }{ $price ->
        [0] { "" }
       *[other] { " " }and { $price } gold
    }.</loss>
news-unmasked =
    { $you ->
        [yes] <loss>The Assassin cost you a turn.</loss>
       *[other] <gain>Your Assassin struck { $who }.</gain>
    }
news-missed = You missed: nobody held { WORD("character", $character, form: "the") }.

## What a choice will do

confirm-pick = You will play as <b>{ WORD("character", $what, form: "the") }</b>.
confirm-drop = <b>{ WORD("character", $what, form: "The") }</b> will sit this round out.
confirm-kill = Whoever holds <b>{ WORD("character", $what, form: "the") }</b> loses the turn.
confirm-rob = Whoever holds <b>{ WORD("character", $what, form: "the") }</b> gives you all their gold.
confirm-bewitch = You will finish the turn <b>{ WORD("character", $what, form: "of") }</b>.
confirm-keep = <b>{ WORD("district", $what, form: "The") }</b> joins your hand.
confirm-steal = You take <b>{ WORD("district", $what, form: "the") }</b> from { $who }.
confirm-build =
    { $completes ->
        [yes] For { $price } gold, this <b>completes your city</b>: <gain>+{ $points } points</gain>.
       *[other] You pay <b>{ $price } of your { $purse } gold</b>, and score <gain>{ $change }</gain>.
    }
confirm-swap =
    You give { $held ->
        [one] 1 card
       *[other] { $held } cards
    }, and take <b>{ $count }</b> from { $who }.
confirm-look =
    { $who } holds <b>{ $count ->
        [one] 1 card
       *[other] { $count } cards
    }</b>.
confirm-crown = <b>{ $who }</b> will pick first, and owes you a gift.
confirm-give = The Emperor takes <b>{ WORD("district", $what, form: "the") }</b>.
confirm-discard =
    { $step ->
        [museum] It will be worth <gain>1 point</gain> there.
       *[other] It goes under the deck, for <gain>1 gold</gain>.
    }
confirm-decorate = For { $price } gold, it is worth <gain>1 point more</gain>.
confirm-use =
    You pay { $price } gold, and draw <b>{ $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }</b>.
confirm-destroy =
    { $own ->
        [yes] <loss>In your own city,</loss> for { $price } gold.
       *[other] In <b>{ $who }</b>’s city, { $step ->
            [armory] for your Armory.
           *[other] { $price ->
                [0] for free.
               *[other] for { $price } gold.
            }
        }
    }
confirm-offer =
    You get <b>{ WORD("district", $other, form: "the") }</b>{ $price ->
        [0] , and pay nothing.
       *[other] , and pay { $who } { $price } gold.
    }

## Before a move that gives something up for nothing

caution-could_build = You can still build <b>{ WORD("district", $district, form: "the") }</b>, for <gain>{ points-in-full }</gain>.
    .title = End without building?
    .go = End anyway
caution-collect_and_build =
    { $tithe ->
        [yes] With the tithe and all that you are owed
       *[other] With your income
    }, you can still build <b>{ WORD("district", $district, form: "the") }</b>, for <gain>{ points-in-full }</gain>.
    .title = End without building?
    .go = End anyway
caution-unused_power =
    { $verb ->
        [kill] You have <b>named no victim</b>.
        [rob] You have named <b>nobody to rob</b>.
        [look] You can still <b>take a card</b> from a rival.
        [discard] Your city already has every card in your hand, and you can <b>replace them</b>.
       *[swap] { $cards ->
            [0] Your hand is empty
           *[other] Your city already has every card in your hand
        }, and you can <b>swap hands</b> with a rival.
    }
    .title = End without using your power?
    .go = End anyway
caution-last_points =
    This is your last turn, and you can still { $verb ->
        [decorate] <b>decorate a district</b>, for 1 point.
        [use] <b>put a card under the Museum</b>, for 1 point.
        [claim] <b>gain points</b> by an exchange.
       *[destroy] <b>destroy a rival’s district</b>.
    }
    .title = Pass up the chance?
    .go = Pass it up
caution-free_target = You can destroy { $who }’s { WORD("district", $district) } <b>for free</b>.
    .title = Destroy nothing?
    .go = Spare everyone
caution-tithe_first = Once you have this gold, { $who } will no longer be the richest. <b>Take the tithe first:</b> it costs you nothing.
    .title = Give up the tithe?
    .go = Give it up
caution-own_character =
    <b>You hold { WORD("character", $character, form: "the") } yourself:</b> { $verb ->
        [kill] you would lose your second turn.
        [rob] robbing yourself earns nothing.
       *[bewitch] your spell would take no rival’s turn.
    }
    .title = Name your own character?
    .go = { caution-naming } anyway
caution-unheld_character = <b>Nobody holds { WORD("character", $character, form: "the") }:</b> you know that this card lies face down.
    .title = Name a character who is out?
    .go = { caution-naming } anyway
caution-naming =
    { $verb ->
        [kill] Kill
        [rob] Rob
       *[bewitch] Bewitch
    }
caution-own_district = You are about to destroy <b>your own { WORD("district", $district) }</b>, and lose its points.
    .title = Destroy in your own city?
    .go = Destroy anyway
caution-no_cards_to_take = { $who } has <b>no cards</b>, so you will get nothing.
    .title = Swap for an empty hand?
    .go = Swap anyway
caution-no_cards_to_draw = <b>The deck is empty,</b> so you will get no cards.
    .title = Give up the gold?
    .go = Give it up

## When the table plays your only move for you

forced-deck_empty = The deck is empty, so your action is to take { $gold } gold.
forced-one_heir = The crown can neither come to you nor stay where it is, so you give it to { $whom }.
forced-no_card_to_give = { $whom } crowns you. You have no card to give in return, so you pay 1 gold.

## Moves: on a button, and in full for a hint

cancel-choice = Cancel
do-pick = Pick { WORD("character", $what, form: "the") }
do-drop = Set { WORD("character", $what, form: "the") } aside
do-kill = Kill { WORD("character", $what, form: "the") }
do-rob = Rob { WORD("character", $what, form: "the") }
do-bewitch = Bewitch { WORD("character", $what, form: "the") }
do-take =
    { $what ->
        [gold] Take gold
       *[other] Draw cards
    }
do-sail =
    { $what ->
        [gold] Sail for gold
       *[other] Sail for cards
    }
do-keep = Keep { WORD("district", $what, form: "the") }
do-build = Build { WORD("district", $what, form: "the") }
do-steal = Take { WORD("district", $what, form: "the") }
do-discard =
    { $step ->
        [museum] Exhibit
       *[other] Discard
    } { WORD("district", $what, form: "the") }
do-give =
    Give { $what ->
        [gold] 1 gold
       *[other] { WORD("district", $what, form: "the") }
    }
do-decorate = Decorate { WORD("district", $what, form: "the") }
do-use = Use { WORD("district", $what, form: "the") }
do-swap = Swap hands
    .whole = Swap hands with { $who }
do-look = Look at the hand
    .whole = Look at { $who }’s hand
do-crown = Give the crown
    .whole = Give the crown to { $who }
do-destroy = Destroy { WORD("district", $what, form: "the") }
    .whole = Destroy { $who }’s { WORD("district", $what) }
do-claim = Ask for { WORD("district", $what, form: "the") }
    .whole = Ask for { $who }’s { WORD("district", $what) }
do-offer = Give { WORD("district", $what, form: "the") }
    .whole = Give { WORD("district", $what, form: "the") } in exchange
do-income = Take the income
do-tithe = Take the tithe
do-redraw = Replace
    .whole = Draw the new cards
do-recover = Recover
    .whole = Recover the district with the Graveyard
do-ring = Ring
    .whole = Ring the Bell Tower
do-pass =
    { $step ->
        [stolen] Hold
        [destroy] Destroy nothing
        [claim] No exchange
        [offer] No exchange
       *[other] Pass
    }
do-end =
    { $leads_to ->
        [destroy] End, then destroy
        [claim] End, then exchange
       *[other] End turn
    }

## The first time that a decision comes up

explain-pick = The aim is to build the finest city. Pick a character in secret for this round: its power is yours, and its number says when you play.
explain-drop = With two players, you also set a character aside, face down. Your rival cannot pick it, and does not know which one you kept.
explain-action = A turn starts with one action: take 2 gold, or draw cards and keep one. You can build afterwards.
explain-build = To build, choose a glowing card in your hand, then confirm. Its number is both its price and the points it scores.
explain-end = When there is nothing left that you want to do, end your turn. Any income that you forgot is paid anyway.
explain-sail = The Navigator cannot build. Instead, his turn ends with 4 more gold or 4 more cards.
explain-keep = Keep the card that suits you best. A city cannot hold the same district twice, and all five colours earn 3 points.
explain-kill = As the Assassin you name a character, not a player. If somebody holds it, they lose their turn. You may also build.
explain-rob = As the Thief you name a character, not a player. When it is revealed, you take all its holder’s gold. You may also build.
explain-bewitch = Name a character. If somebody holds it, they take only their action, and you finish the turn with its power. If nobody does, your round is over.
explain-swap = The Magician may swap hands with any player, or replace some cards from the deck: one or the other, before or after building.
explain-redraw = Choose any more cards to put under the deck, then draw as many as you gave up.
explain-look = The Wizard looks at one rival’s hand and takes a card from it, on top of the usual build.
explain-steal = This is your rival’s hand. Take one card: you may then build it at once, or hold it.
explain-stolen = Building this card now does not use up your usual build. If you hold it, it joins your hand.
explain-decorate = The Artist may put 1 gold on one or two districts. Each is then worth 1 point more, and costs more to destroy.
explain-crown = The Emperor must give the crown to somebody new. That player picks first in the next round, and gives you 1 gold or a card.
explain-give = The crown lets you pick first in the next round. In return, choose what the Emperor gets: 1 gold, or a card from your hand.
explain-destroy = The Warlord may destroy one district, for the price that it shows. A Keep, the Bishop’s city and complete cities are safe.
explain-claim = The Diplomat may exchange a district. Choose the one that you want, then the one that you give. You pay any difference in value.
explain-offer = Choose which of your districts goes in exchange. Each shows what the deal would cost you.
explain-graveyard = The Warlord has destroyed a district. Your Graveyard lets you buy its card, to build it later.
explain-lighthouse = The Lighthouse shows you the whole deck. Take any one card; the deck is then shuffled.
explain-bell_tower = Ringing it makes every city complete with one district fewer, yours and your rivals’. This is your only chance.
explain-laboratory = The Laboratory turns a card from your hand into 1 gold, once a turn.
explain-museum = Each card under the Museum is worth 1 point, for as long as the Museum is yours.
explain-armory = The Armory destroys itself and one district of another city, for free. Only complete cities are safe.

## In the log, under the round's heading

event-round_began-brief =
    { $you ->
        [yes] You hold the crown, and pick
       *[other] { $who } holds the crown, and picks
    } first.
event-silent-brief = { WORD("character", $character, form: "The") } does not answer.

## The score

score-districts = Districts
    .detail =
        { $count ->
            [one] 1 district
           *[other] { $count } districts
        }{ $decorated ->
            [0] { "" }
           *[other] , { $decorated } decorated
        }
score-colours = Five colours
    .detail = One district of each colour
score-completion = Complete city
    .detail =
        { $complete ->
            [first] The first to be finished
           *[other] Finished after the first
        }
tie-values = Tied at { $points } points: { $who } wins on the value of districts, { $own } against { $others }.
tie-gold = Tied at { $points } points, with districts of equal value: { $who } wins on gold, { $own } against { $others }.
tie-shared = Tied at { $points } points, with districts of equal value and as much gold: the win is shared.

## Options

option-cards = Cards
preset-base = Base game
    .help = The classic characters: best for a first game.
preset-dark_city = La Cité sombre
    .help = The expansion’s characters, and all its districts.
preset-surprise = Surprise me
    .help = A random mix of both boxes.
    .again = Draw another mix
preset-free = Free choice
    .help = Each character, and each added district, chosen one by one.
option-added =
    { $count ->
        [one] Added district
       *[other] Added districts
    }: { $names }.
option-rank = Rank { $rank }
option-no-ninth = None
    .help = Play with eight characters.
option-add = Districts of La Cité sombre ({ $count } added)
option-remove = Choose the purple districts that leave
    .help =
        { $chosen ->
            [none] Otherwise, chance picks { $count }.
           *[other] { $chosen } of { $count } chosen.
        }
    .card = { $name }, copies removed
option-city-size = Size of a complete city
    .help = A smaller one makes a shorter game.
district-count = { $size } districts
