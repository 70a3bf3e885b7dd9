import pickle

import pytest
from underboss import Boss, Fruit, Match, Meat, Member, Mob, Player, Role


def mob(name, *roles, cities=(), wealth=0):
    crew = [Member(f"{name}{i}", role, 30) for i, role in enumerate(roles)]
    return Mob(name, Boss("Boss", 50), crew, cities, wealth)


def test_a_member_rises_in_their_mob_until_the_top():
    giants = mob("G")
    giants.recruit("Stitches", 28)
    steps = [(giants.members[0].get_promotion(), giants.power) for _ in range(4)]
    assert steps == [(True, 2), (True, 3), (True, 4), (False, 4)]
    assert repr(giants) == (
        'Mob { name: "G", boss: Boss { name: "Boss", age: 50 }, members: [Member { name: '
        '"Stitches", role: Underboss, age: 28 }], cities: [], wealth: 0 }'
    )


def test_the_attacker_loses_a_tie_and_a_wipe_out_hands_all_over():
    one = mob("A", Role.ASSOCIATE, Role.ASSOCIATE, cities=[("Reno", 1)], wealth=5)
    two = mob("B", Role.SOLDIER, cities=[("Reno", 2)], wealth=7)
    kept = one.members[0]
    assert one.attack(two) == (False, False)
    assert one.members[0] is kept and len(one.members) == 1
    assert two.attack(one) == (True, True)
    assert (two.cities, two.wealth, one.cities, one.wealth) == (
        [("Reno", 2), ("Reno", 1)],
        12,
        [],
        0,
    )
    assert 'cities: [("Reno", 2), ("Reno", 1)], wealth: 12' in repr(two)
    assert pickle.loads(pickle.dumps(two)) == two


def test_a_heist_takes_no_more_than_there_is_or_than_fits():
    one, two = mob("A", wealth=2**32 - 10), mob("B", wealth=30)
    with pytest.raises(OverflowError):
        one.steal(two, 30)
    assert (two.wealth, one.steal(two, 5), two.steal(mob("C", wealth=3), 9)) == (30, 5, 3)


def test_a_city_has_one_owner():
    one, two = mob("A"), mob("B")
    assert one.conquer_city([two], "Reno", 5)
    assert not two.conquer_city([one], "Reno", 5) and not one.conquer_city([], "Reno", 6)
    assert (one.cities, two.cities) == ([("Reno", 5)], [])


def test_a_player_eats_anything_that_gives():
    class Espresso:
        def gives(self):
            return 1.5

    player = Player("player1", 1.0, 0, 0, ["knife"])
    for food in (Fruit(1.0), Meat(1.0, 1.0), Espresso()):
        player.eat(food)
    assert str(player) == 'player1\nStrength: 15.5, Score: 0, Money: 0\nWeapons: ["knife"]'
    assert repr(Meat(1.5, 0.3)) == "Meat { weight_in_kg: 1.5, fat_content: 0.3 }"


def test_a_match_ends_at_more_than_half_and_is_deleted_once():
    match = Match(0, "Joao", "Susana", 3)
    assert match.read_winner() == ("Same score! tied", 0)
    counted = [match.update_score(name) for name in ("Joao", "Nobody", "Joao", "Susana")]
    assert (counted, match.is_over) == ([True, False, True, False], True)
    assert match.read_winner() == ("Joao", 2)
    assert match.delete() == "game deleted: id -> 0"
    with pytest.raises(ValueError, match="deleted"):
        match.delete()
