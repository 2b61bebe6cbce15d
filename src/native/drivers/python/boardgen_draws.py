"""Gives a problem file's generate() its draws, plain or steered, and sees that it ends."""

from __future__ import annotations

import array
import ast
import collections
import json
import random
import sys
import time
import traceback
import types
from typing import Any, Callable, Iterator

import boardgen_random
from boardgen_random import WORD, Draw, below, rank_of, value_of

FILE_NAME = "<problem>"
# A value is reported up to this size, and a larger rank is abridged.
HUGE = 1 << 100
# A loop that waits for a value gets at least so many steered draws, and then fair ones.
SHORTEST_WAIT = 10_000
# The calls of a recursion are followed in a case with at most so many draws.
MOST_NESTED = 1000
# As in generator.rs and src/draws/mod.rs.
MOST_VALUES = 5_000_000
MOST_ROOM = 200_000
# Plain draws have starved a loop that takes so long, or more draws than a case may have values.
STARVED_SECONDS = 9

# The class as it is before boardgen_random.install().
Dice = random.Random
# Gives a site a whole number from the second to the third.
Source = Callable[[int, int, int], int]


def waiting_lines(tree: ast.Module) -> set[int]:
    """The lines of the loops whose end may depend on their draws."""
    lines: set[int] = set()
    for loop in ast.walk(tree):
        exits = (it for it in ast.walk(loop) if isinstance(it, (ast.Break, ast.Return)))
        if isinstance(loop, ast.While) or (isinstance(loop, ast.For) and any(exits)):
            lines.update(range(loop.lineno, (loop.end_lineno or 0) + 1))
    return lines


def is_recursing(frame: Any) -> bool:
    seen = []
    while frame and frame.f_code is not ATTEMPT:
        if id(frame.f_code) in seen:
            return True
        seen.append(id(frame.f_code))
        frame = frame.f_back
    return False


def size_of(value: object) -> int:
    size, unseen = 0, [value]
    while unseen and size <= MOST_VALUES:
        value = unseen.pop()
        if isinstance(value, (list, tuple)):
            unseen.extend(value)
        else:
            size += len(value) if isinstance(value, str) else 1
    return size


class WideRanks:
    """A rank that is too wide for gen goes as its length, its first 64 bits and its last 32."""

    def __init__(self) -> None:
        self.known: dict[int, int] = {}

    def abridge(self, rank: int) -> int:
        if rank < HUGE:
            return rank
        length = rank.bit_length()
        short = length << 96 | rank >> (length - 64) << 32 | rank % (1 << 32)
        self.known[short] = rank
        return short

    def restore(self, short: int, most: int) -> int:
        """One that shrinking has changed gets zeros in the middle."""
        if short < HUGE or short in self.known:
            return min(self.known.get(short, short), most)
        length = min(max(short >> 96, HUGE.bit_length()), most.bit_length() + 64)
        first = (short >> 32) % (1 << 64) | 1 << 63
        return min(first << (length - 64) | short % (1 << 32), most)


class Words:
    """The random words of one case, which are kept for the next attempt."""

    BLOCK = 256

    def __init__(self, more: Callable[[], list[int]]) -> None:
        self.more = more
        self.kept = array.array("Q")

    def block(self, start: int) -> list[int]:
        if start == len(self.kept):
            self.kept.extend(self.more())
        return self.kept[start : start + self.BLOCK].tolist()


def plain(cap: int | None, words: Words, look: Callable[[int], None]) -> Draw:
    """Seeds rest on this, so it never changes. src/draws/plain.rs explains it.

    `look` is told now and then how many draws there have been.
    """
    counts: dict[tuple[int, int], int] = {}
    block: list[int] = []
    taken = 0

    def draw(low: int, high: int) -> int:
        nonlocal taken
        if not block:
            look(taken)
            block.extend(words.block(taken)[::-1])
            taken += len(block)
        earlier = counts.get((low, high), 0)
        counts[low, high] = earlier + 1
        span = high - low if cap is None else min(high - low, cap + earlier // 4)
        return value_of(below(span + 1, block.pop()), low, high)

    return draw


def within_reach(number: int) -> int:
    return max(-HUGE, min(number, HUGE))


class Trace:
    """The draws of one attempt, and which of them each call of a recursion has made."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.draws: list[list[int]] = []
        self.spans: list[list[int]] = []
        # The calls that the last draw was in, the outermost first, each with its span.
        self.open: list[tuple[types.FrameType, list[int]]] = []

    def add(self, draw: list[int], frame: Any, has_recursed: bool) -> None:
        self.draws.append(draw)
        if not has_recursed or len(self.draws) > MOST_NESTED:
            return
        stack = []
        while frame and frame.f_code is not ATTEMPT:
            stack.append(frame)
            frame = frame.f_back
        for depth, call in enumerate(reversed(stack)):
            if depth == len(self.open) or self.open[depth][0] is not call:
                self.spans.append([len(self.draws) - 1, 0])
                self.open[depth:] = [(call, self.spans[-1])]
            self.open[depth][1][1] = len(self.draws)

    def calls(self) -> list[list[int]]:
        return self.spans if len(self.draws) <= MOST_NESTED else []


class RanAway(BaseException):
    """Ends an attempt at a case."""


class Leash:
    """Keeps a generator from running away under draws that are not fair.

    A recursion that outgrows its room is begun again, with more room and other draws inside it.
    Those are fair in every second attempt, so it ends if it does in plain Python. In the others,
    some sites keep to one end of their range, which finds a small case where fair draws seldom do.

    The seeds of generators that need this rest on it.
    """

    def __init__(self, maker: CaseMaker, room: int, seed: int, is_fair: bool) -> None:
        self.maker, self.room, self.dice = maker, room, Dice(seed)
        self.attempt = 2 if is_fair else 0
        self.longest_wait = max(room, SHORTEST_WAIT)
        self.manners: dict[int, int] = {}
        self.trace: Trace | None = None

    def loosen(self) -> None:
        self.attempt += 1
        self.manners = {}

    def is_fair(self) -> bool:
        return self.attempt > 0 and self.attempt % 2 == 0

    def fair(self, low: int, high: int) -> int:
        return low + below(high - low + 1, self.dice.getrandbits(64))

    def inside(self, source: Source, site: int, low: int, high: int) -> int:
        if self.attempt == 0:
            return source(site, low, high)
        if self.is_fair():
            return self.fair(low, high)
        manner = self.manners.setdefault(site, self.dice.getrandbits(2))
        return (low, high)[manner] if manner < 2 else source(site, low, high)

    def around(self, source: Source) -> Draw:
        """The draws of one attempt."""
        maker, sites, waits, trace = self.maker, self.maker.sites, self.maker.waits, self.trace
        count = recursed = waited = 0
        frame_at, has_recursed = sys._getframe, maker.has_recursed
        if trace:
            trace.clear()

        def draw(low: int, high: int) -> int:
            nonlocal count, recursed, waited
            frame: Any = frame_at(2)
            code = frame.f_code
            while code.co_filename != FILE_NAME and frame.f_back.f_back:
                frame = frame.f_back
                code = frame.f_code
            # With its caller, a helper that draws both lengths and values is two sites.
            place = (id(code), frame.f_lasti, frame.f_back.f_lasti)
            site = sites.get(place)
            if site is None:
                site = maker.add_site(place, low, high)
            count += 1
            # Looking costs as much as a draw, so a long case without a recursion is only sampled.
            is_inside = (recursed > 0 or count < 1000 or count % 17 == 0) and is_recursing(frame)
            if not (is_inside or trace or waits[site]):
                return source(site, low, high)
            waited += waits[site]
            recursed += is_inside
            maker.has_recursed |= is_inside
            if recursed > self.room:
                # An attempt costs as much as its room, so there are many small ones and few large.
                self.room += 1 + self.room * min(self.room, 1200) // 400
                # The generator may catch this and start again by itself.
                recursed = 0
                self.loosen()
                raise RanAway
            if waited > self.longest_wait and waits[site]:
                value = self.fair(low, high)
            elif is_inside:
                value = self.inside(source, site, low, high)
            else:
                value = source(site, low, high)
            if trace:
                maker.described[site][1] = [within_reach(low), within_reach(high)]
                rank = maker.wide.abridge(rank_of(value, low, high))
                trace.add([site, rank, within_reach(value)], frame, has_recursed)
            return value

        return draw


class CaseMaker:
    """`call` runs the file's code and reports its mistakes. `more` gives a site's next wishes."""

    def __init__(
        self, generate: Any, tree: ast.Module, call: Callable[..., Any], more: Callable[[int], str]
    ) -> None:
        self.generate, self.call, self.more = generate, call, more
        # The number of each place that draws, in the order in which they were first reached.
        self.sites: dict[tuple[int, ...], int] = {}
        # By site, whether it is in a loop whose end may depend on it.
        self.waits: list[bool] = []
        # By site, the first site that is the same code, and the bounds of its last traced draw.
        self.described: list[list[Any]] = []
        self.waiting_lines = waiting_lines(tree)
        self.is_starved: bool | None = None
        # Following the calls is slow, and of use only in a recursion.
        self.has_recursed = False
        self.wide = WideRanks()

    def add_site(self, place: tuple[int, ...], low: int, high: int) -> int:
        site = self.sites[place] = len(self.sites)
        first = next(it for other, it in self.sites.items() if other[:2] == place[:2])
        self.described.append([first, [within_reach(low), within_reach(high)]])
        self.waits.append(self.is_waiting(sys._getframe()))
        return site

    def steered_case(self, details: list[Any], trace: Trace | None) -> Any:
        leash = Leash(self, *details[0])
        leash.trace = trace
        blocks = collections.defaultdict(list, enumerate(details[1:]))
        return self.leashed_case(leash, lambda: self.steered(blocks))

    def is_waiting(self, frame: types.FrameType) -> bool:
        """Python's own distributions, such as normalvariate(), also draw until a value suits."""
        return any(
            it.f_code.co_name.endswith("variate")
            or (it.f_code.co_filename == FILE_NAME and line in self.waiting_lines)
            for it, line in traceback.walk_stack(frame)
        )

    def attempt(self, new_draw: Callable[[], Draw], excused: Any, least: float = 0.0) -> Any:
        """The arguments that generate() makes, or the excused error that it raises."""
        usual_draw = boardgen_random.draw
        boardgen_random.draw, boardgen_random.least = new_draw(), least
        try:
            made = self.generate()
            return made if isinstance(made, tuple) else [made]
        except BaseException as error:
            # In plain Python random() is all but never 0, so a generator may take its logarithm.
            if not least and isinstance(error, (ValueError, ZeroDivisionError)):
                return self.attempt(new_draw, excused, 2**-20)
            if isinstance(error, excused):
                return error.with_traceback(None)
            raise
        finally:
            boardgen_random.draw = usual_draw

    def leashed_case(self, leash: Leash, new_source: Callable[[], Source]) -> Any:
        """Draws outside the recursion stay the same, so one that they make endless is reported."""
        while True:
            # Only an overflow under fair draws is the file's own. The deeper, the fewer are tried.
            is_last = leash.is_fair() and leash.attempt > max(4, 60_000 // sys.getrecursionlimit())
            excused = RanAway if is_last else (RanAway, RecursionError)
            made = self.call(self.attempt, lambda: leash.around(new_source()), excused)
            if isinstance(made, RecursionError):
                leash.loosen()
            elif not isinstance(made, RanAway):
                return made

    def steered(self, blocks: dict[int, list[int]]) -> Source:
        """The blocks keep every wish, for the next attempt."""
        streams: dict[int, Iterator[int]] = {}
        widest = HUGE << 3

        def refill(site: int) -> int:
            wishes = [] if site in streams else list(blocks[site])
            if not wishes:
                wishes = json.loads(self.more(site))
                blocks[site] += wishes
            streams[site] = iter(wishes)
            return next(streams[site])

        def draw(site: int, low: int, high: int) -> int:
            try:
                wish = next(streams[site])
            except (KeyError, StopIteration):
                wish = refill(site)
            kind, amount, span = wish & 7, wish >> 3, high - low
            if kind == 3:
                return low + (amount * (span + 1) >> 64 if span < WORD else below(span + 1, amount))
            if kind == 4:
                amount %= span + 1
            elif kind == 0 and wish >= widest:
                amount = self.wide.restore(amount, span)
            elif amount > span:
                amount = span
            if kind == 2:
                return high - amount
            return low + amount if low >= 0 or kind == 1 else value_of(amount, low, high)

        return draw

    def plain_case(self, cap: int | None) -> Any:
        """Seeds rest on this, so only a case that fails without the leash is made with it."""
        if self.is_starved is None:
            # Starving takes seconds, so it is tried once, on a case that no seed changes.
            dice = Dice(0)
            trial = Words(lambda: [dice.getrandbits(64) for _ in range(64)])
            self.is_starved = isinstance(self.unleashed_case(2, trial, Exception), RanAway)
        words = Words(lambda: json.loads(self.more(0)))
        if not self.is_starved:
            made = self.unleashed_case(cap, words, RecursionError)
            if not isinstance(made, BaseException):
                return made

        def new_source() -> Source:
            draw = plain(cap, words, lambda _: None)
            return lambda _site, low, high: draw(low, high)

        room = min(8 * cap, MOST_ROOM) if cap else MOST_ROOM
        return self.leashed_case(Leash(self, room, words.block(0)[0], is_fair=True), new_source)

    def unleashed_case(self, cap: int | None, words: Words, excused: Any) -> Any:
        due = time.process_time() + STARVED_SECONDS
        has_recursed = False

        def look(taken: int) -> None:
            nonlocal has_recursed
            has_recursed = has_recursed or is_recursing(sys._getframe())
            if taken > MOST_VALUES or time.process_time() > due:
                if has_recursed or self.is_waiting(sys._getframe()):
                    raise RanAway

        made = self.call(self.attempt, lambda: plain(cap, words, look), (RanAway, excused))
        return RanAway() if has_recursed and size_of(made) > MOST_VALUES else made


# The frame that calls generate().
ATTEMPT = CaseMaker.attempt.__code__
