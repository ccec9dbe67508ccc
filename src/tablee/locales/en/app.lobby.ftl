## Players

your-name = Your name
default-name = Player { $number }
bot-name = { $colour ->
    [red] Red bot
    [blue] Blue bot
    [green] Green bot
    [white] White bot
    [purple] Purple bot
    [orange] Orange bot
    [teal] Teal bot
   *[pink] Pink bot
}
    .short = { $colour ->
        [red] Red
        [blue] Blue
        [green] Green
        [white] White
        [purple] Purple
        [orange] Orange
        [teal] Teal
       *[pink] Pink
    }
colour = Colour
seat-colour-red = Red circle
seat-colour-blue = Blue square
seat-colour-green = Green triangle
seat-colour-white = White diamond
seat-colour-purple = Purple star
seat-colour-orange = Orange hexagon
seat-colour-teal = Teal cross
seat-colour-pink = Pink heart
role-host = Host
role-here = On this device
forfeit-resigned = Resigned
forfeit-time = Out of time
role-stand-in = A bot stands in
bot-level = Level
    .next = Level of the bots
    .own = A bot added by whoever runs this server. It sees only what its seat may see.
level-random = Random
    .help = Plays any legal move.
level-easy = Easy
    .help = For learning the game.
level-medium = Medium
    .help = A sound opponent, and a quick one.
level-strong = Strong
    .help = Thinks ahead. Like every bot, it sees only what its seat may see.

## The waiting room

waiting-room = Waiting room
join = <b>{ $host }</b> invites you to play { $game }.
    .as = Sit down as { $name }
    .yes = Take a seat
invite = Invite
    .help = Send this link, or let them scan the code.
    .local = This link works only on this computer. To let phones join, start the server with “make run LAN=1” or “tablee serve --lan”.
    .link = Invite link
spectator-link = Link for spectators
already-seated = You already have a seat at this table.
free-seat = Free seat
add-bot = Add a bot
add-companion = Add a player on this device
    .title = On this device
    .help = You pass the device round, and a cover hides each player’s secrets.
    .name = Their name
    .yes = Add
edit-seat = Change: { $name }
move-up = Move up: { $name }
remove-seat = Remove
    .done = { $name } has been removed. The invite has changed: send the new link to those still to come.
removed = The host has removed you from their table of { $game }.
    .title = Your seat is gone
leave-table = Leave the table
lobby-wait = You are seated. <b>{ $host }</b> will start the game.
lobby-full = This table is full. Stay, and you can watch the game.
lobby-watch = You are watching. To sit, ask <b>{ $host }</b> for the invite.
start = Start
    .short-handed = Start with { $count }
    .too-few = It takes at least { $least } players: invite friends or add bots.
    .too-few-members = It takes at least { $least } players: invite other members.
    .say = { $free ->
        [0] Everyone is seated.
        [one] One seat is still free.
       *[other] { $free } seats are still free.
    }

## The set-up

options = Game options
    .host-only = The host chooses them.
    .fixed = This table is rated, so its set-up is fixed once two players are seated.
menu-table = This table
seat-count = Number of players
shuffle = Shuffle the seats
    .help = Otherwise play follows the order of the list.
listed = List on the home page
    .help = Anyone on this server can then join or watch.
clock = Clock
    .per-turn = Time for a turn
    .is = Time for a turn: { $clock }
    .arrival = Each player has { $clock } for their first turn, to get to the table.
    .per-game = Time for each player, and more at each turn
    .is-bank = Time for each player: { $clock }
pace-none = No limit
    .help = Everyone takes the time they need.
pace-live = Live
    .help = When time runs out, a bot finishes the turn.
pace-bank = Time bank
    .help = As in chess: whoever uses all their time loses.
pace-days = Over days
    .help = Play when you can. When time runs out, a bot finishes the turn.
seconds-short = { $count } s
minutes-short = { $count } min
days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
