you = You
bot-name = Bot { $seat }
prompt = Your move>
help = Type a move’s number or its notation, or: hint, undo, save [FILE], quit.
hint = Try { $number }: { $text } ({ $move })
undone = Your last choice is taken back.
saved = Saved in { $file }. To go on: { $command }
saved-finished = The game’s record is in { $file }.
failed = The game stopped on an error in Tablée ({ $error }).
won = { $count ->
    [one] Winner: { $winners }.
   *[other] Joint winners: { $winners }.
}
unfinished = The game is not over.
record-valid = A valid record of { $game }, { $moves } moves long.
step-prompt = Enter: next move. q: stop.
review-progress = Reviewing
review-mark = Frame { $frame }, { $who }: { $grade ->
    [blunder] blunder
    [mistake] mistake
   *[inaccuracy] inaccuracy
} ({ $points ->
    [0] −{ $percent }%
    [one] −{ $points } point
   *[other] −{ $points } points
})
review-line = { $kind ->
    [played] played
   *[better] better
}: { $moves } ({ $percent }% to win, lead { $margin })
review-heading =
    .accuracy = Accuracy
    .inaccuracies = Inaccuracies
    .mistakes = Mistakes
    .blunders = Blunders
    .lost = Choices
    .luck = Luck
