## Every page

cancel = Cancel
continue = Continue
done = Done
loading = Loading…
offline = The server cannot be reached. Trying again…
offline-errand = The server cannot be reached. This will be sent as soon as it is back.
server-unreachable = { $status ->
    [0] The server cannot be reached. Check your connection, then try again.
   *[other] The server did not give a proper answer (error { $status }).
}
problem-title = Something is wrong
page-fault = This page ran into a fault. No move is lost: try again.
no-such-page = There is no page at this address.
unknown-game = There is no game called “{ $game }” here.
game-not-loaded = The game could not be loaded. Check your connection, then try again.
try-again = Try again
go-home = Home
top-home = Tablée: home
rules = Rules
rules-of = { $game }: the rules
rules-contents = Contents
copy = Copy the link
copied = Link copied.
copy-by-hand = The text is selected: copy it by hand.
share = Share
qr-code = The link as a QR code
password-title = The server’s password
password-help = Its owner keeps this server for those who know the password. An invite needs none.

## Home

tagline = Board games, with friends or against bots
your-tables = Your tables
finished-tables = Finished games
    .all = All my games
resume = Resume
under-way = Under way
seats-taken = { $host }’s table: { $taken } of { $players } seated
table-of = { $host }’s table
open-table = Open a table
    .aside = No account: a link is all it takes to invite your friends.
    .aside-member = Invite with a link, or challenge someone you have played.
    .next = Next, you can invite friends, add bots and choose the game’s options.
    .next-rated = Next, you can invite members and choose the game’s options.
    .yes = Open the table
player-range = { $least } to { $most }
against-bots = Against bots
with-friends = With friends
listed-tables = Public tables
    .join = Join
    .watch = Watch
    .unlock = Enter the password to see them
paste-link = Open a link
    .help = Paste an invite, or any link to a table on this server.
    .refused = This is not a link to a table. Copy the whole link, up to its last letter.
    .yes = Open
open-record = Analyse a game
    .help = Open a Tablée record, a Carcassonne log from Board Game Arena, or a game saved by JCloisterZone (.jcz).
    .file = Choose a file, or drop it here
    .text = Or paste its text here
    .empty = Choose a file or paste a game first.
    .yes = Open the game
practice = Practice
    .aside = Your own mistakes, from the games that were reviewed
    .count = { $count ->
        [one] { $count } position to solve
       *[other] { $count } positions to solve
    }
    .begin = Practise

## The menu

menu = Menu
menu-device = This device
language = Language
sound = A sound when it is my turn
explaining = Explain each new decision
    .help = Once for each kind. Turn it on again to start over.
alerts = Alert me when it is my turn
    .help = A notification, even with the page closed.
alerts-need-https = Browsers allow alerts only over HTTPS, which this server does not use. The tab’s title and the sound still tell you.
alerts-unsupported = This browser has no alerts. On an iPhone, add Tablée to the home screen first.
alerts-refused = The browser refuses notifications from this site. Allow them in its settings.
alerts-failed = The browser could not reach its notification service.
install = Add to the home screen
    .by-hand = In your browser’s menu, or under Share, choose “Add to Home Screen” or “Install”.
    .needs-https = Browsers install only sites that use HTTPS. “Add to Home Screen”, in the browser’s menu, still makes a shortcut.

## A lost seat

lost-seat = I have lost my seat
    .title = Getting a seat back
    .other-device = If you are a member, or another of your devices still has your seat, sign in.
    .owner = Otherwise, ask whoever runs this server to type the command under your name, and to send you the link that it prints.
claim = The server’s owner made this link to give a seat back to its player. It works once.
    .title = Your seat
    .yes = Take my seat back

## Credits

credits = Credits
credits-games = Carcassonne (Klaus-Jürgen Wrede), Citadels (Bruno Faidutti), The Pillars of the Earth (Michael Rieneck and Stefan Stadler) and Aztec (Stéphane Beaume) belong to their authors and publishers, who are not involved in Tablée. If you enjoy a game here, buy its box.
    .title = The games
credits-art = The drawings are Tablée’s own. The cards’ icons come from { $site }, by Lorc, Delapouite, Carl Olsen, Caro Asercion, Cathelineau, DarkZaitzev, Faithtoken, HeavenlyDog, Sbed and Skoll, under { $licence }; we recolour and outline them.
    .title = The pictures
credits-fonts = The typefaces are Cinzel, by Natanael Gama, and Inter, by Rasmus Andersson, under the SIL Open Font License.
credits-code = Tablée { $version } is free software, under the MIT licence. This page is built with Preact, Fluent, D3, PartySocket and uqr. It loads nothing from any other site.
    .title = The program
    .licences = The licences of these libraries and typefaces
