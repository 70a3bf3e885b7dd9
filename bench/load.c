/* bench_load PORT MOVES: plays 200 matches at once against a server on loopback, MOVES random moves
 * in each, as fast as it answers. Prints moves a second, and the median and 99th percentile in ms.
 */
#include "game/legal.h"
#include "match/match.h"
#include "system/clock.h"

#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MATCHES = 200, BEST_OF = 99, MOST_MOVES = 200, PATIENCE_MS = 30000, MOST_SECONDS = 120 };

typedef struct {
    int socket;
    unsigned id;
    unsigned moves;
    char tokens[PLAYERS][33];
    Match match; /* Its own copy, so that it need not parse the answers. */
    double asked;
    size_t received;
    char answer[16384];
} Client;

static Client clients[MATCHES];
static double waits[MATCHES * MOST_MOVES];

static void require(bool condition, const char *otherwise) {
    if (!condition) {
        fprintf(stderr, "bench_load: %s\n", otherwise);
        exit(1);
    }
}

static void post(Client *client, const char *path, const char *token, const char *body) {
    char request[512];
    int length = snprintf(request, sizeof request,
                          "POST %s HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer %s\r\n"
                          "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n%s",
                          path, token, strlen(body), body);
    client->received = 0;
    client->asked = clock_seconds();
    require(write(client->socket, request, (size_t)length) == length, "cannot send");
}

/* Reads what has come. Returns the body once it is whole, and null until then. */
static const char *receive(Client *client) {
    ssize_t count = read(client->socket, client->answer + client->received,
                         sizeof client->answer - 1 - client->received);
    require(count > 0, "no answer came");
    client->received += (size_t)count;
    client->answer[client->received] = '\0';
    const char *gap = strstr(client->answer, "\r\n\r\n");
    if (!gap) {
        return NULL;
    }
    const char *length = strstr(client->answer, "Content-Length:");
    require(length && strncmp(client->answer, "HTTP/1.1 20", 11) == 0, client->answer);
    const char *body = gap + strlen("\r\n\r\n");
    return strlen(body) == strtoul(strchr(length, ':') + 1, NULL, 10) ? body : NULL;
}

static void connect_client(Client *client, uint16_t port) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct timeval patience = {.tv_sec = PATIENCE_MS / 1000};
    client->socket = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(client->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    require(connect(client->socket, (struct sockaddr *)&address, sizeof address) == 0,
            "cannot connect");
}

static void ask_for_match(Client *client, const Rules *rules, uint32_t deal) {
    char body[96];
    snprintf(body, sizeof body, "{\"players\":[\"Ann\",\"Bob\"],\"best_of\":%d,\"deal\":%u}",
             BEST_OF, deal);
    post(client, "/api/matches", "", body);
    MatchSetup setup = {.seats = {seat_of(SEAT_PERSON, "Ann"), seat_of(SEAT_PERSON, "Bob")},
                        .best_of = BEST_OF,
                        .rules = rules,
                        .deal = deal};
    Error error;
    require(match_start(&client->match, &setup, &error), "out of memory");
}

static void take_seats(Client *client) {
    const char *answer = NULL;
    while (!answer) {
        answer = receive(client);
    }
    require(sscanf(answer, "{\"id\":%u,\"tokens\":[\"%32s\",\"%32s", &client->id, client->tokens[0],
                   client->tokens[1]) == 3,
            answer);
}

static void make_move(Client *client, Random *random) {
    Match *match = &client->match;
    MoveSet legal = legal_moves(match->rules, &match->position);
    legal &= ~losing_attacks(&match->position, legal); /* So that games run to a usual length. */
    Move move = moves_nth(legal, random_below(random, moves_count(legal)));
    char path[48];
    char body[96];
    snprintf(path, sizeof path, "/api/matches/%u/moves", client->id);
    snprintf(body, sizeof body, "{\"game\":%zu,\"ply\":%u,\"move\":\"%s\"}", match->game_count,
             match->position.ply, move_name(match->rules, move));
    post(client, path, client->tokens[match_seat_to_move(match) == 1], body);
    Error error;
    require(match_play(match, move, &error), "out of memory");
    client->moves++;
}

/* Returns the seconds that it took. */
static double play_all(unsigned moves_each) {
    struct pollfd sockets[MATCHES];
    Random random = {1};
    double started = clock_seconds();
    for (unsigned i = 0; i < MATCHES; i++) {
        sockets[i] = (struct pollfd){.fd = clients[i].socket, .events = POLLIN};
        make_move(&clients[i], &random);
    }
    for (unsigned answered = 0; answered < MATCHES * moves_each;) {
        require(poll(sockets, MATCHES, PATIENCE_MS) > 0 && clock_seconds() < started + MOST_SECONDS,
                "the server is too slow");
        for (unsigned i = 0; i < MATCHES; i++) {
            if (!sockets[i].revents || !receive(&clients[i])) {
                continue;
            }
            waits[answered++] = clock_seconds() - clients[i].asked;
            if (clients[i].moves < moves_each) {
                make_move(&clients[i], &random);
            } else {
                sockets[i].fd = -1;
            }
        }
    }
    return clock_seconds() - started;
}

static int compare_waits(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv) {
    unsigned moves_each = argc == 3 ? (unsigned)strtoul(argv[2], NULL, 10) : 0;
    require(moves_each >= 1 && moves_each <= MOST_MOVES, "usage: bench_load PORT MOVES (1 to 200)");
    Rules rules;
    rules_standard(&rules);
    for (unsigned i = 0; i < MATCHES; i++) {
        connect_client(&clients[i], (uint16_t)strtoul(argv[1], NULL, 10));
        ask_for_match(&clients[i], &rules, i);
    }
    for (unsigned i = 0; i < MATCHES; i++) {
        take_seats(&clients[i]);
    }
    double seconds = play_all(moves_each);
    size_t count = (size_t)MATCHES * moves_each;
    qsort(waits, count, sizeof *waits, compare_waits);
    printf("%.0f %.1f %.1f\n", (double)count / seconds, waits[count / 2] * 1000,
           waits[count * 99 / 100] * 1000);
    return 0;
}
