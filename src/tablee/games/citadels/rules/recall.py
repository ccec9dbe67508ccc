"""Memories are brought up to date only when they are read, which a playout never does."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import mypyc_attr

from tablee.games.citadels.rules.components import District
from tablee.games.citadels.rules.memory import IN_SIGHT, Memory, hand_of


@mypyc_attr(acyclic=True)
class News:
    """Something that happened to hidden cards."""

    def heard_by(self, viewer: int, memory: Memory) -> Memory:
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True)
class CardMoved(News):
    """The `witnesses` saw which card it was, and the `keepers` have its new place in sight."""

    def __init__(
        self, card: District, source: int, target: int, emptied: bool, witnesses: int, keepers: int
    ) -> None:
        self._card: Final = card
        self._source: Final = source
        self._target: Final = target
        self._emptied: Final = emptied
        self._witnesses: Final = witnesses
        self._keepers: Final = keepers

    def heard_by(self, viewer: int, memory: Memory) -> Memory:
        if not self._witnesses & hand_of(viewer):
            return memory.missed_move(self._source, self._target, self._emptied)
        target = IN_SIGHT if self._keepers & hand_of(viewer) else self._target
        return memory.saw_move(self._card, self._source, target, self._emptied)


@final
@mypyc_attr(acyclic=True)
class HandsSwapped(News):
    def __init__(
        self, seat: int, target: int, given: list[District], taken: list[District]
    ) -> None:
        self._seat: Final = seat
        self._target: Final = target
        self._given: Final = given.copy()
        self._taken: Final = taken.copy()

    def heard_by(self, viewer: int, memory: Memory) -> Memory:
        if viewer == self._seat:
            return memory.saw_all(hand_of(self._target), self._taken, self._given)
        if viewer == self._target:
            return memory.saw_all(hand_of(self._seat), self._given, self._taken)
        return memory.missed_swap(hand_of(self._seat), hand_of(self._target))


@final
@mypyc_attr(acyclic=True)
class Recall:
    """Each viewer's memory at some moment, and the news since."""

    def __init__(self, memories: list[Memory]) -> None:
        self.memories: Final = memories
        self.news = vec[News]()
        # By viewer, a later memory and how much of the news it holds.
        self._later: Final[dict[int, tuple[Memory, int]]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return (Recall, (self.caught_up().memories,))

    def note(self, news: News) -> None:
        self.news = append(self.news, news)

    def caught_up(self) -> "Recall":
        """A new one, so that threads which read the same position cannot hear anything twice."""
        return Recall([self.memory_of(viewer) for viewer in range(len(self.memories))])

    def memory_of(self, viewer: int) -> Memory:
        memory, heard = self._later.get(viewer) or (self.memories[viewer], 0)
        if heard < len(self.news):
            for at in range(heard, len(self.news)):
                memory = self.news[at].heard_by(viewer, memory)
            self._later[viewer] = (memory, len(self.news))
        return memory
