/* A whole text front end: you against the computer, with undo and hints. Its one optional argument
 * is the text of a scenario. */
#include "example.h"

#include <string.h>
#include <underboss/underboss.h>

static void show_board(const ub_game *game) {
    ub_state *state = NULL;
    check(ub_game_state(game, &state));
    printf("\nWeek %u of %u\n", (unsigned)state->week, (unsigned)state->weeks);
    for (size_t i = 0; i < state->mob_count; i++) {
        const ub_mob *mob = &state->mobs[i];
        printf("  %-14s power %2u, wealth %6u, cities %zu%s\n", mob->name,
               (unsigned)ub_mob_power(mob), (unsigned)mob->wealth, mob->cities.count,
               state->heat[i] == UB_NOT_HOT ? "" : " (hot)");
    }
    for (const ub_player *player = state->players; player < state->players + 2; player++) {
        printf("  %-14s score %2d, money %7d, strength %g\n", player->name, (int)player->score,
               (int)player->money, player->strength);
    }
    ub_state_free(state);
}

static void show_moves(const ub_game *game) {
    ub_move moves[UB_MOVE_LIMIT];
    for (size_t i = 0, count = ub_game_legal_moves(game, moves); i < count; i++) {
        ub_offer *offer = NULL;
        check(ub_game_offer(game, moves[i], &offer));
        printf("%s (%s): %s\n", offer->label, offer->cost_text, offer->preview);
        ub_free(offer);
    }
}

static void tell_last_move(const ub_game *game) {
    ub_offer *event = NULL;
    check(ub_game_event(game, ub_game_history(game, NULL) - 1, &event));
    puts(event->story);
    ub_free(event);
}

static void answer(ub_game *game, ub_engine *engine, const char *line) {
    ub_move move = 0;
    char *reason = NULL;
    if (strcmp(line, "moves") == 0) {
        show_moves(game);
    } else if (strcmp(line, "hint") == 0) {
        check(ub_engine_hint(engine, game, &move, &reason));
        printf("Try %s. ", ub_game_move_text(game, move));
        print_and_free(reason);
    } else if (strcmp(line, "undo") == 0 && ub_game_undo(game) == UB_OK) {
        check(ub_game_undo(game)); /* The first was the computer's reply. */
        show_board(game);
    } else if (strcmp(line, "undo") != 0 && ub_game_read_move(game, line, &move) == UB_OK) {
        check(ub_game_apply(game, move));
        tell_last_move(game);
    } else {
        puts(ub_game_error(game));
    }
}

static void play(ub_game *game, ub_engine *engine) {
    char line[256];
    puts("Type a move, such as 'rob the Red Thorns', or moves, hint or undo.");
    show_board(game);
    while (ub_game_winner(game) == UB_NOBODY && fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        answer(game, engine, line);
        if (ub_game_to_move(game) == UB_SIDE_B) {
            const char *reply = NULL;
            check(ub_engine_choose(engine, game, 2, &reply));
            check(ub_game_play(game, reply));
            tell_last_move(game);
            show_board(game);
        }
    }
}

int main(int argc, char **argv) {
    ub_rules *rules = NULL;
    ub_game *game = NULL;
    ub_engine *engine = NULL;
    char *text = NULL;
    ub_status status =
        argc > 1 ? ub_rules_from_scenario(&rules, argv[1], &text) : ub_rules_standard(&rules);
    if (text) {
        print_and_free(text); /* What is wrong with the scenario. */
    }
    check(status);
    check(ub_game_deal(&game, rules, 7));
    check(ub_game_set_names(game, "Player", "Computer"));
    check(ub_engine_new(&engine, rules));
    play(game, engine);
    if (ub_game_result(game, &text) == UB_OK) {
        print_and_free(text);
    }
    ub_engine_free(engine);
    ub_game_free(game);
    ub_rules_free(rules);
    return 0;
}
