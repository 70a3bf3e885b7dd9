/* What the name of a handed-in file or folder says about who handed it in. Moodle and Canvas put
 * the student into the names in their exports. Any other file or folder is named after its student.
 */
#pragma once

#include "support/name.h"

typedef enum { NO_PLATFORM, MOODLE, CANVAS } Platform;

/* How Moodle or Canvas knows a student. Moodle has a new number for each assignment. Under
 * anonymous grading Canvas has a code such as "anon_Ab3xZ", which is in no gradebook. */
typedef struct {
    Platform platform;
    char number[24];
} StudentId;

/* False if either is unknown. */
bool is_same_student(const StudentId *left, const StudentId *right);

bool is_anonymous(const StudentId *id);

/* Reads the first cell of a row in Moodle's grading worksheet: "Participant 123", in the site's
 * language. The platform is NO_PLATFORM for any other text. */
StudentId read_participant(const char *cell);

typedef struct {
    char text[256];
} FileName;

typedef struct {
    Name student;
    StudentId id;
    FileName prefix;   /* What all files of that student start with; empty without a platform. */
    FileName own_name; /* The file's name without the platform's prefix. */
    uint64_t upload;   /* Canvas's number for the file, which grows with time; otherwise 0. */
    bool is_late;      /* Canvas marked it as handed in after the due date. */
} Label;

/* Reads the last part of a path. */
Label label_read(const char *path, bool is_file);

/* Canvas renames a file that a student uploads again: bot.py becomes bot-1.py, and after bot-7.py
 * it gets a UUID in place of the number. This gives the name without such an ending. The student
 * may have typed the number, though, so callers keep the file under both names. */
FileName without_copy_number(FileName name);
