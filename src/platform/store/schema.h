/* A kind of SQLite file of ours. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *kind;   /* For messages, such as "match database". */
    const char *remedy; /* What to do about a damaged file. */
    int32_t application_id;
    /* Entry N takes format N to N + 1. Released ones never change. */
    const char *const *migrations;
    int format;
    bool lazy_sync; /* Commits survive a crash of the program, but perhaps not a power cut. */
} Schema;

typedef struct Database Database;
typedef enum { READING, WRITING } Access;
