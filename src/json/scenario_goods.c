/* A scenario's `menu` and `weapons`. Either is a list, which replaces the standard one, or an
 * object of changes by name. An item with a standard name starts from the standard values. */
#include "support/list.h"
#include "json/build.h"
#include "json/scenario.h"
#include "json/scenario_parts.h"

#include <math.h>
#include <string.h>

static const char *const effect_names[] = {"steal_amount", "attack_strength", "city_price_percent"};

const char *effect_name(Effect effect) {
    return effect_names[effect];
}

/* A whole number is written as one, so that it survives tools that drop a ".0". */
static json_t *real_json(double value) {
    return value == (double)(json_int_t)value ? json_integer((json_int_t)value) : json_real(value);
}

json_t *menu_json(const Rules *rules) {
    json_t *menu = json_array();
    for (const Dish *dish = rules->dishes; dish < rules->dishes + rules->dish_count; dish++) {
        json_t *food =
            dish->is_meat ? json_pack("{so so}", "weight_in_kg", real_json(dish->meat.weight_in_kg),
                                      "fat_content", real_json(dish->meat.fat_content))
                          : json_pack("{so}", "weight_in_kg", real_json(dish->fruit.weight_in_kg));
        menu = with_item(menu, json_pack("{ss si so}", "name", dish->name, "price", dish->price,
                                         dish->is_meat ? "meat" : "fruit", food));
    }
    return menu;
}

json_t *weapons_json(const Rules *rules) {
    json_t *weapons = json_array();
    for (const Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count;
         weapon++) {
        weapons = with_item(weapons, json_pack("{ss si ss si}", "name", weapon->name, "price",
                                               weapon->price, "effect", effect_name(weapon->effect),
                                               "amount", weapon->amount));
    }
    return weapons;
}

/* An item of either form: its name, and where the scenario speaks of it, if it does. */
typedef struct {
    char name[ITEM_NAME_SIZE];
    Field field;
    int standard; /* Its index in the standard list, or -1. */
} Item;

typedef struct {
    Item items[MAX_DISHES];
    unsigned count;
    unsigned most;
    const char *standard[MAX_DISHES + 1];
} Items;

/* The name is part of a move, which people type and bots send. */
static bool read_item_name(const char *typed, const char *path, char *name, Error *error) {
    Span text = span_trim(span_of(typed));
    bool ok = text.length >= 1 && text.length < ITEM_NAME_SIZE;
    for (size_t i = 0; ok && i < text.length; i++) {
        name[i] = ascii_lower(text.start[i]);
        ok = (name[i] >= 'a' && name[i] <= 'z') || (i > 0 && strchr("0123456789_-", name[i]));
    }
    return ok || refuse(error,
                        "%s: '%.40s' cannot be typed as part of a move: use 1 to %d of a-z, 0-9, _ "
                        "and -, starting with a letter",
                        path, typed, ITEM_NAME_SIZE - 1);
}

static Item *find_item(Items *items, const char *name) {
    for (Item *item = items->items; item < items->items + items->count; item++) {
        if (strcmp(item->name, name) == 0) {
            return item;
        }
    }
    return NULL;
}

static bool note_item(Items *items, const char *typed, Field field, Error *error) {
    Item item = {.field = field, .standard = -1};
    if (!read_item_name(typed, field.path, item.name, error)) {
        return false;
    }
    for (int i = 0; items->standard[i]; i++) {
        item.standard = strcmp(items->standard[i], item.name) == 0 ? i : item.standard;
    }
    Item *slot = find_item(items, item.name);
    if (slot && slot->field.json) {
        return refuse(error, "%s: '%s' is named twice", field.path, item.name);
    }
    if (!slot && items->count == items->most) {
        return refuse(error, "%s: too many: the limit is %u", field.path, items->most);
    }
    *(slot ? slot : &items->items[items->count++]) = item;
    return true;
}

static bool list_items(const Field *field, Items *items, Error *error) {
    if (field->json && !json_is_array(field->json) && !json_is_object(field->json)) {
        return refuse_field(field, error, "a list, or an object of changes by name");
    }
    bool ok = true;
    for (size_t i = 0; ok && !json_is_array(field->json) && items->standard[i]; i++) {
        ok = note_item(items, items->standard[i], (Field){0}, error);
    }
    for (void *entry = json_object_iter(field->json); ok && entry;
         entry = json_object_iter_next(field->json, entry)) {
        ok = note_item(items, json_object_iter_key(entry),
                       field_key(field, json_object_iter_key(entry)), error);
    }
    for (size_t i = 0; ok && i < json_array_size(field->json); i++) {
        Field item = field_item(field, i);
        Field name = field_key(&item, "name");
        const char *typed = NULL;
        ok = (json_is_object(item.json) || refuse_field(&item, error, "an object with a name")) &&
             field_string(&name, &typed, error) && note_item(items, typed, item, error);
    }
    return ok;
}

static bool read_price(const Item *item, uint32_t *price, Error *error) {
    Field field = field_key(&item->field, "price");
    return (item->standard >= 0 && !field.json) ||
           field_number(&field, 0, MAX_MONEY_PRICE, price, error);
}

static bool read_real(const Field *object, const char *key, double high, double *value,
                      Error *error) {
    Field field = field_key(object, key);
    *value = field.json ? json_number_value(field.json) : *value;
    return ((!field.json || json_is_number(field.json)) && *value >= 0 && *value <= high) ||
           refuse_field(&field, error, "a number from 0 to %g", high);
}

static bool read_food(const Field *field, Dish *dish, Error *error) {
    static const char *const fruit_keys[] = {"weight_in_kg", NULL};
    static const char *const meat_keys[] = {"weight_in_kg", "fat_content", NULL};
    enum { HEAVIEST = 100 };
    Field fruit = field_key(field, "fruit");
    Field meat = field_key(field, "meat");
    if (fruit.json && meat.json) {
        return refuse(error, "%s: give either 'fruit' or 'meat', not both", field->path);
    }
    dish->is_meat = meat.json || (dish->is_meat && !fruit.json);
    if (meat.json) {
        return field_object(&meat, meat_keys, error) &&
               read_real(&meat, "weight_in_kg", HEAVIEST, &dish->meat.weight_in_kg, error) &&
               read_real(&meat, "fat_content", 1, &dish->meat.fat_content, error);
    }
    return !fruit.json ||
           (field_object(&fruit, fruit_keys, error) &&
            read_real(&fruit, "weight_in_kg", HEAVIEST, &dish->fruit.weight_in_kg, error));
}

/* Decimal fractions are not exact in binary, so a hair's difference is let pass. */
static bool check_strength(const Field *field, const Dish *dish, Error *error) {
    double strength = 0;
    ub_food_gives(dish_as_food(dish), &strength);
    return (fabs(strength - round(strength)) < 1e-9 && strength > 0.5 &&
            strength < MAX_STRENGTH_COST + 0.5) ||
           refuse(error,
                  "%s: the %s gives %.12g strength, and must give a whole number from 1 to %d "
                  "(a kilogram of 'fruit' gives 4; of 'meat', 4 plus 5 times its fat content)",
                  field->path, dish->name, strength, MAX_STRENGTH_COST);
}

static bool read_dish(const Item *item, Dish *dish, Error *error) {
    static const char *const keys[] = {"name", "price", "fruit", "meat", NULL};
    memcpy(dish->name, item->name, sizeof dish->name);
    return !item->field.json ||
           (field_object(&item->field, keys, error) && read_price(item, &dish->price, error) &&
            read_food(&item->field, dish, error) && check_strength(&item->field, dish, error));
}

bool read_menu(const Field *menu, Rules *rules, Error *error) {
    Dish standard[MAX_DISHES];
    memcpy(standard, rules->dishes, sizeof standard);
    Items items = {.most = MAX_DISHES};
    for (unsigned i = 0; i < rules->dish_count; i++) {
        items.standard[i] = standard[i].name;
    }
    bool ok = list_items(menu, &items, error);
    rules->dish_count = 0;
    for (const Item *item = items.items; ok && item < items.items + items.count; item++) {
        if (!json_is_null(item->field.json)) {
            Dish *dish = &rules->dishes[rules->dish_count++];
            *dish = item->standard >= 0 ? standard[item->standard] : (Dish){0};
            ok = read_dish(item, dish, error);
        }
    }
    return ok;
}

static bool read_effect(const Field *field, Effect *effect, Error *error) {
    const char *name = json_string_value(field->json);
    for (unsigned known = 0; name && known < COUNT_OF(effect_names); known++) {
        if (span_is(span_trim(span_of(name)), effect_names[known])) {
            *effect = (Effect)known;
            return true;
        }
    }
    return refuse_field(field, error, "%s, %s or %s", effect_names[0], effect_names[1],
                        effect_names[2]);
}

static bool read_weapon(const Item *item, const Rules *rules, Weapon *weapon, Error *error) {
    static const char *const keys[] = {"name", "price", "effect", "amount", NULL};
    static const Range amounts[] = {{1, 2 * MAX_PRICE, 1}, {0, MAX_STRENGTH_COST, 1}, {1, 100, 1}};
    const uint32_t usual[] = {2 * rules->steal_amount, rules->attack_strength / 2, 50};
    Field effect = field_key(&item->field, "effect");

    memcpy(weapon->name, item->name, sizeof weapon->name);
    if ((item->field.json && !field_object(&item->field, keys, error)) ||
        !read_price(item, &weapon->price, error) ||
        ((effect.json || item->standard < 0) && !read_effect(&effect, &weapon->effect, error))) {
        return false;
    }
    weapon->amount = usual[weapon->effect];
    return optional_number(&item->field, "amount", amounts[weapon->effect].low,
                           amounts[weapon->effect].high, &weapon->amount, error);
}

bool read_weapons(const Field *weapons, Rules *rules, Error *error) {
    Weapon standard[MAX_WEAPONS];
    memcpy(standard, rules->weapons, sizeof standard);
    Items items = {.most = MAX_WEAPONS};
    for (unsigned i = 0; i < rules->weapon_count; i++) {
        items.standard[i] = standard[i].name;
    }
    bool ok = list_items(weapons, &items, error);
    rules->weapon_count = 0;
    for (const Item *item = items.items; ok && item < items.items + items.count; item++) {
        if (!json_is_null(item->field.json)) {
            Weapon *weapon = &rules->weapons[rules->weapon_count++];
            *weapon = item->standard >= 0 ? standard[item->standard] : (Weapon){0};
            ok = read_weapon(item, rules, weapon, error);
        }
    }
    return ok;
}
