// The levels that ship with the game, in the order of play. Each is called a chapter, and is numbered from 0.
#pragma once

#include "platform/paths.h"
#include "screen/progress.h"

enum { CHAPTERS = 4, FIRST_CHAPTER = 0, LAST_CHAPTER = CHAPTERS - 1 };

typedef struct chapter {
    const char *name; // of its files, and in the progress file
    const char *title;
} chapter;

extern const chapter STORY[CHAPTERS];

// The chapter's level, and a replay that wins it.
bool story_level_path(int number, sl_path *path, sl_error *error);
bool story_replay_path(int number, sl_path *path, sl_error *error);

// NULL if the chapter has not been won.
const record *story_record(const progress *wins, int number);
bool story_is_unlocked(const progress *wins, int number);

// The first that has not been won, or the first of all if every one has.
int story_next_chapter(const progress *wins);
