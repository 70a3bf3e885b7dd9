/* Describes one kind of SQLite file that the program keeps. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *kind;   /* For messages, such as "match database". */
    const char *remedy; /* Advice for the user if the file is damaged. */
    int32_t application_id;
    /* Entry N migrates format N to N + 1. Never edit a released one. */
    const char *const *migrations;
    int format;
    bool lazy_sync; /* Commits survive a crash of the program, but perhaps not a power cut. */
} Schema;

typedef struct Database Database;
typedef enum { READING, WRITING } Access;
