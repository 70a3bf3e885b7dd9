/* A scenario's `deal`: the ranges that each game's start is rolled from. */
#include "game/position.h"
#include "scenario/parts.h"

/* With both ends given, the step is 1 unless stated. One end alone keeps the rest as it was. */
static bool read_ends(const Field *field, uint32_t low, uint32_t high, Range *range, Error *error) {
    static const char *const keys[] = {"min", "max", "step", NULL};
    if (!json_is_object(field->json)) {
        bool ok = json_is_number(field->json)
                      ? field_number(field, low, high, &range->low, error)
                      : refuse_field(field, error, "a number, or an object with 'min' and 'max'");
        *range = (Range){range->low, range->low, 1};
        return ok;
    }
    if (json_object_get(field->json, "min") && json_object_get(field->json, "max")) {
        range->step = 1;
    }
    return field_object(field, keys, error) &&
           optional_number(field, "min", low, high, &range->low, error) &&
           optional_number(field, "max", low, high, &range->high, error) &&
           optional_number(field, "step", 1, high, &range->step, error);
}

static bool read_range(const Field *object, const char *key, uint32_t low, uint32_t high,
                       Range *range, Error *error) {
    Field field = field_key(object, key);
    if (field.json && !read_ends(&field, low, high, range, error)) {
        return false;
    }
    if (range->low < low || range->high > high || range->low > range->high) {
        return refuse(error, "%s: it runs from %u to %u, and must run upwards within %u to %u",
                      field.path, range->low, range->high, low, high);
    }
    return (range->high - range->low) % range->step == 0 ||
           refuse(error, "%s: steps of %u from %u do not reach %u", field.path, range->step,
                  range->low, range->high);
}

static bool read_gang(const Field *field, const Rules *rules, GangRanges *gang, Error *error) {
    static const char *const keys[] = {"members", "power", "wealth", "city_value", NULL};
    return (!field->json || field_object(field, keys, error)) &&
           optional_number(field, "members", 1, MAX_CREW, &gang->members, error) &&
           (gang->members <= rules->crew_limit ||
            refuse(error, "%s: its %u members are more than rules.crew_limit, %u", field->path,
                   gang->members, rules->crew_limit)) &&
           read_range(field, "power", gang->members, gang->members * HIGHEST_POWER, &gang->power,
                      error) &&
           read_range(field, "wealth", 0, MAX_START_WEALTH, &gang->wealth, error) &&
           read_range(field, "city_value", 1, UINT8_MAX, &gang->city_value, error);
}

/* A gang starts from the standard one in its place, or else from the last of those. */
static bool read_gangs(const Field *gangs, Rules *rules, Error *error) {
    GangRanges *ranges = rules->deal.gangs;
    for (unsigned i = rules->mob_count - PLAYERS; i < MAX_GANGS; i++) {
        ranges[i] = ranges[i - 1];
    }
    bool ok = !gangs->json || field_array(gangs, 0, MAX_GANGS, error);
    rules->mob_count =
        gangs->json ? PLAYERS + (unsigned)json_array_size(gangs->json) : rules->mob_count;
    for (unsigned i = 0; ok && i < rules->mob_count - PLAYERS; i++) {
        Field gang = field_item(gangs, i);
        ok = read_gang(&gang, rules, &ranges[i], error);
    }
    return ok;
}

/* The role at `index` of a crew that is a list of roles, or else is `letters`. */
static bool read_crew_member(const Field *crew, Span letters, size_t index, unsigned *power,
                             Error *error) {
    Field role = field_item(crew, index);
    if (role.json) {
        return read_role(&role, power, error);
    }
    *power = power_of_letter(letters.start[index]);
    return *power > 0 || refuse_field(crew, error, "the letters U, C, S and A");
}

static bool read_crew(const Field *field, Rules *rules, Error *error) {
    const char *typed = field->json ? json_string_value(field->json) : rules->deal.crew;
    if (!typed && !json_is_array(field->json)) {
        return refuse_field(field, error, "letters such as \"SSA\", or a list of roles");
    }
    Span letters = span_trim(span_of(typed ? typed : ""));
    size_t size = typed ? letters.length : json_array_size(field->json);
    if (size < 1 || size > rules->crew_limit) {
        return refuse(error,
                      "%s: expected 1 to %u roles (rules.crew_limit), such as \"SSA\", found %zu",
                      field->path, rules->crew_limit, size);
    }
    for (size_t i = 0; i < size; i++) {
        unsigned power = 0;
        if (!read_crew_member(field, letters, i, &power, error)) {
            return false;
        }
        rules->deal.crew[i] = letter_of_power(power);
    }
    rules->deal.crew[size] = '\0';
    return true;
}

bool read_deal(const Field *deal, Rules *rules, Error *error) {
    static const char *const keys[] = {"crew",        "home_city_value", "strength",
                                       "money",       "wealth",          "gangs",
                                       "free_cities", "free_city_value", NULL};
    DealRanges *ranges = &rules->deal;
    Field crew = field_key(deal, "crew");
    Field gangs = field_key(deal, "gangs");
    uint32_t free_cities = rules->city_count - rules->mob_count;
    bool ok =
        (!deal->json || field_object(deal, keys, error)) && read_crew(&crew, rules, error) &&
        optional_number(deal, "home_city_value", 1, UINT8_MAX, &ranges->home_city_value, error) &&
        read_range(deal, "strength", 0, MAX_STRENGTH_COST, &ranges->strength, error) &&
        read_range(deal, "money", 0, MAX_START_MONEY, &ranges->money, error) &&
        read_range(deal, "wealth", 0, MAX_START_WEALTH, &ranges->wealth, error) &&
        read_gangs(&gangs, rules, error) &&
        optional_number(deal, "free_cities", 0, MAX_CITIES - rules->mob_count, &free_cities,
                        error) &&
        read_range(deal, "free_city_value", 1, UINT8_MAX, &ranges->free_city_value, error);
    rules->city_count = rules->mob_count + free_cities;
    return ok;
}
