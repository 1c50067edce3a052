// Plain lists with one item a line, however people save them.
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct lines {
    FILE *file;
    int number;
    char text[512]; // a longer line is cut short and ends in "...", which no list accepts
} lines;

// The next line that is not blank, without its comment, its ending or a byte-order mark.
bool lines_next(lines *from);
