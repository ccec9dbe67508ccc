"""Time banks. Each is charged in the same change that stops or starts it."""

from dataclasses import replace

from tablee.server.table.model import NO_TURN, Bank, Sheet


def open_banks(sheet: Sheet) -> None:
    for player in sheet.players:
        if sheet.clock is not None and player.is_person:
            player.bank = Bank(sheet.clock.seconds)


def charge_banks(sheet: Sheet, now: float) -> None:
    """A bank runs only while the table openly waits for its player, so it tells no secret."""
    for player in sheet.players:
        if sheet.clock is None or (bank := player.bank) is None:
            continue
        if player.prompt is not None and player.turn > bank.turn:
            earned = 0 if bank.turn == NO_TURN or player.left else sheet.clock.increment
            bank = replace(bank, seconds=bank.seconds + earned, turn=player.turn)
        if bank.since is None and player.on_the_clock:
            bank = replace(bank, since=now)
        elif bank.since is not None and not player.on_the_clock:
            bank = replace(bank, seconds=max(bank.seconds - (now - bank.since), 0), since=None)
        player.bank = bank


def is_spent(bank: Bank | None, now: float) -> bool:
    return bank is not None and bank.empty_at is not None and bank.empty_at <= now
