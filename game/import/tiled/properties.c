#include "import/tiled/properties.h"

#include "base/text.h"
#include "import/tiled/words.h"

enum { STEPS_PER_PROPERTY = 300 };

static const map_meaning SOLID = {.role = ROLE_SOLID, .evidence = BY_PROPERTY};
static const map_meaning NOT_SOLID = {.role = ROLE_DECOR, .evidence = BY_PROPERTY, .hint = HINT_NOT_SOLID};

// A property such as ladder=false is understood, but says only what the thing is not.
static const map_meaning DENIED = {.role = ROLE_DECOR, .evidence = BY_PROPERTY};

static bool is_one_of(const char *choices, const char *value)
{
    return sl_choice_position(choices, value) != SL_NO_CHOICE;
}

static bool is_false(const char *value)
{
    return is_one_of("false|no|none|0", value);
}

// For a property that is named for a role. The name counts only as a whole, since "death_border" is no hazard.
static map_meaning meaning_of_role_property(const char *words, const char *value)
{
    const map_meaning named = meaning_of_phrase(words, BY_PROPERTY);
    if (named.role == ROLE_DECOR || named.hint == HINT_PLATFORM)
        return NO_MEANING;
    if (named.role != ROLE_SOLID)
        return is_false(value) ? DENIED : named;
    if (is_false(value))
        return NOT_SOLID;
    // The value may say more, as in collision=oneway.
    return meaning_or(meaning_of_name(value, BY_PROPERTY), SOLID);
}

static map_meaning meaning_of_property(const map_node *property)
{
    // A value of several lines is the element's content.
    const char *value = node_text(property, "value", node_content(property));
    const name_words name = words_of_name(node_text(property, "name", ""));
    const char *words = words_after_phrase(name.text, "is|has|can");
    if (!words)
        words = name.text;

    if (words_are_phrase(words, "type|kind|class|role"))
        return meaning_of_name(value, BY_PROPERTY);
    if (words_are_phrase(words, "body type|body") && is_one_of("static|dynamic", value))
        return SOLID;
    if (words_are_phrase(words, "walkable|passable"))
        return is_false(value) ? SOLID : NOT_SOLID;
    return meaning_of_role_property(words, value);
}

// Of a node's properties, the first of those with the most weight decides.
static int weight_of(map_meaning meaning)
{
    if (role_is_specific(meaning.role))
        return 3;
    if (meaning.role == ROLE_SOLID)
        return 2;
    if (meaning.hint != HINT_NONE)
        return 1;
    return 0;
}

static const map_node *first_property(const map_node *node)
{
    return node_child(node_child(node, "properties"), "property");
}

static void omit_property(import_job *job, const map_node *property)
{
    job_omit(job, "the property '%.60s'", node_text(property, "name", ""));
}

static map_meaning weightiest_property(import_job *job, const map_node *node)
{
    map_meaning best = NO_MEANING;
    for (const map_node *property = first_property(node); property; property = node_next_alike(property)) {
        job_spend(job, STEPS_PER_PROPERTY);
        const map_meaning meaning = meaning_of_property(property);
        if (!meaning_is_known(meaning))
            omit_property(job, property);
        if (weight_of(meaning) > weight_of(best))
            best = meaning;
    }
    return best;
}

static map_meaning meaning_of_class(import_job *job, const map_node *node)
{
    const char *name = node_class(node);
    const map_meaning meaning = meaning_of_name(name, BY_CLASS);
    if (*name && meaning.role == ROLE_DECOR)
        job_omit(job, "the class '%.60s'", name);
    return meaning;
}

map_meaning properties_meaning(import_job *job, const map_node *node)
{
    const map_meaning by_property = weightiest_property(job, node);
    const map_meaning by_class = meaning_of_class(job, node);
    if (role_is_specific(by_class.role))
        return by_class;
    return meaning_or(by_property, by_class);
}

void properties_omit_all(import_job *job, const map_node *node)
{
    for (const map_node *property = first_property(node); property; property = node_next_alike(property))
        omit_property(job, property);
}
