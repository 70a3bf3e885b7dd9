"""The standard rules as a student would write them in Python, with the calls of underboss.Game."""

from dataclasses import dataclass

RANKS = " ASCU"
LETTERS = "abcde"
DISHES = {"apple": (100, 4), "chicken": (200, 6), "steak": (500, 9)}
WEAPONS = {"knife": 400, "shotgun": 600, "bat": 400}


@dataclass
class State:
    """Crews and weapons are tuples, so that a copy need not go deeper than these lists."""

    crews: list[tuple[int, ...]]
    wealth: list[int]
    owners: list[int | None]
    strength: list[int]
    money: list[int]
    score: list[int]
    weapons: list[tuple[str, ...]]
    ply: int = 0
    heat: tuple[str, int] | None = None

    def copy(self) -> "State":
        return State(
            self.crews[:],
            self.wealth[:],
            self.owners[:],
            self.strength[:],
            self.money[:],
            self.score[:],
            self.weapons[:],
            self.ply,
            self.heat,
        )


class PlainGame:
    def __init__(self, start: str) -> None:
        """From the position at the start of a deal."""
        crews, wealth, cities, players = (field.split("/") for field in start.split()[:4])
        strength, money, score = ([int(each.split(",")[i]) for each in players] for i in range(3))
        self.values = [int(city[:-1]) for city in cities]
        self.history: list[State] = []
        self.state = State(
            [tuple(map(RANKS.index, crew)) for crew in crews],
            list(map(int, wealth)),
            [None if city[-1] == "-" else LETTERS.index(city[-1]) for city in cities],
            strength,
            money,
            score,
            [(), ()],
        )

    def attack_cost(self) -> int:
        return 2 if "shotgun" in self.state.weapons[self.state.ply % 2] else 4

    def city_cost(self, city: int) -> int:
        return self.values[city] * (
            5000 if "bat" in self.state.weapons[self.state.ply % 2] else 10_000
        )

    def land(self, mob: int) -> int:
        return sum(value for value, owner in zip(self.values, self.state.owners) if owner == mob)

    def targets(self, job: str) -> list[int]:
        s = self.state
        me = s.ply % 2
        hot = (1 - me, s.heat[1]) if s.heat and s.heat[0] == job else ()
        return [mob for mob, crew in enumerate(s.crews) if crew and mob != me and mob not in hot]

    def legal_moves(self) -> list[str]:
        s = self.state
        me = s.ply % 2
        crew, wealth, strength, money = s.crews[me], s.wealth[me], s.strength[me], s.money[me]
        if s.ply == 40 or not s.crews[0] or not s.crews[1]:
            return []
        moves = ["recruit"] if len(crew) < 8 and wealth >= 5000 * len(crew) else []
        moves += [f"promote:{i + 1}" for i, x in enumerate(crew) if x < 4 and wealth >= 10_000 * x]
        if strength >= self.attack_cost():
            moves += [f"attack:{LETTERS[mob]}" for mob in self.targets("attack")]
        if strength >= 4:
            moves += [f"steal:{LETTERS[mob]}" for mob in self.targets("steal") if s.wealth[mob]]
        if strength >= 2:
            free = [city for city, owner in enumerate(s.owners) if owner is None]
            moves += [f"conquer:{city + 1}" for city in free if wealth >= self.city_cost(city)]
        if strength < 8:
            moves += [f"eat:{dish}" for dish, (price, _) in DISHES.items() if money >= price]
        sold = s.weapons[0] + s.weapons[1]
        moves += [f"buy:{x}" for x, price in WEAPONS.items() if money >= price and x not in sold]
        return [*moves, "rest"]

    def fight(self, me: int, target: int) -> None:
        s = self.state
        winner, loser = (me, target) if sum(s.crews[me]) > sum(s.crews[target]) else (target, me)
        points, s.crews[loser] = s.crews[loser][-1], s.crews[loser][:-1]
        if not s.crews[loser]:
            points += self.land(loser)
            s.owners = [winner if owner == loser else owner for owner in s.owners]
            s.wealth[winner], s.wealth[loser] = s.wealth[winner] + s.wealth[loser], 0
        if winner < 2:
            s.score[winner] += points

    def do_job(self, me: int, job: str, target: int) -> None:
        s = self.state
        s.heat = job, target
        if job == "attack":
            s.strength[me] -= self.attack_cost()
            self.fight(me, target)
        else:
            loot = min(s.wealth[target], 40_000 if "knife" in s.weapons[me] else 20_000)
            s.strength[me] -= 4
            s.wealth[me] += loot
            s.wealth[target] -= loot

    def play(self, move: str) -> None:
        """It trusts that the move is legal."""
        self.history.append(self.state)
        s = self.state = self.state.copy()
        me, s.heat = s.ply % 2, None
        kind, _, what = move.partition(":")
        if kind == "recruit":
            s.wealth[me] -= 5000 * len(s.crews[me])
            s.crews[me] += (1,)
        elif kind == "promote":
            crew, i = s.crews[me], int(what) - 1
            s.wealth[me] -= 10_000 * crew[i]
            s.crews[me] = (*crew[:i], crew[i] + 1, *crew[i + 1 :])
        elif kind in ("attack", "steal"):
            self.do_job(me, kind, LETTERS.index(what))
        elif kind == "conquer":
            city = int(what) - 1
            s.strength[me] -= 2
            s.wealth[me] -= self.city_cost(city)
            s.score[me] += self.values[city]
            s.owners[city] = me
        elif kind == "eat":
            s.money[me] -= DISHES[what][0]
            s.strength[me] += DISHES[what][1]
        elif kind == "buy":
            s.money[me] -= WEAPONS[what]
            s.weapons[me] += (what,)
        else:
            s.strength[me] += 2
        self.end_turn(me)

    def end_turn(self, me: int) -> None:
        s = self.state
        s.ply += 1
        if s.crews[0] and s.crews[1]:
            s.wealth[me] += 1000 * self.land(me)
            s.money[me] += 100
            if s.ply == 40:
                s.score = [score + wealth // 50_000 for score, wealth in zip(s.score, s.wealth)]

    def undo(self) -> None:
        self.state = self.history.pop()
