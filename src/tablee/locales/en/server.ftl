## Secrets

refusal-token_needed = Only someone seated at this table can do that.
refusal-bad_token =
    { $removed ->
        [yes] The host has removed you from this table.
       *[no] This token holds no seat at this table. The server’s owner can make a link for a lost seat, with “tablee tables link”.
    }
refusal-no_stand_in = With time banks, no bot stands in: whoever stays away runs out of time.
refusal-bad_link = This link has been used, or is over { $days } days old. Ask the server’s owner for another.
refusal-removed = The host has removed you from that table.
refusal-bad_invite = This invite is not the table’s. Ask the host for the link again.
refusal-password_needed = This server asks for its password.
refusal-bad_password = That is not this server’s password.
refusal-host_only = Only the host can do that.

## People

refusal-sign_in_needed = Sign in first, or sit at a table.
refusal-signed_out = This device has been signed out.
refusal-bad_sign_in = That name and password do not match.
refusal-bad_code = This code is wrong, used or more than ten minutes old. Make another on your other device.
refusal-wrong_password = That is not your current password.
refusal-weak_password = A password has { $least } to { $most } characters.
refusal-name_taken = A member already has that name. Sign in if it is yours, or choose another.
refusal-banned = The owner has banned you from this server.
refusal-no_such_person = There is no such person on this server.
refusal-not_seated = You have no seat at this table.
refusal-already_seated = One seat each: that person already has one at this table.
refusal-members_only = This is for members only, so not for guests or bots. Choose a password to become one.
refusal-guests_only = A member signs in with their password, and needs no personal code.
refusal-game_counts = This game counts, so nobody can do that here.
refusal-rated_alone = A table can become rated only while its host sits there alone.
refusal-rated_rematch = A rematch is rated only if the game before was, and on the same terms. Open a new table instead.
refusal-never_played = You can challenge only someone with whom you have finished a game. Send them the link instead.
refusal-too_many_tries = Too many wrong passwords have been tried for this name. Wait ten minutes, or use a code from another device.
refusal-too_many_people = This address has reached its limit of guests, passwords and codes in an hour ({ $most }). Try again later.
deleted-person = Anonymous

## Tables and seats

refusal-no_such_table = There is no such table. Check the link: a waiting room that nobody uses expires.
refusal-no_such_player = That player is not at this table.
refusal-table_full = The table is full.
refusal-seats_empty =
    { $empty ->
        [one] One seat is still empty.
       *[other] { $empty } seats are still empty.
    } Invite someone, add a bot or take a seat away.
refusal-seats_taken = { $seated } players are seated already. Remove someone first.
refusal-already_started = The game has already started.
refusal-already_over = This table has ended.
refusal-not_playing = No game is under way at this table.
refusal-not_started = This table was closed before its game started.
refusal-not_over = That has to wait until the game is over.
refusal-colour_taken = Another player has that colour.
refusal-not_a_bot = That seat is a person’s, and only they can change it.
refusal-not_a_person = A bot already plays that seat.
refusal-bad_name = A name has 1 to { $most } characters on one line, and cannot be blank.
refusal-bad_order = The order must list each player at the table once.
refusal-bad_clock = The time for a turn, move_seconds, goes from { $least } seconds to { $days } days.
refusal-damaged_table = This game’s stored moves cannot be replayed, so it cannot go on. Its host can close it.

## Playing

refusal-stale_prompt = The game has moved on since that choice was offered.
refusal-stale_version = The table has changed meanwhile. Look again before you undo.
refusal-cannot_undo = You have no move to take back: that is possible only until something is drawn or revealed, or someone else moves.
refusal-steps_apart = “{ $move }” must be sent by itself: before it, something is drawn or revealed, or another seat acts.
refusal-no_prompt = It is not your turn.
refusal-not_offered = “{ $move }” cannot be a standing answer now.
refusal-no_hints = Hints are for tables with no other person, in a game that does not count.
refusal-bots_unavailable = The bot could not answer. Try again.
refusal-bad_message = A message has 1 to { $most } characters, with no tab or control code, and cannot be blank.
refusal-bad_push_service = This server does not post to that push service.
refusal-bad_push_keys = This push subscription’s keys cannot be read.
refusal-bad_viewer = There is no viewer “{ $viewer }”. Choose from { $allowed }.
refusal-no_such_frame = This game has no such frame.

## Requests

refusal-not_found = There is nothing at this address.
refusal-no_client = The page has not been built. Install Tablée with “pip install .”, or use “make run”.
refusal-wrong_method = This address does not take that method.
refusal-bad_json = The body is not valid JSON ({ $detail }).
refusal-not_an_object = The body must be a JSON object, sent as application/json.
refusal-missing_field = The field “{ $field }” is missing.
refusal-unknown_field = This request has no field “{ $field }”.
refusal-bad_request = The field “{ $field }” cannot be { $value }. { $detail }.
refusal-store_unavailable = The server cannot store anything at the moment. Try again shortly.
refusal-damaged_store = The server’s database is damaged, and this cannot be read. Its owner must restore a backup.
refusal-unknown_host = This server does not answer to the name “{ $name }”. Its owner can allow it with --allow-host or --base-url.
refusal-foreign_origin = This request comes from another site, { $origin }. If that is this server’s own address, its owner can say so with --base-url.
refusal-server_failed = Something went wrong on the server. Its log says what.

## Limits

refusal-body_too_large = The request’s body is over the limit of { $most } bytes.
refusal-body_too_slow = The request’s body did not arrive in time.
refusal-too_deep = The body is nested more than { $most } levels deep.
refusal-too_many_tables = This address has reached its limit of tables in an hour ({ $most }). Try again later.
refusal-too_many_messages = You have reached the limit of chat messages in a minute ({ $most }). Wait a moment.
refusal-too_many_reviews = This address has reached its limit of reviews in an hour ({ $most }). Try again later.
refusal-too_many_hints = This address has reached its limit of hints in a minute ({ $most }). Wait a moment.
refusal-too_many_guesses = Too many wrong passwords have come from this address. Wait a minute.
refusal-too_many_sockets = The limit of open sockets ({ $most }) has been reached.
refusal-too_many_variations = This address has reached its limit of moves tried in a minute ({ $most }). Try again shortly.
refusal-too_many_analyses = This address has reached its limit of positions analysed in a minute ({ $most }). Try again shortly.
refusal-analysis_busy = Many positions are waiting to be analysed. Try again shortly.
refusal-still_playing = This game is still being played at a table here. It can be analysed once it is over.
refusal-no_decision = Nobody has anything to decide in this position.
refusal-bad_step = “{ $step }” is not a step: it should begin with a seat’s number, or with “chance”.
refusal-reviews_busy = The server is at its limit of reviews at once ({ $most }). Try again in a minute.

## The table's own events

event-undo =
    { $you ->
        [yes] You take
       *[no] { $who } takes
    } a move back.
event-clock_ran_out =
    { $you ->
        [yes] Your time is up
       *[no] Time is up for { $who }
    }: a bot finishes the turn.
event-stand_in_started =
    { $you ->
        [yes] A bot stands in for you until you return.
       *[no] A bot stands in for { $who }.
    }
event-stand_in_ended =
    { $you ->
        [yes] You are back.
       *[no] { $who } is back.
    }
event-seat_left = { $who } leaves the table, and so resigns.
event-resigned =
    { $you ->
        [yes] You resign.
       *[no] { $who } resigns.
    }
event-bank_ran_out =
    { $you ->
        [yes] You have used all your time.
       *[no] { $who } has used all their time.
    }
event-link_made =
    { $you ->
        [yes] The server’s owner made a link that gives your seat to one more device.
       *[no] The server’s owner made a link that gives one more device the seat of { $who }.
    }
event-forced_move = You have only one move, so it is played for you.
# This event and its phrase stand in stored tables only.
event-link_replaced =
    { $you ->
        [yes] The host made a new link for your seat.
       *[no] The host made a new link for { $who }.
    }
event-host_changed =
    { $you ->
        [yes] You are now the host.
       *[no] { $who } is now the host.
    }
event-table_closed = The table is closed.
phrase-link_made = (The server’s owner made a link that gives this seat to one more device.)
phrase-link_replaced = (The host made a new link for this seat.)

## Alerts

refusal-bad_address =
    { $service ->
        [ntfy] Give an ntfy topic, such as tablee-k3v9x2, or its address.
        [discord] Paste the webhook’s URL, which starts with https://discord.com/api/webhooks/.
        [slack] Paste the webhook’s URL, which starts with https://hooks.slack.com/services/.
        [telegram] Give your bot’s token, a slash, and your chat’s number, as in 123456:ABC-def/987654.
       *[mail] Give one e-mail address, such as zoe@example.org.
    }
refusal-unlisted_service = This server does not send alerts there. Its owner can add an ntfy server with --push-services, and mail with --mail-server.
refusal-channels_full = You already have { $most } ways to be alerted. Remove one first.
refusal-no_such_channel = That way of alerting you has been removed.
refusal-unconfirmed = Type the code that was sent to this address first.
refusal-bad_confirmation = That is not the code that was sent to this address.
refusal-alert_failed = The mail could not be sent. Check the address, or tell the server’s owner.
refusal-too_many_tests = This address has reached its limit of test alerts in an hour ({ $most }). Try again later.
alert-turn-title = Your turn
alert-turn-body = At the table: { $names }
alert-challenge-title = A challenge
alert-challenge-body = { $names } invites you to a game.
alert-round-title = Your tournament game has started
alert-round-body = You play against { $names }.
alert-league-title = Your league games have started
alert-league-body = { $names }: they are all on your home page.
alert-test-title = Tablée
alert-test-body = This is a test. You will hear of your turns here.
confirm-title = Your code for Tablée’s alerts
confirm-body = To be told of your turns at this address, type this code in Tablée: { $code }. If you did not ask for it, do nothing, and you will get no alerts.

## Elsewhere

nameless-seat = Player { $number }
serving-at = Tablée is ready at { $address }
serving-shared = Others join at { $address }
serving-alone = Only this computer can reach it. To let phones join, run “tablee --lan” or “make run LAN=1”.
serving-no_network = No home network was found: connect to one, then start again.
serving-temporary = This address changes at each start. Games are kept: at the next one, members sign in, and guests give their personal code.
serving-password = Opening a table takes the password { $password }. Those you invite need none.
serving-owner_link = This link lets you in, so keep it to yourself: { $address }
serving-open = There is no password: anyone who finds this address can open a table.
serving-stored = Games are kept in { $database }. Stop with Ctrl+C.
serving-port_taken = Port { $port } is already in use, perhaps by Tablée itself. Choose another with “tablee --port { $other }” or “make run PORT={ $other }”.

## Tournaments

refusal-no_such_tournament = There is no such tournament. Check the link: its organiser may have called it off.
refusal-damaged_tournament = This tournament cannot be read. The server’s owner must restore a backup.
refusal-no_such_entrant = That person has not entered this tournament.
refusal-no_such_game = That round has no such game.
refusal-organiser_only = Only the tournament’s organiser can do that.
refusal-bad_tournament_invite = This invite is not the tournament’s. Ask the organiser for the link again.
refusal-removed_from_tournament = The organiser has excluded you from this tournament.
refusal-rated_tournament = This tournament is rated, so only members can enter. Choose a password first.
refusal-entries_closed = This tournament has no game left for a newcomer.
refusal-tournament_full = This tournament is full: it takes { $most } entrants.
refusal-tournament_begun = The tournament has begun, so it can be ended, but not deleted.
refusal-tournament_over = This tournament has ended.
refusal-no_round_left = This tournament has ended: no round is left.
refusal-round_unfinished =
    { $games ->
        [one] One game has no result yet.
       *[other] { $games } games have no result yet.
    }
refusal-too_few_entrants = It takes at least { $least } entrants, and there { $entrants ->
        [one] is only one
       *[other] are { $entrants }
    }.
refusal-too_many_rounds = { $rounds } Swiss rounds are more than { $entrants } entrants have opponents for. Choose { $most } at most, or wait for more entrants.
refusal-top_too_large = A knockout of the top { $top } needs that many entrants, and there are { $entrants }. Choose a smaller one, or none.
refusal-top_too_small = A table of this game seats at least { $least }, so the top { $top } cannot play a final.
refusal-rounds_played = Round { $rounds } has been paired already, so there cannot be fewer.
refusal-knockout_begun = The knockout has begun, so the rounds before it are settled.
refusal-swiss_only = Only a Swiss tournament takes “{ $field }”.
refusal-league_is_round_robin = Only a round robin can be played as a league.
refusal-round_robin_is_for_two = A round robin is played at tables of two. For larger ones, choose Swiss or knockout.
refusal-bad_result = This game’s result needs { $seats } places, each from 1 to { $seats }, or { $seats } scores, or both.
refusal-game_decided = That game already has a result, which you can correct.
refusal-bracket_moved_on = The next round has been paired from this result, so its places stand. Its scores can still be corrected.
refusal-own_rated_game = You are playing in this rated game, so you cannot stop it.
