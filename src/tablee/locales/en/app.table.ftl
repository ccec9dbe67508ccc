## At the table

your-turn = Your turn
turn-of = { $count ->
    [one] { $names } is playing
   *[other] Waiting for { $names }
}
spectator = Spectator
offline-move = The server cannot be reached. Your move will be sent as soon as it is back.
seat-lost = This device no longer holds that seat.
begun = The game has already begun, so you are watching.
    .had-a-seat = I had a seat
absent = The table has long been waiting for <b>{ $name }</b>.
only-move = The only possible move, played for you
caution-back = Go back
undo = Undo
    .why-not = You can take back your own move only until something is drawn or revealed, or someone else plays.
hint = Hint
    .why-not = A hint comes on your turn, at a table with no other person.
    .says = The bot suggests: <b>{ $move }</b>
    .play = Play it
got-it = Got it
time-is-up = Your time is up: a bot finishes your turn.
stand-in = A bot is playing in your place.
    .return = I’m back
standing-answers = Standing answers
since-last-look = Since your last look
fault-unreadable = This game’s record is damaged, so it cannot go on. Other tables are not affected.
fault-newer_rules = This game was started on a newer Tablée. The server must be updated for it to go on.
fault-engine = A fault in the game’s rules has stopped this table. Other tables are not affected.

## One device, several people

pass-device = Pass the device
cover-pass = Pass the device to { $name }
cover-help = Everyone else, look away.
cover-show = I am { $name }
cover-back = Back to { $name }

## Leaving, and the host’s powers

resign = { $players ->
    [2] The game ends, and you lose it.
   *[other] A bot finishes the game in your place, and you rank last.
}
    .title = { $sharing ->
        [yes] { $name }, do you resign?
       *[no] Resign this game?
    }
    .for = Resign for { $name }
    .yes = Resign
given-up = { $forfeit ->
    [time] You have used all your time.
   *[resigned] You have resigned.
} A bot finishes the game.
    .ranks-last = Whoever gives up ranks last, whatever the score.
close-table = The game stops for everyone, with no winner.
    .title = Close this table?
    .yes = Close the table
table-closed = This table has been closed.
    .short = Closed
hand-to-bot = A bot will play until { $name } returns.
    .title = Let a bot stand in?
    .yes = Hand to a bot
    .why-not = Only the host can, until the table has waited ten minutes for this player or their clock has run out.

## The log and the chat

log = Log
log-and-chat = Log and chat
log-empty = Nothing has happened yet.
log-earlier = Show earlier moves
chat = Chat
chat-empty = No messages yet.
chat-earlier = Show earlier messages
chat-message = Your message
chat-join = Type /join to sit
chat-send = Send
chat-read-only = Spectators can read, but not write.
chat-says = <b>{ $name }</b>: { $text }
phrase-hello = Hello!
phrase-good_luck = Good luck!
phrase-well_played = Well played!
phrase-oops = Oops!
phrase-back_soon = Back soon
phrase-good_game = Good game!

## The end

ended-resigned = { $you ->
    [yes] You resigned.
   *[no] { $who } resigned.
}
ended-time = { $you ->
    [yes] You ran out of time.
   *[no] { $who } ran out of time.
}
verdict = { $count ->
    [0] Nobody wins
    [one] { $you ->
        [yes] You win!
       *[no] { $names } wins
    }
   *[other] { $names } share the win
}
place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
results = Results
final-board = See the board
rematch = Rematch
    .join = Join the rematch
too-late = The rematch has no seat left for you: it is full, or has begun.
    .title = Too late for this one
    .yes = Watch it

## Replay and review

replay = Replay
    .title = Replay
    .leave = Leave the replay
played-on = Played on { $date }
step-back = Previous move
step-on = Next move
step-run = Play through
step-pause = Pause
step-track = Place in the game
    .turn = Turn { $turn } of { $turns }
    .end = End
viewer = Point of view
viewer-all = All revealed
viewer-seat = Seen by { $name }
download-record = Download the record
analysis = Analysis
    .and-log = Analysis and log
