// A rectangle of an image, and what its alpha says about its shape.
#pragma once

#include "import/node.h"

enum { ART_COLUMNS = 4, FLIP_COUNT = 8 };

// As in the top bits of a gid. The diagonal flip comes first.
typedef enum flips { FLIP_DIAGONAL = 1, FLIP_VERTICAL = 2, FLIP_HORIZONTAL = 4 } flips;

// In the level, with y up; or as shares of some larger area.
typedef struct area {
    double left, bottom, right, top;
} area;

typedef struct picture {
    const char *path; // as the level refers to it
    const char *stem; // the file's name, less its folder and ending
    sl_color key;
    sl_image image; // without pixels if it could not be read
} picture;

typedef struct gallery {
    LIST(picture) pictures;
    table numbers;
    size_t texels, file_bytes;
} gallery;

// Of art as it is shown, in shares of its width and height.
typedef struct silhouette {
    area seen;                 // around all that is not fully clear
    area columns[ART_COLUMNS]; // around what is opaque along the middle of each; of no height if nothing is
    sl_rect surface;           // the part of the image just under the top edge
    sl_rect underside;         // and its last row
    bool soft;                 // some alpha is neither 0 nor 255
    bool flat;                 // opaque right along the top, so that it can be a block
} silhouette;

typedef struct art {
    picture picture;
    sl_rect rect;
    const silhouette *silhouettes[FLIP_COUNT];
} art;

// Reads the file of an <image> once, and warns once if it cannot.
picture gallery_open(job *j, gallery *g, const node *image);

const silhouette *art_silhouette(job *j, art *a, flips f);

// Moves a point, given in shares of the art from its top left, to where the flips put it.
void flip_point(flips f, double *x, double *y);

// The part of `whole` that `shares` describes.
area area_part(area whole, area shares);
