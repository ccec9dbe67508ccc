## The kit

close = Close
you = You
players = Players
to-act = To play
played-by-bot = Played by a bot
player-details = Details: { $name }
points-unit = { $count ->
    [one] point
   *[other] points
}
draw-is-due = A draw comes next.
game-is-over = The game is over.
waiting-for = { $count ->
    [one] <b>{ $names }</b> is playing…
   *[other] Waiting for <b>{ $names }</b>…
}
time-left = Time left
days-short = { $count } d
hours-short = { $count } h
switch-on = Yes
switch-off = No
stepper-minus = { $label }: one less
stepper-plus = { $label }: one more
rules-allowed = Allowed
rules-forbidden = Not allowed
rules-note-ruling = Our ruling
rules-note-mistake = Common mistake
rules-note-tip = Tip
