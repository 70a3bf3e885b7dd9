/* What must hold after every move of any game. */
#include "engine/opening.h"
#include "engine/train.h"
#include "game/deal.h"
#include "game/legal.h"
#include "game/offer.h"
#include "game/play.h"
#include "helpers/engines.h"
#include "helpers/positions.h"
#include "helpers/scenarios.h"
#include "helpers/test.h"
#include "words/refusal.h"

static unsigned city_named(const Table *table, const char *name) {
    unsigned city = 0;
    while (city < MAX_CITIES - 1 && strcmp(table->cast.city_names[city], name) != 0) {
        city++;
    }
    assert_string_equal(table->cast.city_names[city], name);
    return city;
}

static void assert_mob_in_step(const Table *table, unsigned index) {
    const ub_mob *mob = &table->mobs[index];
    Position rebuilt = {0};
    for (size_t i = 0; i < mob->members.count; i++) {
        mob_add_member(&rebuilt.mobs[0], ub_role_power(mob->members.items[i].role));
    }
    for (size_t i = 0; i < mob->cities.count; i++) {
        unsigned city = city_named(table, mob->cities.items[i].name);
        rebuilt.city_values[city] = mob->cities.items[i].value;
        position_give_city(&rebuilt, 0, city);
    }
    rebuilt.mobs[0].wealth = mob->wealth;
    assert_memory_equal(&rebuilt.mobs[0], &table->position.mobs[index], sizeof(Mob));
}

static void assert_player_in_step(const Table *table, unsigned index) {
    const ub_player *player = &table->players[index];
    const Player *flat = &table->position.players[index];
    assert_true(player->strength == flat->strength);
    assert_int_equal(player->money, flat->money);
    assert_int_equal(player->score, flat->score);
    unsigned weapons = 0;
    for (size_t i = 0; i < player->weapons.count; i++) {
        for (unsigned weapon = 0; weapon < table->rules->weapon_count; weapon++) {
            bool same = strcmp(player->weapons.items[i], table->rules->weapons[weapon].name) == 0;
            weapons += (unsigned)same << weapon;
        }
    }
    assert_int_equal(weapons, table->position.weapons[index]);
}

static void check_in_step(const Table *table) {
    for (unsigned mob = 0; mob < table->rules->mob_count; mob++) {
        assert_mob_in_step(table, mob);
    }
    for (unsigned player = 0; player < PLAYERS; player++) {
        assert_player_in_step(table, player);
    }
}

static void check_settled(const Table *table) {
    Position settled = table->position;
    position_update_open(table->rules, &settled);
    assert_int_equal(table->position.open, settled.open);
}

static void check_round_trip(const Table *table) {
    Text line = {0};
    write_position(table->rules, &table->position, &line);
    Position read = position_under(table->rules, text_string(&line));
    assert_memory_equal(&read, &table->position, sizeof read);
    text_free(&line);
}

/* Refusals are worked out apart from the list of legal moves, so each checks the other. */
static void check_reasons(const Table *table) {
    MoveSet legal = legal_moves(table->rules, &table->position);
    Text reason = {0};
    assert_int_equal(legal & ~table->rules->tables.all_moves, 0);
    for (MoveSet moves = table->rules->tables.all_moves; moves; text_clear(&reason)) {
        Move move = moves_take(&moves);
        write_refusal(table->rules, &table->position, move, &reason);
        assert_int_equal(reason.length == 0, moves_have(legal, move));
        Offer offer = move_offer(table->rules, &table->position, move);
        assert_true(offer.has_price || (move < MOVE_ATTACK && !offer_is_legal(&offer)));
    }
    text_free(&reason);
}

static void check_move_count(const Table *table) {
    unsigned count = moves_count(legal_moves(table->rules, &table->position));
    assert_in_range(count, 0, 33);
    assert_int_equal(count == 0, position_is_over(&table->position));
}

/* Random attacks end most games early, so every other game avoids those that lose. */
static Move choose(const Table *table, bool careful, Random *random) {
    MoveSet moves = legal_moves(table->rules, &table->position);
    moves &= careful ? ~losing_attacks(&table->position, moves) : moves;
    return moves_nth(moves, random_below(random, moves_count(moves)));
}

static void play_games(const Rules *rules, uint32_t games, void (*check)(const Table *)) {
    for (uint32_t deal = 0; deal < games; deal++) {
        Random random = random_stream(1, deal);
        Position start = deal_position(rules, deal);
        Table table;
        assert_ok(table_open(&table, rules, &start, deal, (const char *[]){"Ann", "Bob"}));
        check(&table);
        while (!position_is_over(&table.position)) {
            assert_ok(table_play(&table, choose(&table, deal & 1, &random)));
            check(&table);
        }
        table_free(&table);
    }
}

TEST(the_core_objects_stay_equal_to_the_position) {
    play_games(standard_rules(), 1000, check_in_step);
}

TEST(open_moves_stay_as_if_worked_out_afresh) {
    play_games(standard_rules(), 500, check_settled);
}

TEST(every_position_reads_back_from_its_notation) {
    play_games(standard_rules(), 100, check_round_trip);
}

TEST(a_move_has_a_reason_against_it_exactly_when_it_is_not_legal) {
    play_games(standard_rules(), 100, check_reasons);
}

TEST(a_position_has_1_to_33_moves_until_the_game_is_over) {
    play_games(standard_rules(), 300, check_move_count);
}

static void enlarge(Rules *rules) {
    rules->weeks = MAX_WEEKS;
    rules->crew_limit = MAX_CREW;
    rules->city_count = MAX_CITIES;
    for (; rules->mob_count < MAX_MOBS; rules->mob_count++) {
        rules->deal.gangs[rules->mob_count - PLAYERS] = rules->deal.gangs[0];
    }
    for (unsigned i = rules->dish_count; i < MAX_DISHES; i = ++rules->dish_count) {
        rules->dishes[i] = (Dish){{(char)('p' + i)}, 50 * i, .fruit = {i}};
    }
    for (unsigned i = rules->weapon_count; i < MAX_WEAPONS; i = ++rules->weapon_count) {
        rules->weapons[i] = (Weapon){{'k', (char)('a' + i)}, 100 * i, (Effect)(i % 3), i - 2};
    }
    rules_prepare(rules);
}

TEST(all_of_that_holds_under_the_largest_rules) {
    Rules rules = *standard_rules();
    enlarge(&rules);
    assert_int_equal(moves_count(rules.tables.all_moves), MOVE_COUNT);
    play_games(&rules, 50, check_in_step);
    play_games(&rules, 50, check_settled);
    play_games(&rules, 10, check_round_trip);
    play_games(&rules, 10, check_reasons);
}

static void assert_the_engine_plays(const Rules *rules) {
    Network *network = network_new(rules);
    assert_ok(train(network, &(Training){.seed = 1, .games = 10}));
    Line opening;
    Position position = open_game(rules, 1, &opening);
    while (!position_is_over(&position)) {
        Move move = search_position(shared_search(), network, &position, &(Limits){.nodes = 100})
                        .line.moves[0];
        assert_true(moves_have(legal_moves(rules, &position), move));
        play_move(rules, &position, move);
    }
    network_free(network);
}

#define EXTREME(name) TESTS_FOLDER "/fixtures/scenarios/" name ".json"

TEST(all_of_that_holds_in_extreme_scenarios_and_the_engine_plays_them) {
    static const char *const paths[] = {EXTREME("most"), EXTREME("fewest"), EXTREME("free"),
                                        EXTREME("wide"), "classic"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Rules rules;
        assert_accepts(scenario_load, paths[i], &rules);
        assert_rules_read_back(&rules);
        play_games(&rules, 20, check_in_step);
        play_games(&rules, 20, check_settled);
        play_games(&rules, 10, check_round_trip);
        play_games(&rules, 4, check_reasons);
        assert_the_engine_plays(&rules);
    }
}
