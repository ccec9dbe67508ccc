## Setting up

new-tournament = New tournament
    .members = A tournament is organised by a member, and all that takes is a password. Its players need none.
    .name = Tournament name
    .name-for = { $game } tournament
    .game = Game
    .rated = The games count for the ladder, and only members can enter.
    .yes = Open the entries
world-championship = World championship rules
    .help = The rules of 2019: five Swiss rounds, then the top eight. 15 minutes each, and no undo.
system = System
system-swiss = Swiss
    .help = Everyone plays every round, against those who are doing about as well.
system-round_robin = Round robin
    .help = Everyone meets everyone, one round after another.
system-league = League
    .help = Everyone meets everyone. All games start at once, and are played over days.
system-knockout = Knockout
    .help = The draw is by lot, and only the best of each game go on.
rounds = Rounds
    .automatic = Auto
    .help = “Auto” follows the number of entrants.
top = Then a knockout
    .none = None
    .of = Top { $count }
tie = A tied knockout game goes to
    .better_seed = The better seed
    .later_seat = Whoever did not start
seats-a-table = Seats at a table
automatic = Rounds start by themselves
    .help = Half a minute after the last game ends. You start the first one.

## Entering

enter = You are invited to <b>{ $name }</b>, to play { $game }.
    .late = <b>{ $name }</b> has begun, and you can still join in.
    .closed = This tournament has begun, and takes no more entries. Stay and watch!
    .yes = Enter
members-only = This tournament is rated, so it is for members. All that takes is a password.
    .join = Become a member
entrants = Entrants
    .none = Nobody has entered yet.
entrant =
    .no-games = No game yet.
    .profile = See the profile
out =
    .withdrew = withdrew
    .absent = absent
about = How it is played
    .tables = { $game }, at tables of { $players }
    .swiss = { $rounds ->
        [none] Swiss rounds
        [one] One Swiss round
       *[other] { $rounds } Swiss rounds
    }{ $top ->
        [none] {""}
       *[other] , then a knockout of the top { $top }
    }
    .better_seed = In the knockout, the better seed starts, and wins a tie.
    .later_seat = In the knockout, the better seed starts, and loses a tie.
    .terms = { $rated ->
        [yes] Rated
       *[no] Not rated
    }, { $undo ->
        [yes] undo allowed
       *[no] no undo
    }
    .late = A bot finishes a turn that runs over, and a third one in a row loses the game.
    .no-show = Whoever does not come to a game loses it, and sits out until they say that they are back.
    .organiser = Organised by { $name }

## Following it

status-open = Entries are open
status-over = Finished
round = Round { $number }
    .label = Round
    .of = Round { $number } of { $rounds }
    .final = Final
    .semi = Semi-finals
    .knockout = { $games ->
        [4] Quarter-finals
       *[other] Round of { $players }
    }
tab =
    .games = Games
    .standings = Standings
    .about = Details
bracket = Knockout
games =
    .swiss = Swiss rounds
    .more = The other games ({ $count })
    .to-come = To come
    .table = Table { $number }
    .winner = Winner
    .watch = Watch { $names }
    .play = Go to your table
    .replay = Replay the game of { $names }
    .edit = Set the result of { $names }
decided =
    .playing = under way
    .on-board = on a real board
    .played = finished
    .resigned = resigned
    .time = out of time
    .bye = A bye, which counts as a win
    .void = stopped, no result
    .organiser = { $board ->
        [yes] on a real board, entered by the organiser
       *[no] entered by the organiser
    }
    .corrected = corrected by the organiser (before: { $tied ->
        [yes] no winner
       *[no] { $names } won
    }{ $scores ->
        [none] {""}
       *[other] , { $scores }
    })
column =
    .place = Place
    .name = Player
    .points = Points
    .buchholz = Buchholz
    .difference = Diff.
tie-breaks = Players are ranked by these, in turn. Where all three are level, a lot orders them.
    .knockout = Players are ranked by how far they went in the knockout, and then by these, in turn.
    .line = The top { $top }, above the dashed line, go on to the knockout.
    .points = { $players ->
        [2] <b>Points</b> are 1 for a win or a bye, and ½ for a tie.
       *[other] <b>Points</b> are the share of your table that you beat: 1 for the first place, down to 0 for the last.
    }
    .buchholz = { $players ->
        [2] <b>Buchholz</b> adds up your opponents’ points, less the weakest’s. It rewards a hard draw.
       *[other] <b>Buchholz</b> adds up the average points of your opponents at each table, less the weakest table’s.
    }
    .difference = { $players ->
        [2] <b>Diff.</b> adds up your scores, less your opponents’.
       *[other] <b>Diff.</b> adds up your scores, less your opponents’ average in each game.
    }
    .frozen = Buchholz and Diff. count the Swiss rounds alone.
say =
    .game = Your game against <b>{ $names }</b> is under way.
    .games = You have { $count } games to finish.
    .on-board = You play <b>{ $names }</b> on a real board. Tell the organiser the result.
    .to-game = Go to your table
    .to-games = Your tables
    .entered = { $count ->
        [0] Share the link, and start once everyone is in.
        [one] One player has entered.
       *[other] { $count } players have entered.
    }
    .you-are-in = You are in, and will be taken to your table.
    .next-round = You play from the next round.
    .bye = You have a bye this round.
    .withdrew = You have withdrawn.
    .absent = You missed your game, so you are no longer paired.
    .come-back = I’m back
    .games-left = { $count ->
        [one] One game is still under way.
       *[other] { $count } games are still under way.
    }
    .countdown = The next round starts in { $time }
    .round-over = Every game of the round is over.
    .wait-start = <b>{ $name }</b> will start the first round.
    .wait-round = <b>{ $name }</b> will start the next round.
projector = Show on a projector
    .scan = Scan to enter
podium = The podium
download =
    .standings = Standings (CSV)
    .records = All the games (ZIP)

## Organising

organising = Organising
    .play = I’m playing too
start-round = Next round
    .first = Start round 1
result = Enter the result
    .correct = Correct the result
    .stops = This stops the game. Everyone will see that you entered its result.
    .public = Everyone will see that this result comes from you.
    .score = Score
    .winner = Winner
    .draw = A tie
    .place-of = { $name }’s place
    .who = Give the scores, or say who came where.
    .all-scores = Give every score as a whole number, or none.
    .board = They play on a real board
    .board-help = This table and its clock stop, and the round waits for you to enter the result.
    .yes = Save the result
withdraw = { $begun ->
    [yes] You resign any game that you are playing, and are no longer paired. Your results stand.
   *[no] You can enter again with the invite.
}
    .title = Withdraw from the tournament?
    .yes = Withdraw
remove = { $begun ->
    [yes] { $name } is no longer paired, and loses any two-player game under way. Past results stand, and they can come back.
   *[no] { $name } can enter again with the invite.
}
    .title = Withdraw { $name }?
    .yes = Withdraw this player
bar = { $name } is withdrawn, and cannot come back.
    .title = Exclude { $name }?
    .yes = Exclude for good
end-early = No more rounds are played, and the standings are final.
    .title = End the tournament now?
    .why-not = Wait for the games to end, or enter their results.
    .yes = End it here
call-off = It is deleted, with its entries.
    .title = Call the tournament off?
    .yes = Call it off
