#include "menu/story.h"

#include "play/data.h"

const chapter STORY[CHAPTERS] = {
    {.name = "garden", .title = "Sundial Garden"},
    {.name = "foundry", .title = "Ember Foundry"},
    {.name = "observatory", .title = "Frost Observatory"},
    {.name = "citadel", .title = "The Shutter"},
};

bool story_level_path(int number, sl_path *path, sl_error *error)
{
    const sl_path name = sl_path_format("levels/%s.level", STORY[number].name);
    return data_path(path, name.text, error);
}

bool story_replay_path(int number, sl_path *path, sl_error *error)
{
    const sl_path name = sl_path_format("replays/%s.replay", STORY[number].name);
    return data_path(path, name.text, error);
}

const record *story_record(const progress *wins, int number)
{
    return progress_find(wins, STORY[number].name);
}

bool story_is_unlocked(const progress *wins, int number)
{
    return number == FIRST_CHAPTER || story_record(wins, number - 1);
}

int story_next_chapter(const progress *wins)
{
    for (int number = 0; number < CHAPTERS; number++)
        if (!story_record(wins, number))
            return number;
    return FIRST_CHAPTER;
}
