#include "core/laws.h"
#include "core/print.h"
#include "support/assertions.h"
#include "support/list.h"
#include "support/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <underboss/mob.h>

/* Each list fits in its allocation, and every member and city has a name. Callers may write the
 * numbers, so those have no invariants. */
static void mob_validate(const ub_mob *mob) {
    ASSERT(mob->members.count <= mob->members.capacity);
    ASSERT(mob->cities.count <= mob->cities.capacity);
    for (size_t i = 0; i < mob->members.count; i++) {
        ASSERT(mob->members.items[i].name);
    }
    for (size_t i = 0; i < mob->cities.count; i++) {
        ASSERT(mob->cities.items[i].name);
    }
}

ub_status ub_mob_new(ub_mob *mob, const char *name, const char *boss_name, uint8_t boss_age,
                     uint32_t wealth) {
    if (!mob) {
        return UB_BAD_ARGUMENT;
    }
    ub_mob made = {.wealth = wealth};
    ub_status status = utf8_copy(name, &made.name);
    if (status == UB_OK) {
        status = ub_boss_new(&made.boss, boss_name, boss_age);
    }
    if (status == UB_OK) {
        *mob = made;
    } else {
        ub_mob_free(&made);
    }
    return status;
}

void ub_mob_free(ub_mob *mob) {
    if (!mob) {
        return;
    }
    for (size_t i = 0; i < mob->members.count; i++) {
        ub_member_free(&mob->members.items[i]);
    }
    for (size_t i = 0; i < mob->cities.count; i++) {
        free(mob->cities.items[i].name);
    }
    free(mob->members.items);
    free(mob->cities.items);
    ub_boss_free(&mob->boss);
    free(mob->name);
    *mob = (ub_mob){0};
}

ub_status ub_mob_add_member(ub_mob *mob, const char *name, ub_role role, uint8_t age) {
    ub_member member;
    ub_status status = mob ? ub_member_new(&member, name, role, age) : UB_BAD_ARGUMENT;
    if (status != UB_OK) {
        return status;
    }
    ub_member *items = list_reserve(mob->members.items, &mob->members.capacity,
                                    mob->members.count + 1, sizeof *items);
    if (!items) {
        ub_member_free(&member);
        return UB_NO_MEMORY;
    }
    mob->members.items = items;
    items[mob->members.count++] = member;
    VALIDATE(mob_validate(mob));
    return UB_OK;
}

ub_status ub_mob_recruit(ub_mob *mob, const char *name, uint8_t age) {
    return ub_mob_add_member(mob, name, UB_ASSOCIATE, age);
}

uint64_t ub_mob_power(const ub_mob *mob) {
    uint64_t power = 0;
    for (size_t i = 0; mob && i < mob->members.count; i++) {
        power += ub_role_power(mob->members.items[i].role);
    }
    return power;
}

static bool reserve_cities(ub_mob *mob, size_t extra) {
    ub_city *items = list_reserve(mob->cities.items, &mob->cities.capacity,
                                  mob->cities.count + extra, sizeof *items);
    if (items) {
        mob->cities.items = items;
    }
    return items != NULL;
}

static bool can_hold(const ub_mob *mob, uint32_t wealth) {
    return wealth <= UINT32_MAX - mob->wealth;
}

static void move_wealth(ub_mob *from, ub_mob *to, uint32_t amount) {
    ASSERT(amount <= from->wealth && can_hold(to, amount));
    from->wealth -= amount;
    to->wealth += amount;
}

static ub_status take_spoils(ub_mob *winner, ub_mob *loser) {
    if (!can_hold(winner, loser->wealth)) {
        return UB_OVERFLOW;
    }
    if (loser->cities.count > 0 && !reserve_cities(winner, loser->cities.count)) {
        return UB_NO_MEMORY;
    }
    for (size_t i = 0; i < loser->cities.count; i++) {
        winner->cities.items[winner->cities.count++] = loser->cities.items[i];
    }
    loser->cities.count = 0;
    move_wealth(loser, winner, loser->wealth);
    return UB_OK;
}

ub_status ub_mob_attack(ub_mob *mob, ub_mob *target, ub_fight *fight) {
    if (!mob || !target || mob == target) {
        return UB_BAD_ARGUMENT;
    }
    bool won = attacker_wins(ub_mob_power(mob), ub_mob_power(target));
    ub_mob *winner = won ? mob : target;
    ub_mob *loser = won ? target : mob;
    bool wiped_out = loser->members.count <= 1;
    /* Hand over the cities and wealth before removing the member. Only that step can fail, and a
     * failed call must change nothing. */
    ub_status status = wiped_out ? take_spoils(winner, loser) : UB_OK;
    if (status != UB_OK) {
        return status;
    }
    if (loser->members.count > 0) {
        ub_member_free(&loser->members.items[--loser->members.count]);
    }
    VALIDATE(mob_validate(winner));
    VALIDATE(mob_validate(loser));
    if (fight) {
        *fight = (ub_fight){.attacker_won = won, .loser_wiped_out = wiped_out};
    }
    return UB_OK;
}

ub_status ub_mob_steal(ub_mob *mob, ub_mob *target, uint32_t value, uint32_t *stolen) {
    if (!mob || !target || mob == target) {
        return UB_BAD_ARGUMENT;
    }
    uint32_t amount = heist_takings(value, target->wealth);
    if (!can_hold(mob, amount)) {
        return UB_OVERFLOW;
    }
    move_wealth(target, mob, amount);
    if (stolen) {
        *stolen = amount;
    }
    return UB_OK;
}

static bool owns_city(const ub_mob *mob, const char *name) {
    for (size_t i = 0; i < mob->cities.count; i++) {
        if (utf8_equal(mob->cities.items[i].name, name)) {
            return true;
        }
    }
    return false;
}

static ub_status add_city(ub_mob *mob, const char *name, uint8_t value) {
    ub_city city = {.value = value};
    ub_status status = utf8_copy(name, &city.name);
    if (status != UB_OK) {
        return status;
    }
    if (!reserve_cities(mob, 1)) {
        free(city.name);
        return UB_NO_MEMORY;
    }
    mob->cities.items[mob->cities.count++] = city;
    VALIDATE(mob_validate(mob));
    return UB_OK;
}

ub_status ub_mob_conquer_city(ub_mob *mob, const ub_mob *const *mobs, size_t mob_count,
                              const char *name, uint8_t value, bool *conquered) {
    if (!mob || !name || (!mobs && mob_count > 0)) {
        return UB_BAD_ARGUMENT;
    }
    bool owned = owns_city(mob, name);
    for (size_t i = 0; i < mob_count; i++) {
        if (!mobs[i]) {
            return UB_BAD_ARGUMENT;
        }
        owned = owned || owns_city(mobs[i], name);
    }
    ub_status status = owned ? UB_OK : add_city(mob, name, value);
    if (status == UB_OK && conquered) {
        *conquered = !owned;
    }
    return status;
}

ub_status ub_mob_clone(const ub_mob *mob, ub_mob *copy) {
    if (!mob || !copy || mob == copy) {
        return UB_BAD_ARGUMENT;
    }
    ub_mob made = {0};
    ub_status status = ub_mob_new(&made, mob->name, mob->boss.name, mob->boss.age, mob->wealth);
    for (size_t i = 0; status == UB_OK && i < mob->members.count; i++) {
        const ub_member *member = &mob->members.items[i];
        status = ub_mob_add_member(&made, member->name, member->role, member->age);
    }
    for (size_t i = 0; status == UB_OK && i < mob->cities.count; i++) {
        status = add_city(&made, mob->cities.items[i].name, mob->cities.items[i].value);
    }
    if (status == UB_OK) {
        *copy = made;
    } else {
        ub_mob_free(&made);
    }
    return status;
}

static bool same_members(const ub_mob *left, const ub_mob *right) {
    bool same = left->members.count == right->members.count;
    for (size_t i = 0; same && i < left->members.count; i++) {
        same = ub_member_equal(&left->members.items[i], &right->members.items[i]);
    }
    return same;
}

static bool same_cities(const ub_mob *left, const ub_mob *right) {
    bool same = left->cities.count == right->cities.count;
    for (size_t i = 0; same && i < left->cities.count; i++) {
        same = utf8_equal(left->cities.items[i].name, right->cities.items[i].name) &&
               left->cities.items[i].value == right->cities.items[i].value;
    }
    return same;
}

bool ub_mob_equal(const ub_mob *left, const ub_mob *right) {
    return left && right && utf8_equal(left->name, right->name) &&
           ub_boss_equal(&left->boss, &right->boss) && same_members(left, right) &&
           same_cities(left, right) && left->wealth == right->wealth;
}

ub_status ub_mob_debug(const ub_mob *mob, char **text) {
    if (!mob) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    text_add(&built, "Mob { name: ");
    print_string(&built, mob->name);
    text_add(&built, ", boss: ");
    print_boss(&built, &mob->boss);
    text_add(&built, ", members: [");
    for (size_t i = 0; i < mob->members.count; i++) {
        print_separator(&built, i);
        print_member(&built, &mob->members.items[i]);
    }
    text_add(&built, "], cities: [");
    for (size_t i = 0; i < mob->cities.count; i++) {
        print_separator(&built, i);
        print_pair(&built, mob->cities.items[i].name, mob->cities.items[i].value);
    }
    text_addf(&built, "], wealth: %" PRIu32 " }", mob->wealth);
    return text_finish(&built, text);
}
