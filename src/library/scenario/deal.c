#include "scenario/deal.h"

#include "game/position.h"

/* Reads a range as an object. If it has both min and max, the step defaults to 1. Otherwise the
 * missing values keep their standard ones. */
static void read_named_ends(Problems *problems, const Field *field, uint32_t low, uint32_t high,
                            Range *range) {
    static const char *const keys[] = {"min", "max", "step", NULL};
    take_object(problems, field, keys);
    if (value_get(field->json, "min") && value_get(field->json, "max")) {
        range->step = 1;
    }
    take_optional(problems, field, "min", low, high, &range->low);
    take_optional(problems, field, "max", low, high, &range->high);
    take_optional(problems, field, "step", 1, high, &range->step);
}

static void read_ends(Problems *problems, const Field *field, uint32_t low, uint32_t high,
                      Range *range) {
    if (value_is(field->json, VALUE_OBJECT)) {
        read_named_ends(problems, field, low, high, range);
        return;
    }
    range->step = 1;
    if (value_length(field->json) == 2) {
        Field first = field_item(field, 0);
        Field last = field_item(field, 1);
        take_number(problems, &first, low, high, &range->low);
        take_number(problems, &last, low, high, &range->high);
    } else if (value_is(field->json, VALUE_NUMBER) || value_is(field->json, VALUE_STRING)) {
        take_number(problems, field, low, high, &range->low);
        range->high = range->low;
    } else {
        expected(problems, field,
                 "a number, or two such as [4, 8], or an object with 'min' and 'max'");
    }
}

static void read_range(Problems *problems, const Field *object, const char *key, uint32_t low,
                       uint32_t high, Range *range) {
    Field field = field_key(object, key);
    unsigned earlier = problems->count;
    if (field.json) {
        read_ends(problems, &field, low, high, range);
    }
    if (problems->count > earlier) {
        return;
    }
    if (range->low < low || range->high > high || range->low > range->high) {
        problem(problems, "%s: it runs from %u to %u, and must run upwards within %u to %u",
                field.path, range->low, range->high, low, high);
    } else if ((range->high - range->low) % range->step != 0) {
        problem(problems, "%s: steps of %u from %u do not reach %u", field.path, range->step,
                range->low, range->high);
    }
}

static void read_gang(Problems *problems, const Field *field, const Rules *rules,
                      GangRanges *gang) {
    static const char *const keys[] = {"name", "members", "power", "wealth", "city_value", NULL};
    if (field->json && !take_object(problems, field, keys)) {
        return;
    }
    Field name = field_key(field, "name");
    if (name.json) {
        take_title(problems, &name, gang->name);
    }
    bool knows_size = take_optional(problems, field, "members", 1, MAX_CREW, &gang->members);
    if (knows_size && gang->members > rules->crew_limit) {
        problem(problems, "%s: its %u members are more than rules.crew_limit, %u", field->path,
                gang->members, rules->crew_limit);
    }
    read_range(problems, field, "power", knows_size ? gang->members : 1,
               (knows_size ? gang->members : MAX_CREW) * HIGHEST_POWER, &gang->power);
    read_range(problems, field, "wealth", 0, MAX_START_WEALTH, &gang->wealth);
    read_range(problems, field, "city_value", 1, UINT8_MAX, &gang->city_value);
}

/* Each gang's defaults are those of the standard gang at the same index. Extra gangs take the last
 * standard gang's. */
static void read_gangs(Problems *problems, const Field *gangs, Rules *rules) {
    GangRanges *ranges = rules->deal.gangs;
    for (unsigned i = rules->mob_count - PLAYERS; i < MAX_GANGS; i++) {
        ranges[i] = ranges[i - 1];
    }
    if (gangs->json) {
        take_list(problems, gangs, 0, MAX_GANGS);
        size_t count = value_length(gangs->json);
        rules->mob_count = PLAYERS + (count < MAX_GANGS ? (unsigned)count : MAX_GANGS);
    }
    for (unsigned i = 0; i < rules->mob_count - PLAYERS; i++) {
        Field gang = field_item(gangs, i);
        read_gang(problems, &gang, rules, &ranges[i]);
    }
}

static void read_crew(Problems *problems, const Field *field, Rules *rules) {
    const char *typed = field->json ? value_string(field->json) : rules->deal.crew;
    if (!typed && !value_is(field->json, VALUE_ARRAY)) {
        expected(problems, field, "letters such as \"SSA\", or a list of roles");
        return;
    }
    Span letters = span_trim(span_of(typed ? typed : ""));
    size_t size = typed ? letters.length : value_length(field->json);
    if (size < 1 || size > rules->crew_limit) {
        problem(problems,
                "%s: expected 1 to %u roles (rules.crew_limit), such as \"SSA\", found %zu",
                field->path, rules->crew_limit, size);
        return;
    }
    for (size_t i = 0; i < size; i++) {
        Field role = field_item(field, i);
        unsigned power = typed ? power_of_letter(letters.start[i]) : LOWEST_POWER;
        if (power == 0) {
            expected(problems, field, "the letters U, C, S and A");
            return;
        }
        if (role.json) {
            take_role(problems, &role, &power);
        }
        rules->deal.crew[i] = letter_of_power(power);
    }
    rules->deal.crew[size] = '\0';
}

void read_deal(Problems *problems, const Field *deal, Rules *rules) {
    static const char *const keys[] = {"crew",        "home_city_value", "strength",
                                       "money",       "wealth",          "gangs",
                                       "free_cities", "free_city_value", NULL};
    if (deal->json && !take_object(problems, deal, keys)) {
        return;
    }
    DealRanges *ranges = &rules->deal;
    Field crew = field_key(deal, "crew");
    Field gangs = field_key(deal, "gangs");
    uint32_t free_cities = rules->city_count - rules->mob_count;
    read_crew(problems, &crew, rules);
    take_optional(problems, deal, "home_city_value", 1, UINT8_MAX, &ranges->home_city_value);
    read_range(problems, deal, "strength", 0, MAX_STRENGTH_COST, &ranges->strength);
    read_range(problems, deal, "money", 0, MAX_START_MONEY, &ranges->money);
    read_range(problems, deal, "wealth", 0, MAX_START_WEALTH, &ranges->wealth);
    read_gangs(problems, &gangs, rules);
    take_optional(problems, deal, "free_cities", 0, MAX_CITIES - rules->mob_count, &free_cities);
    read_range(problems, deal, "free_city_value", 1, UINT8_MAX, &ranges->free_city_value);
    rules->city_count = rules->mob_count + free_cities;
}
