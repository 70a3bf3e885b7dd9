/* A scenario's `menu` and `weapons`. Either is a list, which replaces the standard one, or an
 * object of changes by name. An item with a standard name starts from the standard values. */
#include "scenario/parts.h"
#include "support/list.h"
#include "support/spelling.h"

#include <math.h>
#include <string.h>

/* Both kinds begin with their name. */
typedef union {
    char name[ITEM_NAME_SIZE];
    Dish dish;
    Weapon weapon;
} Good;

/* An item of either form: the values it starts from, and where the scenario speaks of it. */
typedef struct {
    Good good;
    bool is_standard;
    Field field;
} Item;

typedef struct {
    Item items[MAX_DISHES];
    unsigned count;
    unsigned most;
} Items;

_Static_assert(MAX_WEAPONS <= MAX_DISHES, "Items holds either kind");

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
        if (strcmp(item->good.name, name) == 0) {
            return item;
        }
    }
    return NULL;
}

static bool note_item(Items *items, Items *standard, const char *typed, Field field, Error *error) {
    Item item;
    memset(&item, 0, sizeof item); /* An initialiser would clear only the union's name. */
    if (!read_item_name(typed, field.path, item.good.name, error)) {
        return false;
    }
    Item *slot = find_item(items, item.good.name);
    if (slot && slot->field.json) {
        return refuse(error, "%s: '%s' is named twice", field.path, item.good.name);
    }
    if (!slot && items->count == items->most) {
        return refuse(error, "%s: too many: the limit is %u", field.path, items->most);
    }
    const Item *known = find_item(standard, item.good.name);
    slot = slot ? slot : &items->items[items->count++];
    *slot = known ? *known : item;
    slot->field = field;
    return true;
}

static const char *nearest_name(const Items *items, const char *typed) {
    Spelling spelling = {.typed = span_of(typed)};
    for (unsigned i = 0; i < items->count; i++) {
        spelling_offer(&spelling, items->items[i].good.name);
    }
    return spelling.nearest;
}

static bool remove_item(Items *items, const Items *standard, const char *typed, const char *path,
                        Error *error) {
    char name[ITEM_NAME_SIZE] = "";
    if (!read_item_name(typed, path, name, error)) {
        return false;
    }
    Item *item = find_item(items, name);
    if (!item) {
        return refuse(error, "%s: there is no '%s' to remove; did you mean '%s'?", path, name,
                      nearest_name(standard, name));
    }
    items->count--;
    memmove(item, item + 1, (size_t)(items->items + items->count - item) * sizeof *item);
    return true;
}

/* Removals come first, so that they make room wherever they are written. */
static bool list_changes(const Field *changes, Items *standard, Items *items, Error *error) {
    const char *key = NULL;
    json_t *value = NULL;
    bool ok = true;
    *items = *standard;
    json_object_foreach(changes->json, key, value) {
        ok = ok && (!json_is_null(value) ||
                    remove_item(items, standard, key, field_key(changes, key).path, error));
    }
    json_object_foreach(changes->json, key, value) {
        Field change = field_key(changes, key);
        ok = ok &&
             (!json_object_get(value, "name") ||
              refuse(error,
                     "%s.name: here the key is the name; to rename, remove one with null and add "
                     "another",
                     change.path)) &&
             (json_is_null(value) || note_item(items, standard, key, change, error));
    }
    return ok;
}

static bool list_items(const Field *field, Items *standard, Items *items, Error *error) {
    if (!field->json || json_is_object(field->json)) {
        return list_changes(field, standard, items, error);
    }
    bool ok = json_is_array(field->json) ||
              refuse_field(field, error, "a list, or an object of changes by name");
    for (size_t i = 0; ok && i < json_array_size(field->json); i++) {
        Field item = field_item(field, i);
        Field name = field_key(&item, "name");
        const char *typed = NULL;
        ok = (json_is_object(item.json) || refuse_field(&item, error, "an object with a name")) &&
             field_string(&name, &typed, error) && note_item(items, standard, typed, item, error);
    }
    return ok;
}

/* The rules' dishes or their weapons. */
typedef struct {
    char *goods;
    size_t good_size;
    unsigned *count;
    unsigned most;
    bool (*read)(Item *item, const Rules *rules, Error *error);
} Shelf;

static bool read_shelf(const Field *field, Shelf shelf, const Rules *rules, Error *error) {
    Items standard = {.count = *shelf.count, .most = shelf.most};
    Items items = {.most = shelf.most};
    for (unsigned i = 0; i < standard.count; i++) {
        memcpy(&standard.items[i].good, shelf.goods + i * shelf.good_size, shelf.good_size);
        standard.items[i].is_standard = true;
    }
    if (!list_items(field, &standard, &items, error)) {
        return false;
    }
    *shelf.count = items.count;
    for (unsigned i = 0; i < items.count; i++) {
        Item *item = &items.items[i];
        if (!shelf.read(item, rules, error)) {
            /* A change with a slip in its name looks like a new item with parts missing. */
            bool may_be_slip = !item->is_standard && json_is_object(field->json) &&
                               json_object_size(item->field.json) == 1;
            if (may_be_slip) {
                error_prefix(error, "'%s' is new (or did you mean '%s'?)", item->good.name,
                             nearest_name(&standard, item->good.name));
            }
            return false;
        }
        memcpy(shelf.goods + i * shelf.good_size, &item->good, shelf.good_size);
    }
    return true;
}

static bool read_price(const Item *item, uint32_t *price, Error *error) {
    Field field = field_key(&item->field, "price");
    return (item->is_standard && !field.json) ||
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

static bool read_dish(Item *item, const Rules *rules, Error *error) {
    static const char *const keys[] = {"name", "price", "fruit", "meat", NULL};
    Dish *dish = &item->good.dish;
    (void)rules;
    return !item->field.json ||
           (field_object(&item->field, keys, error) && read_price(item, &dish->price, error) &&
            read_food(&item->field, dish, error) && check_strength(&item->field, dish, error));
}

bool read_menu(const Field *menu, Rules *rules, Error *error) {
    Shelf shelf = {(char *)rules->dishes, sizeof(Dish), &rules->dish_count, MAX_DISHES, read_dish};
    return read_shelf(menu, shelf, rules, error);
}

static bool read_effect(const Field *field, Effect *effect, Error *error) {
    const char *name = json_string_value(field->json);
    for (unsigned known = 0; name && known < EFFECTS; known++) {
        if (span_is(span_trim(span_of(name)), effect_name((Effect)known))) {
            *effect = (Effect)known;
            return true;
        }
    }
    return refuse_field(field, error, "%s, %s or %s", effect_name(0), effect_name(1),
                        effect_name(2));
}

static bool read_weapon(Item *item, const Rules *rules, Error *error) {
    static const char *const keys[] = {"name", "price", "effect", "amount", NULL};
    static const Range amounts[] = {{1, 2 * MAX_PRICE, 1}, {0, MAX_STRENGTH_COST, 1}, {1, 100, 1}};
    const uint32_t usual[] = {2 * rules->steal_amount, rules->attack_strength / 2, 50};
    Field effect = field_key(&item->field, "effect");
    Weapon *weapon = &item->good.weapon;
    if ((item->field.json && !field_object(&item->field, keys, error)) ||
        !read_price(item, &weapon->price, error) ||
        ((effect.json || !item->is_standard) && !read_effect(&effect, &weapon->effect, error))) {
        return false;
    }
    weapon->amount = usual[weapon->effect];
    return optional_number(&item->field, "amount", amounts[weapon->effect].low,
                           amounts[weapon->effect].high, &weapon->amount, error);
}

bool read_weapons(const Field *weapons, Rules *rules, Error *error) {
    Shelf shelf = {(char *)rules->weapons, sizeof(Weapon), &rules->weapon_count, MAX_WEAPONS,
                   read_weapon};
    return read_shelf(weapons, shelf, rules, error);
}
