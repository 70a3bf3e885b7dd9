/* The short list of things that advice can be about. */
#pragma once

typedef enum {
    THEME_GANG,
    THEME_CITY,
    THEME_STRENGTH,
    THEME_WEAPON,
    THEME_HEIST,
    THEME_ROBBED,
    THEME_PRICE,
    THEME_FIGHTS,
    THEME_LOST_FIGHT,
    THEME_WIPE_OUT,
} Theme;
enum { THEMES = THEME_WIPE_OUT + 1 };

/* These words are also the values of `theme` in JSON, so they must not change. */
static inline const char *theme_name(Theme theme) {
    static const char *const names[THEMES] = {
        "the race for a gang", "the race for cities",    "running out of strength",
        "buying too late",     "missed heists",          "wealth left to be robbed",
        "paying too much",     "fights with your rival", "fights that cannot be won",
        "a wipe-out"};
    return names[theme];
}
