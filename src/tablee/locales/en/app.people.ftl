## Guests and members

guest = Guest
member = Member
account = My account
save = Save
show-more = Show more
cookies-needed = This browser refuses the cookie by which Tablée knows you. Allow cookies for this site, then try again.
become-member = Become a member
    .help = Choose a password, and your name is yours on this server. You keep your games, sign in on any device, and can play rated games. No e-mail address is needed.
    .done = You are now a member.
password = Password
    .help = At least 8 characters.
    .show = Show what is typed
    .current = Current password
    .new = New password
    .change = Change my password
    .changed = Your password has been changed.
    .enter = Enter the password
rename = Change my name
    .member = You will sign in under the new name.
sign-in = Sign in
    .already = Played here before? Sign in
    .with = With
    .done = Hello, { $name }!
    .forgotten = Forgotten your password? Use a code from another of your devices, or ask whoever runs this server for a new one.
    .new = You need no account to play. Members keep their name and play rated games.
    .link = This link signs you in on this device. Go on only if you made it yourself, on another of your devices.
    .here = Sign in on this device
    .replaces = <b>{ $name }</b> is signed in on this device, and will be signed out.
    .replaces-guest = <b>{ $name }</b> is playing on this device as a guest.
    .bring = Bring { $name }’s games along
    .brought = They join the account that you sign in to, for good.
    .left = They will no longer open on this device.
leave-games = { $name } has no password. Without another device or a personal code, those games are lost for good.
    .title = Leave { $name }’s games behind?
    .yes = Leave them
sign-out = Sign out
guest-sign-out = You are a guest, with no password. Unless you have another device or your personal code, you lose your seats and your past games for good.
    .title = Sign out, and lose your games?
    .yes = Sign out anyway
your-data = My data
    .download = Download my games
erase = Delete my account
    .help = Your profile and ratings are erased, and you resign the games that you are playing. The other players keep their tables. This cannot be undone.
    .yes = Delete for good
    .done = Your account has been deleted.

## Devices

devices = My devices
    .unknown = Unknown device
    .seen = Last seen on { $date }
    .alerts = Gets alerts
device-sign-out = “{ $label }” will no longer open your games, until you sign in there again.
    .title = Sign this device out?
    .yes = Disconnect
private-link = Private link
other-device = Use another device
    .help = On the other device, scan the QR code, or choose “Sign in” and type this code.
    .care = It works once, for ten minutes. Keep it to yourself: whoever uses it becomes you.
    .expired = This code has expired.
    .again = Make another
code = Code
    .yours = Your code
    .help = The one that “Use another device” shows on a device where you are signed in, or your personal code.
    .copy = Copy the code
    .copied = Code copied.
personal-code = Personal code
    .help = It brings you back to your games without a password, from any device, even if this server’s address changes. A new code replaces the last one.
    .make = Make my code
    .keep = Note it somewhere safe: it will not be shown again. To come back, choose “Sign in”, then “Code”.

## Alerts through other services

channels = Alerts
    .help = Tablée can also tell you of your turn where you already look, on any device.
    .add = Add a service
    .service = Service
    .yes = Add
    .test = Send a test
    .tested = { $service }: test sent.
    .test-failed = The test did not get through.
    .remove = Remove: { $service }
    .failing = Alerts are not getting through. Send a test, or remove this service and add it again.
    .unconfirmed = We have mailed a code to this address. Alerts start once you have typed it here.
    .code = Confirmation code
    .confirm = Confirm
service-ntfy = ntfy
    .address = Topic
    .help = Subscribe to a topic in the ntfy app, then type its name or paste its address. Pick one that nobody will guess.
    .example = my-turn-8k2xq7
service-discord = Discord
    .address = Webhook address
    .help = In the channel’s settings, choose Integrations, Webhooks, then Copy Webhook URL.
    .example = https://discord.com/api/webhooks/…
service-slack = Slack
    .address = Webhook address
    .help = Add “Incoming Webhooks” to a channel, then copy its address.
    .example = https://hooks.slack.com/services/…
service-telegram = Telegram
    .address = Bot token and chat ID
    .help = Make a bot with @BotFather, and write to it once. Give its token, a slash, then your chat’s ID.
    .example = 123456:ABC…/987654
service-mail = E-mail
    .address = E-mail address
    .help = You will be sent a code to confirm it.
    .example = name@example.org

## Challenges

challenge = Challenge
    .title = Challenge someone
    .help = They find this table on their home page, with no link to send.
    .named = Challenge { $name }
    .sent = Challenged: no answer yet
    .withdraw = Withdraw
    .from = <b>{ $host }</b> challenges you
    .accept = Accept
    .decline = Decline
games-together = { $count ->
    [one] { $count } game together
   *[other] { $count } games together
}

## Games that count

rated = Rated game
    .short = Rated
    .help = It counts for the ladder: members only, always a clock, no bots and no hints.
    .locked = Only before anyone else sits down.
    .members-only = Only members sit at a rated table. All it takes is a password.
terms =
    .undo = Undo allowed
    .no-undo = No undo
    .allow-undo = Allow undo
rating = Rating
    .chart = A chart of the rating, game after game, from { $from } to { $to }
new-ratings = New ratings
provisional = Provisional
    .help = A question mark means that a rating is provisional: it settles after a few more games.
ladder = Ladder
    .see = See the ladder
    .games = Games
    .rank = Rank
    .player = Player
    .played = Games
    .empty = Nobody has finished a rated game of this yet.
    .help = To be on the ladder, become a member and turn on “Rated game” when you open a table.

## Profiles

profile = Profile
    .own = My profile
    .played = { $count ->
        [0] No finished game yet
        [one] { $count } game played
       *[other] { $count } games played
    }
    .results = { $played ->
        [one] { $played } game
       *[other] { $played } games
    }, { $won ->
        [one] { $won } win
       *[other] { $won } wins
    }
    .against = Against
    .won = Won
    .drawn = Drawn
    .lost = Lost
    .bot = Bot: { $level }
    .nameless = Others

## A server on the internet

entered = You can now open tables on this device.
    .refused = This link does not hold the server’s password. Use the whole of the last one that Tablée printed.
temporary = This address will change. Keep your personal code to come back.
    .code = My code
    .back = Played here before? Sign in with your personal code or your password.
