## The review

percent = { $percent }%
cost-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
score-chart = Scores
    .label = A chart of each player’s score through the game
chance-chart = Chances of winning
    .label = A chart of each player’s chance of winning through the game, with what choices and draws did to it
    .choices = Choices
    .draws = Draws
review = The bot’s review
    .none = The bot finds where the game was won and lost, knowing only what each player knew.
    .running = The bot is going through the game…
    .failed = The review could not be finished.
    .bare = This older review has no chart and no reasons. A new one will.
    .start = Review the game
    .faultless = The bot finds no mistake.
    .fortune = Over the game, choices changed this player’s chances by { $choices }, and draws by { $draws }.
    .offer = Where was the game won or lost?
    .offer-start = Review it
    .offer-see = See the review
review-seats =
    .chance = Chance
    .accuracy = Accuracy
    .inaccuracy = Inaccuracies
    .mistake = Mistakes
    .blunder = Blunders
mark = { $grade ->
        [blunder] Blunder
        [mistake] Mistake
       *[inaccuracy] Inaccuracy
    } { $when }
    .when = on turn { $turn }
    .better = The better move { $text }
    .previous = Previous mistake
    .next = Next mistake
share-position = Share this position
    .link = Link to this position

## One turn

best-moves = Best moves
coach = The bot’s opinion
    .thinking = The bot is thinking…
    .retry = Ask again
turn-verdict =
    .unplayed = The best moves for { $name }
    .best = { $name } plays <gain>the best move</gain>.
    .good = { $name } plays <gain>a good move</gain>.
    .unclear = { $name } may have had a better move.
    .inaccuracy = An <b>inaccuracy</b> by { $name }: <loss>−{ $cost }</loss>
    .mistake = A <b>mistake</b> by { $name }: <loss>−{ $cost }</loss>
    .blunder = A <b>blunder</b> by { $name }: <loss>−{ $cost }</loss>
line =
    .best = Best
    .played = Played
    .other = Other
    .lead = to win, lead { $lead }
    .lead-short = { $lead }
    .legend = <b>Chance of winning</b>, then expected final lead in points
    .try = Try this move
    .pick-first = Choose one of these moves first.
trial = You are trying moves.
    .help = Play for each side in turn. The bot judges every turn, and the game stays as it was.
    .begin = Try a move
    .back = Take back
    .leave = Back to the game
fork = Play from here
    .help = A new table opens at this position, against bots. Whatever your seat had not seen is drawn anew.
    .seat = Your seat
    .level = The bots’ level
    .yes = Sit down
    .stopped = The game stopped here.
    .play-on = Play on

## Learning from mistakes

lesson = Learn from these mistakes
    .ask = Here { $name } lost <loss>{ $cost }</loss>. Find a better move.
    .thinking = The bot is weighing your move…
    .best = <gain>Well done:</gain> that is the best move.
    .good = <gain>Well done:</gain> that is about as good as the best.
    .wrong = <loss>There is a better move.</loss> That one gives up { $cost }.
    .told = Here is the best move.
    .tell = Show the answer
    .again = Try again
    .skip = Next position
    .leave = Stop practising
    .hidden = The review is hidden while you look for a better move.
    .over = { $count ->
        [0] There is nothing left to solve in this game.
       *[other] You solved <b>{ $solved } of { $count }</b>.
    }
    .to-review = See the review
    .next-game = Next game
