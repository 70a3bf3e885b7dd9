#include "course/nicknames.h"

#include "course/limits.h"
#include "support/list.h"

static const char *const firsts[] = {
    "Agile",  "Amber",    "Artful", "Bold",   "Brave",  "Breezy",   "Bright", "Brisk",
    "Calm",   "Canny",    "Clever", "Cobalt", "Copper", "Cosmic",   "Crafty", "Crimson",
    "Dapper", "Daring",   "Deft",   "Eager",  "Fabled", "Fearless", "Frosty", "Gallant",
    "Golden", "Hidden",   "Iron",   "Jade",   "Jaunty", "Keen",     "Lucky",  "Lunar",
    "Merry",  "Midnight", "Mighty", "Nimble", "Noble",  "Plucky",   "Quick",  "Quiet",
    "Rapid",  "Silent",   "Silver", "Steady", "Stormy", "Swift",    "Velvet", "Wily"};
static const char *const seconds[] = {
    "Badger",  "Bison",   "Bobcat",  "Caribou", "Cheetah", "Cobra",  "Condor",  "Coyote",
    "Crane",   "Dingo",   "Dolphin", "Eagle",   "Egret",   "Elk",    "Falcon",  "Finch",
    "Fox",     "Gazelle", "Gecko",   "Hare",    "Hawk",    "Heron",  "Ibex",    "Jaguar",
    "Kestrel", "Koala",   "Leopard", "Lynx",    "Magpie",  "Marlin", "Marten",  "Moose",
    "Ocelot",  "Orca",    "Osprey",  "Otter",   "Owl",     "Panda",  "Panther", "Puffin",
    "Puma",    "Raven",   "Robin",   "Salmon",  "Tiger",   "Toucan", "Wolf",    "Wren"};

_Static_assert(COUNT_OF(firsts) * COUNT_OF(seconds) == NICKNAMES &&
                   (int)NICKNAMES > (int)MAX_STUDENTS_EVER,
               "every student can have their own");

Name nickname_at(unsigned index) {
    Name name;
    JOIN_INTO(name.text, firsts[index % COUNT_OF(firsts)], " ", seconds[index / COUNT_OF(firsts)]);
    return name;
}
