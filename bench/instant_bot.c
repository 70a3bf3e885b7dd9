/* A bot that rests at once, so that a benchmark measures the arena and not the bot. */
#include <stdio.h>
#include <string.h>

int main(void) {
    char line[1024];
    while (fgets(line, sizeof line, stdin) && line[0] != 'q') {
        if (line[0] != 'p') {
            puts(line[0] == 'g' ? "bestmove rest" : line[0] == 'u' ? "ugiok" : "readyok");
            fflush(stdout);
        }
    }
    return 0;
}
