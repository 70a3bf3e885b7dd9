/* Fails each allocation of each call in turn. The linker sends the allocator's calls here. */
#include "helpers/positions.h"
#include "helpers/samples.h"
#include "helpers/test.h"
#include "match/match.h"
#include "views/board.h"
#include "words/guide.h"
#include "words/story.h"

#include <underboss/underboss.h>

static long live_blocks;
static long countdown = -1; /* The allocation that finds it at 0 fails. */

#ifdef __linux__
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void real_free(void *block) __asm__("__real_free");
void *failing_malloc(size_t size) __asm__("__wrap_malloc");
void *failing_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *failing_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void counting_free(void *block) __asm__("__wrap_free");
void *real_aligned(size_t alignment, size_t size) __asm__("__real_aligned_alloc");
void *failing_aligned(size_t alignment, size_t size) __asm__("__wrap_aligned_alloc");

static bool grant(bool new_block) {
    bool granted = countdown-- != 0;
    live_blocks += granted && new_block;
    return granted;
}

void *failing_malloc(size_t size) {
    return grant(true) ? real_malloc(size) : NULL;
}

void *failing_calloc(size_t count, size_t size) {
    return grant(true) ? real_calloc(count, size) : NULL;
}

void *failing_realloc(void *block, size_t size) {
    return grant(!block) ? real_realloc(block, size) : NULL;
}

void *failing_aligned(size_t alignment, size_t size) {
    return grant(true) ? real_aligned(alignment, size) : NULL;
}

void counting_free(void *block) {
    live_blocks -= block != NULL;
    real_free(block);
}
#endif

/* Whatever a call may read or change. Every list is full, so that an append must allocate. */
typedef struct {
    ub_mob mob;
    ub_mob victim;
    ub_player player;
    ub_match *match;
    struct {
        ub_boss boss;
        ub_member member;
        ub_mob mob;
        ub_player player;
        ub_match *match;
        char *text;
        ub_fight fight;
        bool conquered;
    } made;
} World;

static void world_open(World *world) {
    memset(world, 0, sizeof *world);
    world->mob = sample_mob("US", "ab", 10);
    world->victim = sample_mob("A", "xyz", 5);
    world->player = sample_player();
    world->match = sample_match(3);
}

static void world_free(World *world) {
    ub_mob_free(&world->mob);
    ub_mob_free(&world->victim);
    ub_player_free(&world->player);
    ub_match_delete(&world->match, NULL);
    ub_boss_free(&world->made.boss);
    ub_member_free(&world->made.member);
    ub_mob_free(&world->made.mob);
    ub_player_free(&world->made.player);
    ub_match_delete(&world->made.match, NULL);
    free(world->made.text);
}

static void assert_untouched(const World *world) {
    World fresh;
    world_open(&fresh);
    assert_true(ub_mob_equal(&world->mob, &fresh.mob));
    assert_true(ub_mob_equal(&world->victim, &fresh.victim));
    assert_true(ub_player_equal(&world->player, &fresh.player));
    assert_true(ub_match_equal(world->match, fresh.match));
    assert_memory_equal(&world->made, &fresh.made, sizeof fresh.made);
    world_free(&fresh);
}

/* Returns whether the call got as far as allocation number `doomed`, from 0. */
static bool fails_cleanly(ub_status (*call)(World *), long doomed) {
    long blocks = live_blocks;
    World world;
    world_open(&world);
    countdown = doomed;
    ub_status status = call(&world);
    bool reached = countdown < 0;
    countdown = -1;
    assert_int_equal(status, reached ? UB_NO_MEMORY : UB_OK);
    if (reached) {
        assert_untouched(&world);
    }
    world_free(&world);
    assert_int_equal(live_blocks, blocks);
    return reached;
}

static void fail_each_allocation(ub_status (*call)(World *)) {
#ifndef __linux__
    skip();
#endif
    long doomed = 0;
    while (fails_cleanly(call, doomed)) {
        doomed++;
    }
    assert_true(doomed > 0);
}

#define SURVIVES(function, ...)                                                                    \
    static ub_status call_##function(World *world __attribute__((unused))) {                       \
        return function(__VA_ARGS__);                                                              \
    }                                                                                              \
    TEST(function##_survives_running_out_of_memory) {                                              \
        fail_each_allocation(call_##function);                                                     \
    }

static ub_status start_a_game(World *world __attribute__((unused))) {
    ub_rules *rules = NULL;
    ub_game *game = NULL;
    ub_engine *engine = NULL;
    ub_status status = ub_rules_standard(&rules);
    status = status == UB_OK ? ub_game_deal(&game, rules, 0) : status;
    status = status == UB_OK ? ub_engine_new(&engine, rules) : status;
    ub_engine_free(engine);
    ub_game_free(game);
    ub_rules_free(rules);
    return status;
}

static ub_status describe_a_game(World *world __attribute__((unused))) {
    ub_rules *rules = NULL;
    ub_game *game = NULL;
    ub_state *board = NULL;
    ub_offer *offer = NULL;
    ub_offer *event = NULL;
    char *scenario = NULL;
    ub_move move = 0;
    ub_status status = ub_rules_standard(&rules);
    status = status == UB_OK ? ub_rules_scenario(rules, &scenario) : status;
    status = status == UB_OK ? ub_game_deal(&game, rules, 0) : status;
    status = status == UB_OK ? ub_game_read_move(game, "recruit", &move) : status;
    status = status == UB_OK ? ub_game_apply(game, move) : status;
    status = status == UB_OK ? ub_game_state(game, &board) : status;
    status = status == UB_OK ? ub_game_offer(game, UB_BUY, &offer) : status;
    status = status == UB_OK ? ub_game_event(game, 0, &event) : status;
    ub_free(event);
    ub_free(offer);
    ub_free(scenario);
    ub_state_free(board);
    ub_game_free(game);
    ub_rules_free(rules);
    return status;
}

SURVIVES(describe_a_game, world)
SURVIVES(start_a_game, world)
SURVIVES(ub_boss_new, &world->made.boss, "Big Tuna", 30)
SURVIVES(ub_boss_clone, &world->mob.boss, &world->made.boss)
SURVIVES(ub_boss_debug, &world->mob.boss, &world->made.text)
SURVIVES(ub_role_debug, UB_SOLDIER, &world->made.text)
SURVIVES(ub_member_new, &world->made.member, "Sal", UB_SOLDIER, 20)
SURVIVES(ub_member_clone, world->mob.members.items, &world->made.member)
SURVIVES(ub_member_debug, world->mob.members.items, &world->made.text)
SURVIVES(ub_mob_new, &world->made.mob, "Mob", "Boss", 50, 1)
SURVIVES(ub_mob_add_member, &world->mob, "Sal", UB_SOLDIER, 20)
SURVIVES(ub_mob_recruit, &world->mob, "Sal", 20)
SURVIVES(ub_mob_attack, &world->mob, &world->victim, &world->made.fight)
SURVIVES(ub_mob_conquer_city, &world->mob, NULL, 0, "c", 1, &world->made.conquered)
SURVIVES(ub_mob_clone, &world->mob, &world->made.mob)
SURVIVES(ub_mob_debug, &world->mob, &world->made.text)
SURVIVES(ub_fruit_debug, &(ub_fruit){1}, &world->made.text)
SURVIVES(ub_meat_debug, &(ub_meat){1.5, 0.3}, &world->made.text)
SURVIVES(ub_player_new, &world->made.player, "Jo", 1, 2, 3)
SURVIVES(ub_player_add_weapon, &world->player, "bat")
SURVIVES(ub_player_clone, &world->player, &world->made.player)
SURVIVES(ub_player_debug, &world->player, &world->made.text)
SURVIVES(ub_player_display, &world->player, &world->made.text)
SURVIVES(ub_match_new, &world->made.match, 1, "a", "b", 3)
SURVIVES(ub_match_clone, world->match, &world->made.match)
SURVIVES(ub_match_debug, world->match, &world->made.text)
SURVIVES(ub_match_delete, &world->match, &world->made.text)
SURVIVES(ub_winner_debug, &(ub_winner){"Joao", 3, false}, &world->made.text)
SURVIVES(ub_double_debug, 1.5e300, &world->made.text)
SURVIVES(ub_double_display, 1.5e-300, &world->made.text)
SURVIVES(ub_string_debug, "a\n\x1B", 3, &world->made.text)

static ub_status a_table(const char *moves) {
    Position start = POSITION(.crews = "UU/SS/A/SCC/CCCS", .wealth = "900000/900000/1/1/1",
                              .players = "20,900,3,k/20,900,3,-");
    Table table;
    Text story = {0};
    ub_status status =
        table_open(&table, standard_rules(), &start, 0, (const char *[]){"Ann", "Bob"});
    for (Span rest = span_of(moves); status == UB_OK && rest.length > 0;) {
        play_and_tell(&table, move_read(table.rules, span_next_word(&rest)), &story);
        status = story.status;
    }
    text_free(&story);
    table_free(&table);
    return status;
}

SURVIVES(a_table, "attack:c recruit buy:bat conquer:6")

static ub_status retell(const Match *match) {
    Record record = match_record(match, 0);
    JsonWriter json = object_writer(COMPACT);
    put_board(&json, &record, 2);
    ub_status status = json.text.status;
    text_free(&json.text);
    return status;
}

/* Two games: of rests on the board, or as results on a scoreboard. */
static ub_status a_match(const Rules *rules) {
    MatchSetup setup = {.kind = rules ? MATCH_ON_BOARD : MATCH_SCOREBOARD,
                        .seats = {seat_of(SEAT_PERSON, "Ann"), seat_of(SEAT_PERSON, "Bob")},
                        .best_of = 5,
                        .rules = rules};
    Match match;
    Error error = {0};
    bool ok = match_start(&match, &setup, &error);
    while (ok && match_finished_games(&match) < 2) {
        ok = rules ? match_play(&match, MOVE_REST, &error) : match_award(&match, 0, PLAYED, &error);
    }
    assert_string_equal(error.message, ok ? "" : "out of memory");
    ub_status status = !ok ? UB_NO_MEMORY : rules ? retell(&match) : UB_OK;
    match_free(&match);
    return status;
}

static ub_status a_scoreboard(const Rules *no_rules) {
    return a_match(no_rules);
}

SURVIVES(a_match, standard_rules())
SURVIVES(a_scoreboard, NULL)

static void read_entry(void *context, GuidePart part, const char *name, const char *words) {
    (void)context;
    (void)part;
    assert_true(name && words);
}

SURVIVES(guide_read, standard_rules(), read_entry, NULL)
