"""Invents what happens on a map: cities are founded, borders grow, and nations fall."""

from collections.abc import Mapping
from itertools import cycle, product
from math import dist
from random import Random

from civ5save.cursor import MAJOR_SLOTS
from civ5save.world import Event, EventType, Map, Relief, Terrain
from civ5save.writer.landscape import Plot, centre

CITY_SPACING = 3.4
BORDER_REACH = 3.1
WAR_LENGTH = 12
NAME_STARTS = ("Ash", "Bel", "Cor", "Dun", "El", "Fen", "Gal", "Hol", "Ist", "Kar", "Lin", "Mor")
NAME_ENDS = ("ara", "burg", "dale", "ford", "grad", "haven", "mouth", "ona", "polis", "wick")
WONDERS = (
    *("Stonehenge", "the Great Library", "the Pyramids", "the Oracle", "Petra", "Machu Picchu"),
    *("Notre Dame", "the Forbidden Palace", "the Taj Mahal", "Big Ben", "the Eiffel Tower"),
)


class Chronicle:
    """Plays turn by turn, so that a longer game begins exactly like a shorter one."""

    def __init__(
        self, world: Map, names: Mapping[int, str], falls: Mapping[int, int], rng: Random
    ) -> None:
        self.world, self.names, self.falls, self.rng = world, names, falls, rng
        self.turn = 0
        self.events: list[Event] = []
        self.cities: dict[int, list[Plot]] = {slot: [] for slot in names}
        self.land: dict[int, list[Plot]] = {slot: [] for slot in names}
        self.conqueror: dict[int, int] = {}
        self.home: dict[Plot, Plot] = {}  # the city that each owned plot belongs to
        self.city_names: dict[Plot, str] = {}
        self.pace = {slot: rng.randint(16, 26) for slot in names}
        self.sites = [
            (x, y)
            for y, x in product(range(world.height), range(world.width))
            if world.relief[world.index(x, y)] in (Relief.FLAT, Relief.HILLS)
            and world.terrain[world.index(x, y)] != Terrain.SNOW
        ]
        rng.shuffle(self.sites)
        spare_names = ["".join(parts) for parts in product(NAME_STARTS, NAME_ENDS)]
        self.spare_names = cycle(rng.sample(spare_names, len(spare_names)))
        self.wonders = list(reversed(WONDERS))

    def play(self, turn: int) -> None:
        self.turn = turn
        if turn == 0:
            for slot in self.names:
                self._found(slot, self._remote_site())
        for slot in self.names:
            if self.cities[slot] and turn > 0:
                self._grow(slot)
            if self.cities[slot] and slot in self.falls:
                self._lose_war(slot, turns_left=self.falls[slot] - turn)
        if turn % 17 == 16 and self.wonders and (majors := self._majors()):
            builder = self.rng.choice(majors)
            deed = f"{self.names[builder]} completes {self.wonders.pop()}!"
            self._log(EventType.OTHER, builder, self.cities[builder][:1], deed)

    def _majors(self) -> list[int]:
        return [slot for slot, cities in self.cities.items() if cities and slot < MAJOR_SLOTS]

    def _log(self, kind: EventType, slot: int, plots: list[Plot], text: str = "") -> None:
        self.events.append(Event(self.turn, kind, slot, tuple(plots), text))

    def _remote_site(self) -> Plot:
        # The best of a sample, as the very remotest plots are all on capes.
        free = [site for site in self.sites if site not in self.home]
        sample = self.rng.sample(free, min(len(free), 25))
        return max(sample, key=lambda site: min(_distances(site, [*self.city_names]), default=0))

    def _found(self, slot: int, site: Plot) -> None:
        self.cities[slot].append(site)
        self.city_names[site] = next(self.spare_names)
        self.sites = [other for other in self.sites if _distance(site, other) > CITY_SPACING] or [
            other for other in self.sites if other != site
        ]
        self._log(EventType.CITY_FOUNDED, slot, [site], f"{self.city_names[site]} is founded.")
        self._claim(slot, dict.fromkeys([site, *self.world.neighbours(*site)], site))

    def _claim(self, slot: int, homes: Mapping[Plot, Plot]) -> None:
        free = {plot: city for plot, city in homes.items() if plot not in self.home}
        if free:
            self.home |= free
            self.land[slot] += free
            self._log(EventType.PLOTS_CHANGED, slot, list(free))

    def _grow(self, slot: int) -> None:
        major = slot < MAJOR_SLOTS
        if major and self.turn % self.pace[slot] == 0:
            self._settle(slot)
        if major and self.turn == self.pace[slot] - 5:
            deed = f"{self.names[slot]} has founded a pantheon."
            self._log(EventType.PANTHEON_FOUNDED, slot, [], deed)
        if self.rng.random() < (0.2 * len(self.cities[slot]) if major else 0.05):
            edge = self.rng.choice(self.land[slot])
            city = self.home[edge]
            near = self.world.neighbours(*edge)
            free = [plot for plot in near if plot not in self.home]
            reached = [plot for plot in free if _distance(plot, city) < BORDER_REACH]
            self._claim(slot, dict.fromkeys(reached[:2], city))

    def _settle(self, slot: int) -> None:
        capital = self.cities[slot][0]
        free = [site for site in self.sites if site not in self.home]
        site = min(free, key=lambda site: _distance(site, capital), default=None)
        if (
            site
            and min(_distances(site, self.cities[slot])) < 2 * CITY_SPACING
            and min(_distances(site, [*self.city_names])) > CITY_SPACING
        ):
            self._found(slot, site)

    def _lose_war(self, slot: int, turns_left: int) -> None:
        if turns_left > WAR_LENGTH:
            return
        if slot not in self.conqueror:
            rivals = [rival for rival in self._majors() if rival != slot]
            lasting = [rival for rival in rivals if self.falls.get(rival, 1e9) > self.falls[slot]]
            capital = self.cities[slot][0]
            victor = min(lasting, key=lambda rival: min(_distances(capital, self.cities[rival])))
            self.conqueror[slot] = victor
            war = f"{self.names[victor]} declares war on {self.names[slot]}!"
            self._log(EventType.OTHER, victor, [], war)
        # A city falls every third turn, the capital last.
        while len(self.cities[slot]) > (turns_left + 2) // 3:
            self._capture(slot, self.conqueror[slot], self.cities[slot].pop())

    def _capture(self, loser: int, victor: int, city: Plot) -> None:
        taken = [plot for plot in self.land[loser] if self.home[plot] == city]
        self.land[loser] = [plot for plot in self.land[loser] if self.home[plot] != city]
        self.land[victor] += taken
        self.cities[victor].append(city)
        names = self.names
        news = f"{self.city_names[city]} ({names[loser]}) was captured by {names[victor]}!!!"
        self._log(EventType.OTHER, victor, [city], news)
        self._log(EventType.CITY_CAPTURED, victor, [city])
        self._log(EventType.PLOTS_CHANGED, victor, taken)
        if not self.cities[loser]:
            self._log(EventType.OTHER, loser, [city])  # how the game marks a lost capital


def _distance(one: Plot, other: Plot) -> float:
    return dist(centre(*one), centre(*other))


def _distances(one: Plot, others: list[Plot]) -> list[float]:
    return [_distance(one, other) for other in others]
