/* How the entrants that are given now differ from those in a tournament's file. */
#pragma once

#include "arena/admission.h"

/* Puts them in the file's order, under its names, with any new ones last. Fails if one of the
 * file's is not given; and unless the plan is an update, if one is new or has another command. */
bool align_entrants(Plan *plan, const Tournament *stored, Error *error);

/* For prepared entrants. `replays` marks those whose games an update drops. Without an update a
 * changed bot gets only a warning. */
bool weigh_changes(Plan *plan, const Tournament *stored, Footing *footings, bool *replays,
                   Error *error);
