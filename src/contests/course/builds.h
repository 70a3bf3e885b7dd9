/* Building and checking a course's versions. The builds are in a folder beside the course,
 * FILE.builds. It is only a cache: it is emptied at each start, and a version is built again when
 * it is needed. */
#pragma once

#include "course/versions.h"
#include "sandbox/bot_process.h"
#include "submissions/builder.h"

/* It is safe to close a zero-initialised one. */
typedef struct {
    Builder builder;
    Text folder;
    bool is_locked;
    int lock;
} Builds;

/* A builder whose sandbox hides the course's file. With a null `folder` it uses a temporary one. It
 * fails if the sandbox does not work. */
bool open_course_builder(Builder *builder, const char *course_path, const char *folder,
                         Error *error);

/* Only one process at a time may play a course's games. This fails with ERROR_BUSY if another does.
 */
bool builds_open(Builds *builds, const char *course_path, Error *error);
void builds_close(Builds *builds);

/* Whether a bot in the sandbox can import our Python package. */
bool builds_have_package(const Builds *builds);

/* A bad version gets a fault in `build`. These fail only if our own program or the system does.
 * Several threads may call them at once. */
bool builds_make(const Builds *builds, uint32_t version, const VersionFile *file, Build *build,
                 Error *error);

/* Asks a built bot for a move in every week. Any fault, with its evidence, is added to `build`, and
 * so is a warning if the bot is close to its time limit. */
bool builds_check(const Builds *builds, const CourseSettings *settings, Build *build, Error *error);
