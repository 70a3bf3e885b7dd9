/* A first bot. It needs no rules code and no library: the arena sends each legal move with its
 * result, as JSON on one line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where the value of the next field with that name starts, or null. */
static const char *field(const char *json, const char *name) {
    char key[32];
    snprintf(key, sizeof key, "\"%s\":", name);
    const char *found = json ? strstr(json, key) : NULL;
    return found ? found + strlen(key) : NULL;
}

static double number(const char *json, const char *name) {
    const char *value = field(json, name);
    return value ? strtod(value, NULL) : 0;
}

/* How good a move looks. Start your changes here. */
static double worth(const char *move) {
    const char *me = field(field(move, "after"), "me");
    return number(move, "points") + number(me, "power") / 10;
}

static void choose(const char *state, char best[32]) {
    double most = -1e9;
    for (const char *move = field(state, "move"); move; move = field(move, "move")) {
        if (worth(move) > most) {
            most = worth(move);
            sscanf(move, "\"%31[^\"]", best);
        }
    }
}

int main(void) {
    static char line[1 << 20];
    char best[32] = "rest";
    while (fgets(line, sizeof line, stdin) && strncmp(line, "quit", 4) != 0) {
        if (strcmp(line, "ugi\n") == 0) {
            puts("id name C starter\nid author You");
            puts("option name SendState type check default true\nugiok");
        } else if (strcmp(line, "isready\n") == 0) {
            puts("readyok");
        } else if (strncmp(line, "state ", 6) == 0) {
            choose(line, best);
        } else if (strncmp(line, "go ", 3) == 0) {
            printf("bestmove %s\n", best);
        }
        /* Without this, the answer stays in a buffer and the arena never sees it. */
        fflush(stdout);
    }
    return 0;
}
