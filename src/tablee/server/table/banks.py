"""Time banks. Each is charged in the same change that stops or starts it."""

from dataclasses import replace

from tablee.server.table.model import NO_TURN, Bank, Player, Sheet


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


def move_the_bill(sheet: Sheet, undoer: Player, now: float) -> None:
    """Whoever takes a move back pays for the time that a rival has spent on it."""
    for rival in sheet.players:
        bank = rival.bank
        if rival is not undoer and undoer.bank and bank and bank.since is not None:
            left = max(undoer.bank.seconds - (now - bank.since), 0)
            undoer.bank, rival.bank = replace(undoer.bank, seconds=left), replace(bank, since=None)


def is_spent(bank: Bank | None, now: float) -> bool:
    return bank is not None and bank.empty_at is not None and bank.empty_at <= now
