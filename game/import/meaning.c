#include "import/meaning.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { PHRASE_BYTES = 200 };

// The first row with a phrase in a name wins, so "floor spike" is a hazard and "enemy spawn" is no start.
static const struct sense {
    const char *phrases;
    import_role role;
    hint hint;
} SENSES[] = {
    {"foreground|fg|front|above|overlay", ROLE_DECOR, HINT_FRONT},
    {"background|bg|back|backdrop|behind|below|sky|parallax|decor|deco|decoration|detail|scenery|prop", ROLE_DECOR,
     HINT_BACK},
    {"no collision|no collide|non solid|nonsolid|not solid|non colliding", ROLE_DECOR},
    {"enemy|enemies|monster|npc", ROLE_DECOR, HINT_BACK},
    {"hazard|spike|lava|lethal|deadly|death|kill|killzone|danger|dangerous|damage|hurt|trap|acid|bomb|don t touch|"
     "dont touch",
     ROLE_HAZARD},
    {"ladder|climb|climbable|vine|rope", ROLE_LADDER},
    {"one way|oneway|jump through|jumpthrough|jump thru|jumpthru|semi solid|semisolid", ROLE_ONE_WAY},
    {"gem|diamond|jewel", ROLE_GEM},
    {"coin|collectible|collectable|pickup|item", ROLE_COIN},
    {"checkpoint|check point", ROLE_CHECKPOINT},
    {"exit|goal|finish|flag|level end", ROLE_EXIT},
    {"collision|collide|collider|collidable|colliding", ROLE_SOLID, HINT_COLLISION},
    {"platform", ROLE_SOLID, HINT_PLATFORM},
    {"solid|ground|terrain|wall|floor|block|blocking|blocked|obstacle|impassable|world|slope|crate|barrel", ROLE_SOLID},
    {"player|playerstart|start|spawn|spawnpoint|hero", ROLE_START},
};

const char *role_name(import_role role)
{
    static const char *const names[ROLE_COUNT] = {"decor", "solid", "one-way",    "ladder", "hazard",
                                                  "coin",  "gem",   "checkpoint", "exit",   "start"};
    return names[role];
}

// Lower-case words, each after one space, and a space at the end. Digits and punctuation only part them.
static void split_words(const char *name, char words[PHRASE_BYTES])
{
    int length = 0;
    words[length++] = ' ';
    for (int at = 0, previous = 0; name[at] && at < PHRASE_BYTES && length < PHRASE_BYTES - 3; at++) {
        const int letter = (unsigned char)name[at];
        const bool capital_starts = isupper(letter) && (islower(previous) || islower((unsigned char)name[at + 1]));
        if ((!isalpha(letter) || capital_starts) && words[length - 1] != ' ')
            words[length++] = ' ';
        if (isalpha(letter))
            words[length++] = (char)tolower(letter);
        previous = letter;
    }
    if (words[length - 1] != ' ')
        words[length++] = ' ';
    words[length] = '\0';
}

// What follows, if the words start with one of the phrases or its plural; or NULL.
static const char *after_phrase(const char *words, const char *phrases)
{
    for (size_t length; *phrases; phrases += length + (phrases[length] == '|')) {
        length = strcspn(phrases, "|");
        if (strncmp(words + 1, phrases, length) != 0)
            continue;
        const char *rest = words + 1 + length;
        rest += *rest == 's';
        if (*rest == ' ')
            return rest;
    }
    return NULL;
}

static bool is_phrase(const char *words, const char *phrases)
{
    const char *rest = after_phrase(words, phrases);
    return rest && !rest[1];
}

static bool has_phrase(const char *words, const char *phrases)
{
    for (; words[1]; words = strchr(words + 1, ' '))
        if (after_phrase(words, phrases))
            return true;
    return false;
}

static meaning look_up(const char *words, bool whole, evidence by)
{
    for (size_t at = 0; at < sizeof SENSES / sizeof *SENSES; at++)
        if ((whole ? is_phrase : has_phrase)(words, SENSES[at].phrases))
            return (meaning){SENSES[at].role, by, SENSES[at].hint};
    return (meaning){0};
}

meaning meaning_of_name(const char *name, evidence by)
{
    char words[PHRASE_BYTES];
    split_words(name, words);
    return look_up(words, false, by);
}

static bool is_false(const char *value)
{
    return !strcasecmp(value, "false") || !strcasecmp(value, "no") || !strcasecmp(value, "none") || !strcmp(value, "0");
}

// A key counts only as a whole, since "death_border" is no hazard. One that is understood has evidence, even if it
// only says what the thing is not.
static meaning meaning_of_property(const char *name, const char *value)
{
    static const meaning solid = {ROLE_SOLID, BY_PROPERTY}, not_solid = {ROLE_DECOR, BY_PROPERTY, HINT_DENIAL};
    char words[PHRASE_BYTES];
    split_words(name, words);
    const char *rest = after_phrase(words, "is|has|can"), *key = rest ? rest : words;
    if (is_phrase(key, "type|kind|class|role"))
        return meaning_of_name(value, BY_PROPERTY);
    if (is_phrase(key, "body type|body") && (!strcasecmp(value, "static") || !strcasecmp(value, "dynamic")))
        return solid;
    if (is_phrase(key, "walkable|passable"))
        return is_false(value) ? solid : not_solid;
    const meaning said = look_up(key, true, BY_PROPERTY);
    if (said.role == ROLE_DECOR || said.hint == HINT_PLATFORM)
        return (meaning){0};
    if (is_false(value))
        return said.role == ROLE_SOLID ? not_solid : (meaning){.by = BY_PROPERTY};
    return said.role == ROLE_SOLID ? meaning_or(meaning_of_name(value, BY_PROPERTY), solid) : said;
}

static void omit_property(job *j, const node *setting)
{
    job_omit(j, "the property '%.60s'", node_text(setting, "name", ""));
}

// A spike that also collides is a spike.
static int weight(meaning m)
{
    return m.role > ROLE_SOLID ? 3 : m.role == ROLE_SOLID ? 2 : m.hint != HINT_NONE;
}

meaning meaning_of_node(job *j, const node *n)
{
    meaning best = {0};
    EACH_CHILD (setting, node_child(n, "properties"), "property") {
        job_spend(j, 300);
        const meaning said =
            meaning_of_property(node_text(setting, "name", ""), node_text(setting, "value", node_content(setting)));
        if (!said.by)
            omit_property(j, setting);
        best = weight(said) > weight(best) ? said : best;
    }
    const meaning by_class = meaning_of_name(node_class(n), BY_CLASS);
    if (*node_class(n) && by_class.role == ROLE_DECOR)
        job_omit(j, "the class '%.60s'", node_class(n));
    return !best.by || by_class.role > ROLE_SOLID ? by_class : best;
}

void meaning_omit_properties(job *j, const node *n)
{
    EACH_CHILD (setting, node_child(n, "properties"), "property")
        omit_property(j, setting);
}
