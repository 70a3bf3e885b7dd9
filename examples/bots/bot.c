/* A first bot on the library. It tries each move on a copy of the game, and takes the most points.
 */
#include <stdio.h>
#include <string.h>
#include <underboss/game.h>

static const char *choose(const ub_game *game) {
    const char *best = "rest";
    uint32_t most = 0;
    for (size_t i = 0; i < ub_game_move_count(game); i++) {
        ub_game *next = NULL;
        if (ub_game_clone(game, &next) == UB_OK &&
            ub_game_play(next, ub_game_move(game, i)) == UB_OK &&
            ub_game_score(next, ub_game_to_move(game)) > most) {
            most = ub_game_score(next, ub_game_to_move(game));
            best = ub_game_move(game, i);
        }
        ub_game_free(next);
    }
    return best;
}

int main(void) {
    ub_rules *rules = NULL;
    ub_game *game = NULL;
    ub_status status =
        ub_rules_standard(&rules) == UB_OK ? ub_game_deal(&game, rules, 0) : UB_NO_MEMORY;
    char line[1024];
    while (status == UB_OK && fgets(line, sizeof line, stdin) && strncmp(line, "quit", 4) != 0) {
        if (strcmp(line, "ugi\n") == 0) {
            puts("id name C starter\nid author You\nugiok");
        } else if (strcmp(line, "isready\n") == 0) {
            puts("readyok");
        } else if (strncmp(line, "position fen ", 13) == 0) {
            status = ub_game_set_position(game, line + 13);
        } else if (strncmp(line, "go", 2) == 0) {
            printf("bestmove %s\n", choose(game));
        }
        /* Without this, the answer stays in a buffer and the arena never sees it. */
        fflush(stdout);
    }
    ub_game_free(game);
    ub_rules_free(rules);
    return status != UB_OK;
}
