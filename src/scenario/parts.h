/* The parts of a scenario, each with a file that both reads and writes it. A reader leaves the
 * rules as they are where the scenario is silent. */
#pragma once

#include "game/rules.h"
#include "json/fields.h"

bool read_menu(const Field *menu, Rules *rules, Error *error);
bool read_weapons(const Field *weapons, Rules *rules, Error *error);

bool read_deal(const Field *deal, Rules *rules, Error *error);

bool read_setup(const Field *setup, Rules *rules, Error *error);

/* A name of at most MAX_TITLE_CHARACTERS, into TITLE_SIZE bytes. */
bool read_title(const Field *object, const char *key, char *title, Error *error);

/* A role's name in any case, as its power. */
bool read_role(const Field *field, unsigned *power, Error *error);
