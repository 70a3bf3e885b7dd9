/* bench_load PORT MATCHES MOVES GAME WATCHERS plays matches at once against a server on loopback,
 * as the page does: each player follows the live stream, and moves once both have been told of the
 * last move. The first match also has WATCHERS. Each match is played up to that GAME, and "ready"
 * is printed. After a line of input, MOVES random moves are made in each. It prints moves a second,
 * and the median and 99th percentile wait in ms. */
#include "game/legal.h"
#include "match/match.h"
#include "system/clock.h"

#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_MATCHES = 200,
    MOST_WATCHERS = 1000,
    MOST_MOVES = 200,
    BEST_OF = 99,
    PATIENCE_MS = 30000,
    MOST_SECONDS = 120
};

typedef struct {
    int socket;
    unsigned id;
    unsigned moves;
    unsigned stream_count;
    unsigned awaited; /* How many replies and events are still expected for the last move. */
    char tokens[PLAYERS][33];
    Match match; /* Its own copy, so that it need not parse the answers. */
    double asked;
    size_t received;
    char answer[4096];
} Client;

/* A client's own connection, or one of its match's streams. */
typedef struct {
    Client *client;
    char last_byte;
} Line;

enum { MOST_LINES = 3 * MOST_MATCHES + MOST_WATCHERS };

static Client clients[MOST_MATCHES];
static Line lines[MOST_LINES];
static struct pollfd sockets[MOST_LINES];
static unsigned line_count;
static double waits[MOST_MATCHES * MOST_MOVES];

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
                          "Prefer: return=minimal\r\n"
                          "Content-Type: application/json\r\nContent-Length: %zu\r\n\r\n%s",
                          path, token, strlen(body), body);
    client->received = 0;
    client->asked = clock_seconds();
    require(write(client->socket, request, (size_t)length) == length, "cannot send");
}

/* Reads the available bytes. Returns the body once it is complete, and null until then. */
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

static int open_line(Client *client, uint16_t port) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct timeval patience = {.tv_sec = PATIENCE_MS / 1000};
    int opened = socket(AF_INET, SOCK_STREAM, 0);
    setsockopt(opened, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    require(connect(opened, (struct sockaddr *)&address, sizeof address) == 0, "cannot connect");
    lines[line_count] = (Line){.client = client};
    sockets[line_count++] = (struct pollfd){.fd = opened, .events = POLLIN};
    return opened;
}

/* Reads the available bytes of a stream, and counts the events that they complete, apart from
 * pings. */
static unsigned count_events(unsigned line) {
    static char bytes[1 << 16];
    ssize_t count = read(sockets[line].fd, bytes + 1, sizeof bytes - 2);
    require(count > 0, "a stream ended");
    bytes[0] = (char)(lines[line].last_byte ? lines[line].last_byte : ' ');
    bytes[count + 1] = '\0';
    lines[line].last_byte = bytes[count];
    unsigned events = 0;
    for (const char *end = strstr(bytes, "\n\n"); end; end = strstr(end + 2, "\n\n")) {
        events += end < bytes + 2 || strncmp(end - 2, "{}", 2) != 0;
    }
    return events;
}

static void follow(Client *client, uint16_t port, const char *token) {
    dprintf(open_line(client, port),
            "GET /api/matches/%u/live/events HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer "
            "%s\r\n\r\n",
            client->id, token);
    while (count_events(line_count - 1) == 0) {
    }
    client->stream_count++;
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

static const char *await_answer(Client *client) {
    const char *answer = NULL;
    while (!answer) {
        answer = receive(client);
    }
    return answer;
}

static void take_seats(Client *client) {
    const char *answer = await_answer(client);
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
    client->awaited = 1 + client->stream_count;
}

static void prepare(Client *client, uint16_t port, const Rules *rules, unsigned game,
                    unsigned watchers) {
    Random random = {2};
    client->socket = open_line(client, port);
    ask_for_match(client, rules, (uint32_t)(client - clients));
    take_seats(client);
    while (client->match.game_count < game) {
        /* The same moves from both sides keep the match level, so that it lasts. */
        random.state = client->match.position.ply;
        make_move(client, &random);
        await_answer(client);
    }
    client->moves = 0;
    follow(client, port, client->tokens[0]);
    follow(client, port, client->tokens[1]);
    /* Wait for the first player to hear that the second has connected. */
    while (count_events(line_count - 2) == 0) {
    }
    for (unsigned i = 0; i < watchers; i++) {
        follow(client, port, "");
    }
}

/* Returns the seconds that it took. */
static double play_all(unsigned matches, unsigned moves_each) {
    Random random = {1};
    double started = clock_seconds();
    for (unsigned i = 0; i < matches; i++) {
        make_move(&clients[i], &random);
    }
    for (unsigned done = 0; done < matches * moves_each;) {
        require(poll(sockets, line_count, PATIENCE_MS) > 0 &&
                    clock_seconds() < started + MOST_SECONDS,
                "the server is too slow");
        for (unsigned i = 0; i < line_count; i++) {
            Client *client = lines[i].client;
            unsigned heard = !sockets[i].revents               ? 0
                             : sockets[i].fd == client->socket ? receive(client) != NULL
                                                               : count_events(i);
            client->awaited -= heard;
            if (heard > 0 && client->awaited == 0) {
                waits[done++] = clock_seconds() - client->asked;
                if (client->moves < moves_each) {
                    make_move(client, &random);
                }
            }
        }
    }
    return clock_seconds() - started;
}

static int compare_waits(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static unsigned number_in(const char *word, unsigned most) {
    unsigned long number = strtoul(word, NULL, 10);
    require(number <= most, "a number is too large");
    return (unsigned)number;
}

int main(int argc, char **argv) {
    require(argc == 6, "usage: bench_load PORT MATCHES MOVES GAME WATCHERS");
    unsigned matches = number_in(argv[2], MOST_MATCHES);
    unsigned moves_each = number_in(argv[3], MOST_MOVES);
    Rules rules;
    rules_standard(&rules);
    for (unsigned i = 0; i < matches; i++) {
        prepare(&clients[i], (uint16_t)number_in(argv[1], UINT16_MAX), &rules,
                number_in(argv[4], BEST_OF), i == 0 ? number_in(argv[5], MOST_WATCHERS) : 0);
    }
    puts("ready");
    fflush(stdout);
    getchar();
    double seconds = play_all(matches, moves_each);
    size_t count = (size_t)matches * moves_each;
    qsort(waits, count, sizeof *waits, compare_waits);
    printf("%.0f %.1f %.1f\n", (double)count / seconds, waits[count / 2] * 1000,
           waits[count * 99 / 100] * 1000);
    return 0;
}
